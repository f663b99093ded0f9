import pLimit from 'p-limit';
import type { Caller } from '../access/caller.js';

// Fewer than the pool holds, so that sign-in, jobs and customers always find a connection.
const STAFF_AT_ONCE = 8;
const STAFF_BESIDE_A_CUSTOMER = 1;
// Two, so that one long report can't hold up all the staff while customers keep coming.
const STAFF_AFTER_A_CUSTOMER = 2;
// Long enough to span the gaps between the transactions of one request.
const YIELD_FOR_MS = 500;

/**
 * Lets customers go first, since a voice host waits only half a second for them. On a busy server each
 * of their round trips would otherwise wait for a step of every open staff transaction.
 */
export class RightOfWay {
  private readonly staff = pLimit(STAFF_AT_ONCE);
  private readonly allClear = setTimeout(() => {
    this.staff.concurrency = STAFF_AT_ONCE;
  }, YIELD_FOR_MS).unref();

  admit<Result>({ kind }: Caller, transaction: () => Promise<Result>): Promise<Result> {
    if (kind === 'staff') return this.staff(transaction);
    if (kind === 'system') return transaction();

    this.limitStaffTo(STAFF_BESIDE_A_CUSTOMER);
    return transaction().finally(() => this.limitStaffTo(STAFF_AFTER_A_CUSTOMER));
  }

  private limitStaffTo(atOnce: number): void {
    this.staff.concurrency = atOnce;
    this.allClear.refresh();
  }
}
