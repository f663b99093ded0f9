export interface MoneyStyle {
  locale: string;
  currency: string;
}

// Building a formatter costs far more than using one.
const formatters = new Map<string, Intl.NumberFormat>();

export function formatMoney(cents: number, style: MoneyStyle): string {
  // Adding zero turns minus zero into zero.
  return formatterOf(style).format(cents / 10 ** minorDigitsOf(style) + 0);
}

/** For a file: 1234.50, with no symbol or grouping. */
export function toMajorUnits(cents: number, style: MoneyStyle): string {
  const digits = minorDigitsOf(style);
  return (cents / 10 ** digits).toFixed(digits);
}

export function minorDigitsOf(style: MoneyStyle): number {
  return formatterOf(style).resolvedOptions().maximumFractionDigits ?? 2;
}

function formatterOf({ locale, currency }: MoneyStyle): Intl.NumberFormat {
  const key = `${locale} ${currency}`;
  const formatter =
    formatters.get(key) ?? new Intl.NumberFormat(locale, { style: 'currency', currency });
  formatters.set(key, formatter);
  return formatter;
}
