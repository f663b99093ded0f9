import type { DateTime } from 'luxon';
import type { Shop } from '../../generated/prisma/client.js';
import { inShopZone } from '../../platform/clock/shop-time.js';

export interface OpenDay {
  /** 1 is Monday and 7 is Sunday. */
  weekday: number;
  opens: string;
  closes: string;
}

export interface Span {
  start: Date;
  end: Date;
}

export type ShopHours = Pick<Shop, 'timeZone' | 'openingHours' | 'closedDays'>;

export function openingHoursOf(shop: ShopHours): OpenDay[] {
  return shop.openingHours as unknown as OpenDay[];
}

/** When the shop is open, on each of `days` calendar days from the day of `from`. */
export function openSpans(shop: ShopHours, from: Date, days: number): Span[] {
  const firstDay = inShopZone(from, shop).startOf('day');
  const calendar = Array.from({ length: days }, (_, offset) => firstDay.plus({ days: offset }));
  return calendar.flatMap((day) => {
    if (shop.closedDays.includes(day.toFormat('yyyy-MM-dd'))) return [];
    const hours = openingHoursOf(shop).find(({ weekday }) => weekday === day.weekday);
    return hours
      ? [{ start: atWallTime(day, hours.opens), end: atWallTime(day, hours.closes) }]
      : [];
  });
}

function atWallTime(day: DateTime, time: string): Date {
  const [hour, minute] = time.split(':').map(Number);
  return day.set({ hour, minute }).toJSDate();
}
