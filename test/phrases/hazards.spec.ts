import { readFileSync } from 'node:fs';
import { screenForHazards } from '../../src/platform/hazards/screen.js';

// Model-written, and kept out of the screen's examples so that the figures in docs/care.md stay fair.
const { hazards, harmless } = JSON.parse(readFileSync('test/phrases/hazards.json', 'utf8'));

it('does no worse than the docs say on phrases that it never saw', () => {
  expect(hazards.filter(({ text }) => !screenForHazards(text)).length).toBeLessThanOrEqual(1);
  expect(harmless.filter((text) => screenForHazards(text)).length).toBeLessThanOrEqual(6);
});
