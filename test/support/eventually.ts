import { setTimeout as sleep } from 'node:timers/promises';

/** Only a broken test waits this long. It ends before Jest's limit, so that the cause is shown. */
export const PATIENCE_MS = 120_000;

/** Repeats a check on background work until it passes, and gives what it returned. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}
