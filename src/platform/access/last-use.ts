// Reads stay reads: a credential's last use is written at most this often.
const PRECISION_MS = 15 * 60_000;

export function isLastUseStale(lastUsedAt: Date | null, now: Date): boolean {
  return !lastUsedAt || now.getTime() - lastUsedAt.getTime() >= PRECISION_MS;
}
