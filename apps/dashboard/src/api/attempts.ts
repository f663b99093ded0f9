import { useState } from 'react';

/** The idempotency keys of one form's writes that got no answer, by their operation. */
type Unanswered = Map<object, string>;

/** Actions overlap on a slow line, and a write can't tell which of them it belongs to. */
const running = new Set<Unanswered>();

/** The key of this write's last try, if that got no answer. */
export function takeUnansweredKey(operation: object): string | undefined {
  const key = [...running].find((unanswered) => unanswered.has(operation))?.get(operation);
  for (const unanswered of running) unanswered.delete(operation);
  return key;
}

export function keepUnansweredKey(operation: object, key: string): void {
  for (const unanswered of running) unanswered.set(operation, key);
}

/**
 * Runs a form's or a button's action. A write whose reply was lost may have been carried out, so
 * the next try sends it under the same key, and the server does it only once.
 */
export function useAttempts(): (action: () => unknown) => Promise<void> {
  const [attempt] = useState(() => {
    const unanswered: Unanswered = new Map();
    return (action: () => unknown) => runWith(unanswered, action);
  });
  return attempt;
}

async function runWith(unanswered: Unanswered, action: () => unknown): Promise<void> {
  running.add(unanswered);
  try {
    await action();
    unanswered.clear();
  } finally {
    running.delete(unanswered);
  }
}
