import { type CountryCode, parsePhoneNumberFromString } from 'libphonenumber-js';
import { z } from 'zod';
import { DomainError } from '../../platform/index.js';

const Email = z.email();

/** A phone number as people type it, in E.164. */
export function normalisePhone(typed: string, country: string): string {
  const phone = parsePhoneNumberFromString(typed, {
    defaultCountry: country as CountryCode,
    extract: false,
  });
  if (phone?.isPossible()) return phone.number;
  throw new DomainError(
    'VALIDATION_ERROR',
    "That phone number isn't complete. Give it with its area code.",
  );
}

export function normaliseEmail(typed: string): string {
  const email = Email.safeParse(typed.trim().toLowerCase());
  if (email.success) return email.data;
  throw new DomainError('VALIDATION_ERROR', "That email address isn't valid. Check its spelling.");
}
