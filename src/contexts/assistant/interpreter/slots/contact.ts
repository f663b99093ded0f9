import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js';

interface Contact {
  phrase: string;
  value: string;
}

const DIGITS = /(?<![\w.])\+?\d(?:(?: ,)? ?\.?\d){6,14}\b/;
const EMAIL = /\b[\w.+-]+(?: dot \w+)*(?:@| at )[\w-]+(?:(?:\.| dot )[a-z]{2,})+\b/;

/** E.164 when the digits can be a number in the shop's country; otherwise the server explains. */
export function phoneIn(text: string, country: string): Contact | undefined {
  const phrase = DIGITS.exec(text)?.[0];
  const digits = phrase?.replace(/[^\d+]/g, '') ?? '';
  if (!phrase || (digits.length < 10 && phrase.includes(' '))) return undefined;
  const phone = parsePhoneNumberFromString(
    digits,
    isSupportedCountry(country) ? country : undefined,
  );
  return { phrase, value: phone?.isPossible() ? phone.number : digits };
}

export function emailIn(text: string): Contact | undefined {
  const phrase = EMAIL.exec(text)?.[0];
  return phrase
    ? { phrase, value: phrase.replace(' at ', '@').replaceAll(' dot ', '.') }
    : undefined;
}
