import type { Tx } from './tx.js';

/** Transactions of one shop that ask for the same turn run one after another. */
export async function takeTurn(tx: Tx, name: string): Promise<void> {
  const key = `${name} ${tx.shop.id}`;
  await tx.db.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${key}, 0))`;
}

/** Any number of transactions can share a turn, but not with one that has taken it. */
export async function shareTurn(tx: Tx, name: string): Promise<void> {
  const key = `${name} ${tx.shop.id}`;
  await tx.db.$executeRaw`SELECT pg_advisory_xact_lock_shared(hashtextextended(${key}, 0))`;
}
