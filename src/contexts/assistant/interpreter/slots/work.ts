import { anyOf } from '../hearing/rewrite.js';
import type { PartPhrase } from './parts.js';

/** Work that a shop sells by name, and that is no part. */
export const SERVICE =
  anyOf(`oil change, oil service, (?:wheel )?alignment, (?:tire )?rotation, (?:\\w+ )?flush, tune up,
  (?:ac )?recharge, smog(?: check)?, detail, tow`);

/** The job of an estimate that a sentence names: "the front pads" are the front brakes. */
export function workIn(text: string, parts: PartPhrase[] = []): string | undefined {
  const service = new RegExp(`\\b${SERVICE}\\b`).exec(text)?.[0].replace(/^the /, '');
  const [part] = parts;
  if (service ?? !part) return service;

  const axle = new RegExp(`\\b(?:front|rear) (?=${part?.phrase})`).exec(text)?.[0] ?? '';
  return axle + (part?.name.startsWith('brake') ? 'brakes' : (part?.phrase ?? ''));
}
