import { DateTime, type DurationLike } from 'luxon';
import { DomainError } from '../errors/domain-error.js';

export interface Zoned {
  timeZone: string;
}

export function inShopZone(instant: Date, shop: Zoned): DateTime {
  return DateTime.fromJSDate(instant, { zone: shop.timeZone });
}

/** The shop's calendar day, as YYYY-MM-DD. */
export function shopDate(instant: Date, shop: Zoned): string {
  return inShopZone(instant, shop).toFormat('yyyy-MM-dd');
}

export function after(instant: Date, duration: DurationLike): Date {
  return DateTime.fromJSDate(instant, { zone: 'utc' }).plus(duration).toJSDate();
}

/** Reads ISO 8601. Text with no offset is the shop's wall clock. */
export function parseShopTime(text: string, shop: Zoned): Date {
  const time = DateTime.fromISO(text, { zone: shop.timeZone });
  if (!time.isValid) {
    throw new DomainError(
      'VALIDATION_ERROR',
      "That date or time doesn't exist. Check it and try again.",
    );
  }
  return time.toJSDate();
}

/** JSON in which every instant carries the shop's offset, so that a model reads the right hour. */
export function toShopJson(value: unknown, shop: Zoned): string {
  return JSON.stringify(
    value,
    function (this: Record<string, unknown>, key: string, json: unknown) {
      const original = this[key];
      return original instanceof Date
        ? inShopZone(original, shop).toISO({ suppressMilliseconds: true })
        : json;
    },
  );
}

/** From the start of one date to the end of another. */
export function spanOfDates(from: string, to: string, shop: Zoned): { start: Date; end: Date } {
  const end = inShopZone(parseShopTime(to, shop), shop).plus({ days: 1 }).startOf('day');
  return { start: parseShopTime(from, shop), end: end.toJSDate() };
}

/** In calendar days of the shop. */
export function daysBetween(earlier: Date, later: Date, shop: Zoned): number {
  const dayOf = (instant: Date): DateTime => inShopZone(instant, shop).startOf('day');
  return Math.round(dayOf(later).diff(dayOf(earlier), 'days').days);
}

export function addDays(date: string, days: number): string {
  return DateTime.fromISO(date, { zone: 'utc' }).plus({ days }).toFormat('yyyy-MM-dd');
}
