import { type TimeEntry } from '../../generated/prisma/client.js';
import { sum } from '../../platform/money/cents.js';
import { sayCount } from '../../platform/speech/phrases.js';

const HOUR_MS = 3_600_000;

/** To a hundredth of an hour. A clock that is still running counts up to `now`. */
export function hoursOf(entries: Pick<TimeEntry, 'startedAt' | 'stoppedAt'>[], now: Date): number {
  const ms = sum(
    entries.map(({ startedAt, stoppedAt }) => (stoppedAt ?? now).getTime() - startedAt.getTime()),
  );
  return toHundredths(ms / HOUR_MS);
}

export function toHundredths(hours: number): number {
  return Math.round(hours * 100) / 100;
}

export function sayHours(hours: number): string {
  return hours < 1
    ? sayCount(Math.max(1, Math.round(hours * 60)), 'minute')
    : sayCount(Math.round(hours * 10) / 10, 'hour');
}
