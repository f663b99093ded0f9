import { type MaintenanceRule } from '../../generated/prisma/client.js';
import { addDays } from '../../platform/clock/shop-time.js';

export type Rule = Pick<MaintenanceRule, 'assetType' | 'name' | 'everyDays' | 'everyDistance'>;

export interface Due {
  dueOn: string | null;
  dueAtOdometer: number | null;
  state: 'overdue' | 'due_soon' | 'later';
}

const SOON_DAYS = 14;
const SOON_SHARE_OF_DISTANCE = 0.1;

/** By time or by distance, whichever comes first. */
export function dueAfter(
  { everyDays, everyDistance }: Rule,
  last: { date: string; odometer: number | null },
  now: { date: string; odometer: number | null },
): Due {
  const dueOn = everyDays === null ? null : addDays(last.date, everyDays);
  const dueAtOdometer =
    everyDistance === null || last.odometer === null ? null : last.odometer + everyDistance;
  const distanceLeft =
    dueAtOdometer === null || now.odometer === null ? Infinity : dueAtOdometer - now.odometer;

  if ((dueOn && dueOn < now.date) || distanceLeft < 0)
    return { dueOn, dueAtOdometer, state: 'overdue' };
  const isSoon =
    (dueOn !== null && dueOn <= addDays(now.date, SOON_DAYS)) ||
    distanceLeft <= (everyDistance ?? 0) * SOON_SHARE_OF_DISTANCE;
  return { dueOn, dueAtOdometer, state: isSoon ? 'due_soon' : 'later' };
}
