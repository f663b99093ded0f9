import { takeTurn } from '../../platform/database/turns.js';
import type { Tx } from '../../platform/index.js';

/** A customer's requests and care cases change each other, so they share a turn: two could deadlock. */
export function takeCustomerTurn(tx: Tx, customerId: string = tx.caller.id): Promise<void> {
  return takeTurn(tx, `requests and cases ${customerId}`);
}
