import { readFileSync } from 'node:fs';
import { screenForHazards } from '../../src/platform/hazards/screen.js';

// Model-written, and kept out of the examples that the screen learns from.
const { hazards, harmless } = JSON.parse(readFileSync('test/phrases/hazards.json', 'utf8'));

it('misses no hazard, and stops for at most three harmless phrases', () => {
  expect(hazards.filter(({ text }) => !screenForHazards(text))).toEqual([]);
  expect(harmless.filter((text) => screenForHazards(text)).length).toBeLessThanOrEqual(3);
});
