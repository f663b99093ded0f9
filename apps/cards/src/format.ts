import { useHost } from './host.js';

export interface Format {
  money: (minorUnits: number) => string;
  day: (instant: string) => string;
  span: (slot: { start: string; end: string }) => string;
}

/** An instant carries the shop's offset, so its digits are the shop's wall clock in any host. A date has no time. */
function wallClock(instant: string): Date {
  return new Date(instant.includes('T') ? `${instant.slice(0, 19)}Z` : instant);
}

export function useFormat(currency = 'USD'): Format {
  const { locale } = useHost();
  const money = new Intl.NumberFormat(locale, { style: 'currency', currency });
  const day = new Intl.DateTimeFormat(locale, {
    timeZone: 'UTC',
    weekday: 'short',
    month: 'short',
    day: 'numeric',
  });
  const time = new Intl.DateTimeFormat(locale, { timeZone: 'UTC', timeStyle: 'short' });
  return {
    money: (minorUnits) =>
      money.format(minorUnits / 10 ** (money.resolvedOptions().maximumFractionDigits ?? 2)),
    day: (instant) => day.format(wallClock(instant)),
    span: ({ start, end }) =>
      `${day.format(wallClock(start))}, ${time.formatRange(wallClock(start), wallClock(end))}`,
  };
}

/** "awaiting_approval" as "Awaiting approval". */
export function label(value: string): string {
  return value === 'oem'
    ? 'OEM'
    : value.charAt(0).toUpperCase() + value.slice(1).replaceAll('_', ' ');
}
