import { isSupportedCountry } from 'libphonenumber-js';
import { IANAZone } from 'luxon';
import type { Shop } from '../../generated/prisma/client.js';
import { DomainError } from '../../platform/errors/domain-error.js';

export type Region = Pick<Shop, 'timeZone' | 'country' | 'locale' | 'currency' | 'distanceUnit'>;

export interface RegionChoice {
  timeZone: string;
  country?: string | null;
  locale?: string | null;
  currency?: string | null;
}

const COUNTRIES_IN_MILES = ['US', 'GB'];

export function checkRegion(choice: RegionChoice): Region {
  const country = (choice.country ?? 'US').toUpperCase();
  const currency = (choice.currency ?? 'USD').toUpperCase();
  if (!isSupportedCountry(country)) throw unknown('country', 'a two-letter code such as US');
  if (!Intl.supportedValuesOf('currency').includes(currency))
    throw unknown('currency', 'a code such as USD');

  return {
    timeZone: checkTimeZone(choice.timeZone),
    country,
    currency,
    locale: checkLocale(choice.locale ?? 'en-US'),
    distanceUnit: COUNTRIES_IN_MILES.includes(country) ? 'mi' : 'km',
  };
}

export function checkTimeZone(timeZone: string): string {
  if (!IANAZone.isValidZone(timeZone)) throw unknown('time zone', 'a name such as America/Chicago');
  return timeZone;
}

export function checkLocale(locale: string): string {
  try {
    const [supported] = Intl.NumberFormat.supportedLocalesOf(locale);
    if (supported) return supported;
  } catch {
    // A malformed tag gets the same answer as an unknown one.
  }
  throw unknown('locale', 'a tag such as en-US');
}

function unknown(what: string, example: string): DomainError {
  return new DomainError('VALIDATION_ERROR', `That ${what} isn't known. Use ${example}.`);
}
