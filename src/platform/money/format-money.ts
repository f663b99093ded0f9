export interface MoneyStyle {
  locale: string;
  currency: string;
}

// Building a formatter costs far more than using one.
const formatters = new Map<string, Intl.NumberFormat>();

export function formatMoney(cents: number, { locale, currency }: MoneyStyle): string {
  const key = `${locale} ${currency}`;
  const formatter =
    formatters.get(key) ?? new Intl.NumberFormat(locale, { style: 'currency', currency });
  formatters.set(key, formatter);

  const minorDigits = formatter.resolvedOptions().maximumFractionDigits ?? 2;
  return formatter.format(cents / 10 ** minorDigits);
}
