import { priceOfPart } from './part-prices.js';

const shop = {
  partsMarkupPercent: 35,
  partsMarginPercent: 35,
  partsTiers: [
    { upToCents: 1_000, multiplier: 3.5 },
    { upToCents: 2_000, multiplier: 3 },
    { multiplier: 2.5 },
  ],
};

test.each([
  ['markup', 21_900, 29_565],
  ['margin', 21_900, 33_692],
  ['simple_tiers', 2_500, 6_250],
  ['simple_tiers', 1_000, 3_500],
  ['compound_tiers', 2_500, 7_750],
  ['compound_tiers', 0, 0],
])('by %s, a cost of %i sells at %i', (partsPricing, cost, price) => {
  expect(priceOfPart(cost, { ...shop, partsPricing })).toBe(price);
});
