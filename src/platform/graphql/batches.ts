import { setTimeout as sleep } from 'node:timers/promises';
import type { Observable } from 'rxjs';

// A burst of changes reaches a screen as one update.
const GATHER_MS = 50;

/**
 * A subscription's results. Whatever arrives while one is being made waits for the next, so a slow
 * listener gets fewer results rather than a queue. `convert` gives nothing to skip a batch.
 */
export function inBatches<Item, Result>(
  source: Observable<Item[]>,
  convert: (items: Item[]) => Promise<Result | undefined>,
): AsyncIterableIterator<Result> {
  const waiting = new Map<string, Item>();
  let wake: (() => void) | undefined;
  const listening = source.subscribe((items) => {
    for (const item of items) waiting.set(JSON.stringify(item), item);
    wake?.();
  });

  // Not a generator, which can't be ended while it waits.
  const end = (): Promise<IteratorResult<Result>> => {
    listening.unsubscribe();
    wake?.();
    return Promise.resolve({ done: true, value: undefined });
  };

  const next = async (): Promise<IteratorResult<Result>> => {
    while (!listening.closed) {
      if (waiting.size === 0) {
        await new Promise<void>((resolve) => (wake = resolve));
        await sleep(GATHER_MS);
        continue;
      }
      const items = [...waiting.values()];
      waiting.clear();
      const value = await convert(items);
      if (value !== undefined) return { done: false, value };
    }
    return end();
  };

  return {
    next: () => next().catch((error: unknown) => end().then(() => Promise.reject(error as Error))),
    return: end,
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
