import { digestOf } from '../../../platform/secrets/digests.js';

export interface Provable {
  tool: string;
  input: unknown;
  output: unknown;
  finishedAt: Date;
}

/** docs/ledger.md gives this as a format, so it can never change. */
export function proofOf({ tool, input, output, finishedAt }: Provable): string {
  return digestOf({ tool, input, output, at: finishedAt.toISOString() });
}
