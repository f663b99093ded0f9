import type { LedgerEntry } from '../../generated/prisma/client.js';
import { canonicalJson, digestOf, sha256 } from '../../platform/secrets/digests.js';

export type Link = Omit<LedgerEntry, 'hash'>;

export interface Head {
  sequence: number;
  hash: string;
}

export interface StoredEntry extends LedgerEntry {
  /** Null once erased. */
  payload: { salt: string; content: unknown } | null;
}

export const EMPTY_HEAD: Head = { sequence: 0, hash: '0'.repeat(64) };

/** Salted, so that erased details can't be found again by guessing them. */
export function digestPayload(salt: string, content: unknown): string {
  return sha256(salt + canonicalJson(content));
}

export function hashLink({
  shopId,
  sequence,
  at,
  actor,
  action,
  payloadDigest,
  previousHash,
}: Link): string {
  return digestOf({
    shopId,
    sequence,
    at: at.toISOString(),
    actor,
    action,
    payloadDigest,
    previousHash,
  });
}

/** What is wrong with an entry as the successor of `previous`, if anything. */
export function faultIn(entry: StoredEntry, previous: Head): string | undefined {
  const place = `Entry ${previous.sequence + 1}`;
  if (entry.sequence !== previous.sequence + 1) return `${place} is missing.`;
  if (entry.previousHash !== previous.hash) return `${place} does not follow the one before it.`;
  if (entry.hash !== hashLink(entry)) return `${place} was changed.`;
  if (
    entry.payload &&
    digestPayload(entry.payload.salt, entry.payload.content) !== entry.payloadDigest
  ) {
    return `${place} has details that were changed.`;
  }
  return undefined;
}
