import { createContext, use } from 'react';
import type { Shop } from './api.js';

export const ShopContext = createContext<Shop | undefined>(undefined);

interface Format {
  money: (minorUnits: number) => string;
  date: (instant: string) => string;
  moment: (instant: string) => string;
  /** A calendar date, which has no zone. */
  day: (date: string) => string;
}

/** Money and times as the shop writes them, wherever the phone is. */
export function useFormat(): Format {
  const { locale, currency = 'USD', timeZone } = use(ShopContext) ?? {};
  const money = new Intl.NumberFormat(locale, { style: 'currency', currency });
  const digits = money.resolvedOptions().maximumFractionDigits ?? 2;
  const inShopZone = (options: Intl.DateTimeFormatOptions) => (instant: string) =>
    new Date(instant).toLocaleString(locale, { ...options, timeZone });
  return {
    money: (minorUnits) => money.format(minorUnits / 10 ** digits),
    day: (date) =>
      new Date(date).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: 'UTC' }),
    date: inShopZone({ dateStyle: 'medium' }),
    moment: inShopZone({ dateStyle: 'medium', timeStyle: 'short' }),
  };
}
