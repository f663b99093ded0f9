import pluralize from 'pluralize';
import { InspectionRating, type InspectionItem } from '../../generated/prisma/client.js';

export interface Thresholds {
  watchAt?: number | null;
  urgentAt?: number | null;
}

export const MEASUREMENT = /^-?\d{1,7}(\.\d{1,4})?(\/[1-9]\d{0,2})?$/;

/** "4/32" is an eighth. */
export function valueOf(measurement: string): number {
  const [numerator = 0, denominator = 1] = measurement.split('/').map(Number);
  return numerator / denominator;
}

/** The thresholds' order says which way is worse: pads wear down, and moisture goes up. */
export function ratingOf(
  measurement: string,
  { watchAt, urgentAt }: Thresholds,
): InspectionRating | undefined {
  if (typeof watchAt !== 'number' || typeof urgentAt !== 'number') return undefined;
  const value = valueOf(measurement);
  const reaches = (threshold: number): boolean =>
    urgentAt <= watchAt ? value <= threshold : value >= threshold;
  if (reaches(urgentAt)) return 'urgent';
  return reaches(watchAt) ? 'watch' : 'good';
}

/** What wears down towards zero can't be below it, though a camber or a freezer can. */
export function isImpossible(measurement: string, { watchAt, urgentAt }: Thresholds): boolean {
  if (typeof watchAt !== 'number' || typeof urgentAt !== 'number') return false;
  return valueOf(measurement) < 0 && 0 < urgentAt && urgentAt <= watchAt;
}

const UNITS = new Map(
  Object.entries({
    mil: 'mm',
    millimeter: 'mm',
    millimetre: 'mm',
    inch: 'in',
    volt: 'v',
    percent: '%',
  }),
);

export function isSameUnit(one: string, other: string): boolean {
  const keyOf = (unit: string): string =>
    UNITS.get(pluralize.singular(unit.toLowerCase())) ?? unit.toLowerCase();
  return keyOf(one) === keyOf(other);
}

/** Such as "3 mm, urgent". */
export function sayResult({
  measurement,
  unit,
  rating,
}: Pick<InspectionItem, 'measurement' | 'unit' | 'rating'>): string {
  const reading = measurement && [measurement, unit].filter(Boolean).join(' ');
  return [reading, rating].filter(Boolean).join(', ') || 'noted';
}
