import { Decimal } from 'decimal.js';
import type { Shop } from '../../generated/prisma/client.js';
import { roundHalfUp, times } from '../../platform/money/cents.js';
import { type PriceTier, priceTiersOf } from '../shops/index.js';

export type PartPricing = Pick<
  Shop,
  'partsPricing' | 'partsMarkupPercent' | 'partsMarginPercent' | 'partsTiers'
>;

/** What the customer pays for one of a part. */
export function priceOfPart(costCents: number, shop: PartPricing): number {
  switch (shop.partsPricing) {
    case 'markup':
      return times(costCents, fraction(shop.partsMarkupPercent).plus(1));
    case 'margin':
      return roundHalfUp(Decimal.div(costCents, Decimal.sub(1, fraction(shop.partsMarginPercent))));
    case 'simple_tiers':
      return times(
        costCents,
        priceTiersOf(shop).find((tier) => costCents <= endOf(tier))?.multiplier ?? 1,
      );
    case 'compound_tiers':
      return compound(costCents, priceTiersOf(shop));
  }
}

/** Each slice of the cost takes its own tier's multiplier, as income does in tax brackets. */
function compound(costCents: number, tiers: PriceTier[]): number {
  const slices = tiers.map((tier, place) => {
    const start = tiers[place - 1]?.upToCents ?? 0;
    const slice = Math.max(0, Math.min(costCents, endOf(tier)) - start);
    return Decimal.mul(slice, tier.multiplier);
  });
  return roundHalfUp(Decimal.sum(0, ...slices));
}

function endOf(tier: PriceTier): number {
  return tier.upToCents ?? Infinity;
}

function fraction(percent: Shop['partsMarkupPercent']): Decimal {
  return Decimal.div(percent.toString(), 100);
}
