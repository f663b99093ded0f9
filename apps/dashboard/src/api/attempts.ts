import { useState } from 'react';

/** The idempotency keys of one form's writes that got no answer, by their operation. */
type Unanswered = Map<object, string>;

let current: Unanswered | undefined;

/** Those of the form or button whose action is running. */
export function unansweredWrites(): Unanswered {
  return current ?? new Map<object, string>();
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
  current = unanswered;
  try {
    await action();
    unanswered.clear();
  } finally {
    if (current === unanswered) current = undefined;
  }
}
