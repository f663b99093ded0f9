import { REGIONAL_PROFILES } from '../shops/index.js';
import { excessOver } from './tolerance.js';

const settingsOf = (profile) => REGIONAL_PROFILES.find(({ name }) => name === profile).settings;

test.each([
  ['california', 8_000, 8_000],
  ['new_york', 8_000, 8_000],
  ['florida', 8_000, 9_000],
  ['florida', 30_000, 33_000],
  ['florida', 100_000, 105_000],
])('in %s, an approved %i allows %i and not a cent more', (profile, approved, most) => {
  const excess = (totalCents) =>
    excessOver(
      { totalCents: approved, taxCents: 0 },
      { totalCents, taxCents: 0 },
      settingsOf(profile),
    );
  expect([excess(most), excess(most + 1)]).toEqual([0, 1]);
});

test("Washington's tenth is measured before tax", () => {
  const excess = (beforeTax) =>
    excessOver(
      { totalCents: 10_500, taxCents: 500 },
      { totalCents: beforeTax + 2_000, taxCents: 2_000 },
      settingsOf('washington'),
    );
  expect([excess(11_000), excess(11_001)]).toEqual([0, 1]);
});
