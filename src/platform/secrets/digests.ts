import { createHash, randomBytes } from 'node:crypto';
import canonicalize from 'canonicalize';

const TOKEN_BYTES = 32;

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** RFC 8785 text, which is the same however an object's keys are ordered. */
export function canonicalJson(value: unknown): string {
  // The package is CommonJS, but its types declare a default export.
  return (canonicalize as unknown as (value: unknown) => string)(value);
}

export function digestOf(value: unknown): string {
  return sha256(canonicalJson(value));
}

/** Too long to guess, so a plain SHA-256 is enough to store it. */
export function newToken(prefix: string): string {
  return `${prefix}_${randomBytes(TOKEN_BYTES).toString('base64url')}`;
}
