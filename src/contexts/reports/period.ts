import { DateTime } from 'luxon';
import { spanOfDates, type Zoned } from '../../platform/clock/shop-time.js';
import { DomainError } from '../../platform/index.js';

/** Dates in the shop's zone. Both are included. */
export interface Period {
  from: string;
  to: string;
}

const LONGEST_DAYS = 366;

export function daysOf({ from, to }: Period): string[] {
  const first = DateTime.fromISO(from, { zone: 'utc' });
  const count = DateTime.fromISO(to, { zone: 'utc' }).diff(first, 'days').days + 1;
  if (count < 1)
    throw new DomainError(
      'VALIDATION_ERROR',
      'That period ends before it starts. Check the dates.',
    );
  if (count > LONGEST_DAYS)
    throw new DomainError(
      'LIMIT_EXCEEDED',
      `A report covers at most ${LONGEST_DAYS} days. Ask for less.`,
    );
  return Array.from({ length: count }, (_, days) => first.plus({ days }).toFormat('yyyy-MM-dd'));
}

/** As a filter on an instant. */
export function during(period: Period, shop: Zoned): { gte: Date; lt: Date } {
  daysOf(period);
  const { start, end } = spanOfDates(period.from, period.to, shop);
  return { gte: start, lt: end };
}
