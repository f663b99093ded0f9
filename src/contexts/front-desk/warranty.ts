import { DateTime } from 'luxon';
import { DistanceUnit, type Asset, type Shop } from '../../generated/prisma/client.js';
import { sayDistance } from '../../platform/speech/phrases.js';
import { spellingKey } from '../../platform/speech/references.js';
import { warrantyTermsOf } from '../shops/index.js';

export interface Coverage {
  covered: boolean;
  /** A clause that can follow "because". */
  reason: string;
  /** The last day that is covered. */
  expiresOn: string | null;
  distanceLimit: number | null;
  odometerUnit: DistanceUnit;
}

/** In calendar dates, so that leap days change nothing. The anniversary itself is covered. */
export function coverageOf(
  asset: Pick<Asset, 'purchasedOn' | 'odometer'>,
  category: string,
  shop: Pick<Shop, 'warrantyTerms' | 'distanceUnit'>,
  today: string,
): Coverage {
  const terms = warrantyTermsOf(shop);
  const term =
    terms.find((one) => spellingKey(one.category ?? '') === spellingKey(category)) ??
    terms.find((one) => !one.category);
  const limits = { distanceLimit: term?.distance ?? null, odometerUnit: shop.distanceUnit };
  if (!term || term.months === 0)
    return {
      ...limits,
      covered: false,
      expiresOn: null,
      reason: 'the shop has no warranty on file for that',
    };
  if (!asset.purchasedOn)
    return {
      ...limits,
      covered: false,
      expiresOn: null,
      reason: 'the shop has no purchase date on file, so bring your receipt',
    };

  const end = DateTime.fromISO(asset.purchasedOn, { zone: 'utc' }).plus({ months: term.months });
  const expiresOn = end.toFormat('yyyy-MM-dd');
  const lastDay = end.toFormat('LLLL d, yyyy', { locale: 'en-US' });
  const distance = term.distance ? sayDistance(term.distance, shop.distanceUnit) : undefined;
  if (today > expiresOn)
    return { ...limits, covered: false, expiresOn, reason: `the cover ended on ${lastDay}` };
  if (term.distance && (asset.odometer ?? 0) > term.distance)
    return { ...limits, covered: false, expiresOn, reason: `the cover ended at ${distance}` };
  return {
    ...limits,
    covered: true,
    expiresOn,
    reason: `the cover runs until ${lastDay}${distance ? ` or ${distance}` : ''}`,
  };
}
