import { DateTime } from 'luxon';
import { inShopZone, type Zoned } from '../../platform/clock/shop-time.js';
import { type Period } from './period.js';

export const NAMED_PERIODS = [
  'today',
  'yesterday',
  'this_week',
  'last_week',
  'this_month',
  'last_month',
  'this_year',
  'last_7_days',
  'last_30_days',
] as const;

export type NamedPeriod = (typeof NAMED_PERIODS)[number];

/** Weeks begin on Monday. "This" ends today. */
export function periodNamed(name: NamedPeriod, { now, shop }: { now: Date; shop: Zoned }): Period {
  const today = inShopZone(now, shop);
  const whole = (unit: 'day' | 'week' | 'month'): [DateTime, DateTime] => [
    today.minus({ [unit]: 1 }).startOf(unit),
    today.minus({ [unit]: 1 }).endOf(unit),
  ];
  const bounds: Record<NamedPeriod, [DateTime, DateTime]> = {
    today: [today, today],
    yesterday: whole('day'),
    this_week: [today.startOf('week'), today],
    last_week: whole('week'),
    this_month: [today.startOf('month'), today],
    last_month: whole('month'),
    this_year: [today.startOf('year'), today],
    last_7_days: [today.minus({ days: 6 }), today],
    last_30_days: [today.minus({ days: 29 }), today],
  };
  const [from, to] = bounds[name];
  return { from: from.toFormat('yyyy-MM-dd'), to: to.toFormat('yyyy-MM-dd') };
}
