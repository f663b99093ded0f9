import { DomainError } from '../../platform/index.js';

const VIN = /^[A-HJ-NPR-Z0-9]{17}$/;
const WEIGHTS = [8, 7, 6, 5, 4, 3, 2, 10, 0, 9, 8, 7, 6, 5, 4, 3, 2];
// A character's value is its place in this string, modulo ten.
const VALUES = '0123456789.ABCDEFGH..JKLMN.P.R..STUVWXYZ';
const YEAR_CODES = 'ABCDEFGHJKLMNPRSTVWXY123456789';

const MAKERS: Record<string, string[]> = {
  Acura: ['19U', '5J8', 'JH4'],
  Audi: ['WAU', 'WA1'],
  BMW: ['WBA', 'WBS', '5UX'],
  Buick: ['1G4', '5GA'],
  Cadillac: ['1G6', '1GY'],
  Chevrolet: ['1G1', '1GC', '1GN', '2G1', '2GC', '2GN', '3G1', '3GC', '3GN'],
  Ford: ['1FA', '1FB', '1FD', '1FM', '1FT', '2FA', '2FM', '2FT', '3FA', '3FM', '3FT', 'NM0', 'WF0'],
  GMC: ['1GT', '1GK', '2GT', '2GK', '3GT', '3GK'],
  Honda: ['1HG', '19X', '2HG', '2HK', '5FN', '5J6', '7FA', 'JHM', 'JHL'],
  Hyundai: ['KMH', 'KM8', '5NP', '5NM'],
  Kia: ['KNA', 'KND', '5XX'],
  Lexus: ['JTH', 'JTJ', '2T2'],
  Mazda: ['JM1', 'JM3'],
  'Mercedes-Benz': ['WDB', 'WDC', 'WDD', 'W1K', '4JG'],
  Nissan: ['1N4', '1N6', '3N1', '5N1', 'JN1', 'JN8'],
  Subaru: ['JF1', 'JF2', '4S3', '4S4'],
  Tesla: ['5YJ', '7SA'],
  Toyota: ['2T1', '2T3', '4T1', '4T3', '5TD', '5TF', 'JT2', 'JTD', 'JTE', 'JTM', 'JTN'],
  Volkswagen: ['1VW', '3VW', 'WVG', 'WVW'],
  Volvo: ['YV1', 'YV4'],
};

export interface DecodedVin {
  vin: string;
  year?: number;
  make?: string;
  checkDigitMatches: boolean;
}

export function decodeVin(typed: string): DecodedVin {
  const vin = typed.toUpperCase().replace(/[\s-]/g, '');
  if (!VIN.test(vin)) {
    throw new DomainError(
      'VALIDATION_ERROR',
      'A VIN has 17 letters and digits, and never I, O or Q. Check it, or leave it out.',
    );
  }
  const make = Object.keys(MAKERS).find((maker) => MAKERS[maker]?.includes(vin.slice(0, 3)));
  return { vin, make, year: modelYear(vin), checkDigitMatches: vin[8] === checkDigit(vin) };
}

/** A make as people write it. vPIC writes all of them in capitals. */
export function spellMake(make: string): string {
  const known = Object.keys(MAKERS).find((maker) => maker.toUpperCase() === make.toUpperCase());
  return known ?? make.toLowerCase().replace(/\b[a-z]/g, (initial) => initial.toUpperCase());
}

/** Year codes repeat every thirty years. On light vehicles, a letter in position 7 means the second round. */
function modelYear(vin: string): number | undefined {
  const place = YEAR_CODES.indexOf(vin.charAt(9));
  if (place < 0) return undefined;
  return (/\d/.test(vin.charAt(6)) ? 1980 : 2010) + place;
}

function checkDigit(vin: string): string {
  const valueAt = (place: number): number => VALUES.indexOf(vin.charAt(place)) % 10;
  const remainder =
    WEIGHTS.reduce((total, weight, place) => total + weight * valueAt(place), 0) % 11;
  return remainder === 10 ? 'X' : String(remainder);
}
