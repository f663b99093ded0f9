import { found } from '../platform/index.js';

/** Goes round a list again when it runs out. */
export function inTurn<Item>(items: Item[], turn: number): Item {
  return found(items[turn % items.length], 'item');
}
