import { hash, verify } from '@node-rs/argon2';

/** Argon2id with the library's defaults. Keyboards compose accents differently, hence NFKC. */
export function hashSecret(secret: string): Promise<string> {
  return hash(secret.normalize('NFKC'));
}

/** Takes as long when there is no hash to match, so that its time reveals nothing. */
export async function matchesSecret(
  stored: string | null | undefined,
  secret: string,
): Promise<boolean> {
  if (stored) return verify(stored, secret.normalize('NFKC'));
  await hashSecret(secret);
  return false;
}
