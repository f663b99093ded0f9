import { createHash, createPublicKey, verify } from 'node:crypto';
import { z } from 'zod';
import { DomainError } from '../../platform/errors/domain-error.js';
import { canonicalJson } from '../../platform/secrets/digests.js';
import { parseJson } from '../../platform/validation/parse-json.js';
import { EMPTY_HEAD, faultIn, type Head } from './chain.js';

export const LEDGER_FORMAT = { format: 'bayline-ledger', version: 1 } as const;

const Header = z.object({
  format: z.literal(LEDGER_FORMAT.format),
  version: z.int(),
  shopId: z.string(),
});

const Entry = z.object({
  shopId: z.string(),
  sequence: z.int(),
  at: z.iso.datetime({ precision: 3 }).transform((text) => new Date(text)),
  actor: z.string(),
  action: z.string(),
  payloadDigest: z.string(),
  previousHash: z.string(),
  hash: z.string(),
  payload: z.object({ salt: z.string(), content: z.unknown() }).nullable(),
});

const Seal = z.object({
  checkpoint: z.object({ shopId: z.string(), sequence: z.int(), hash: z.string(), at: z.string() }),
  publicKey: z.base64url(),
  signature: z.base64url(),
});

export type Seal = z.output<typeof Seal>;

export interface Expectations {
  /** Without it, anyone who rewrote the file could have signed it afresh. */
  publicKey?: string;
  /** An earlier export's head, which this one must still hold. */
  earlier?: Head;
}

/** Checks an export line by line, with no server. It fails with the place of the first fault. */
export async function verifyLedgerFile(
  lines: AsyncIterable<string>,
  { publicKey, earlier }: Expectations = {},
): Promise<Seal & { erased: number }> {
  let [shopId, head, number, erased] = ['', EMPTY_HEAD, 0, 0];
  let seal: Seal | undefined;
  for await (const line of lines) {
    number++;
    if (line.trim() === '') continue;
    const value = parseJson(line, `text on line ${number}`);
    if (seal) throw broken(`Line ${number} comes after the checkpoint.`);
    if (!shopId) {
      shopId = shopIn(value);
      continue;
    }

    const entry = Entry.safeParse(value).data;
    seal = entry ? undefined : Seal.safeParse(value).data;
    if (seal) continue;
    if (entry?.shopId !== shopId) throw broken(`Line ${number} is not an entry of this ledger.`);
    const fault = faultIn(entry, head);
    if (fault) throw broken(fault);
    if (entry.sequence === earlier?.sequence && entry.hash !== earlier.hash)
      throw broken(`Entry ${entry.sequence} is not the one in the earlier export.`);
    if (!entry.payload) erased++;
    head = entry;
  }

  if (!seal) throw broken(`The file ends after entry ${head.sequence}, with no checkpoint.`);
  if (!isSigned(seal) || seal.checkpoint.shopId !== shopId)
    throw broken("The checkpoint's signature is wrong.");
  if (publicKey && publicKey !== seal.publicKey)
    throw broken('The checkpoint was signed with another key.');
  if (head.sequence < Math.max(seal.checkpoint.sequence, earlier?.sequence ?? 0))
    throw broken(`Entry ${head.sequence + 1} and all after it are missing.`);
  if (head.hash !== seal.checkpoint.hash)
    throw broken(`Entry ${head.sequence} is not the one that the checkpoint signs.`);
  return { ...seal, erased };
}

/** The SHA-256 of the raw key, in the form that OpenSSH uses. */
export function fingerprintOf(publicKey: string): string {
  const digest = createHash('sha256').update(Buffer.from(publicKey, 'base64url')).digest('base64');
  return `SHA256:${digest.replace(/=+$/, '')}`;
}

function shopIn(value: unknown): string {
  const header = Header.safeParse(value).data;
  if (!header) throw broken('That file is not a Bayline ledger export.');
  if (header.version > LEDGER_FORMAT.version)
    throw broken('That export is from a newer Bayline. Upgrade to verify it.');
  return header.shopId;
}

function isSigned({ checkpoint, publicKey, signature }: Seal): boolean {
  try {
    const key = createPublicKey({
      format: 'jwk',
      key: { kty: 'OKP', crv: 'Ed25519', x: publicKey },
    });
    return verify(
      null,
      Buffer.from(canonicalJson(checkpoint)),
      key,
      Buffer.from(signature, 'base64url'),
    );
  } catch {
    return false;
  }
}

function broken(sentence: string): DomainError {
  return new DomainError('VALIDATION_ERROR', sentence);
}
