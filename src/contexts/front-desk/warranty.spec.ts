import { coverageOf } from './warranty.js';

const shop = {
  distanceUnit: 'km',
  warrantyTerms: [
    { category: 'battery', months: 96, distance: 80_000 },
    { months: 36, distance: 30_000 },
  ],
};

it.each([
  ['2024-03-01', 0, 'mechanical', '2027-03-01', true],
  ['2024-03-01', 0, 'mechanical', '2027-03-02', false],
  ['2024-02-29', 0, 'mechanical', '2027-02-28', true],
  ['2024-02-29', 0, 'mechanical', '2027-03-01', false],
  ['2020-02-29', 0, 'battery', '2028-02-29', true],
  ['2021-01-15', 0, 'battery', '2029-01-15', true],
  ['2026-01-01', 30_000, 'software', '2027-01-01', true],
  ['2026-01-01', 30_001, 'software', '2027-01-01', false],
  ['2026-01-01', 30_001, 'Battery', '2027-01-01', true],
  [null, 0, 'battery', '2027-01-01', false],
])('bought %s, at %s km, %s on %s: %s', (purchasedOn, odometer, category, today, covered) => {
  expect(coverageOf({ purchasedOn, odometer }, category, shop, today).covered).toBe(covered);
});
