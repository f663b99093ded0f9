import { readdirSync, readFileSync } from 'node:fs';
import { openStage } from './scenes.js';
import { readSet, score, SETS } from './scoring.js';

const AN_HOUR = 3_600_000;
/** Paths of other sets. A text file holds sentences that have nothing to do with a shop, a line each. */
const ASKED_FOR = process.env.PHRASE_SETS?.split(',');

function casesIn(path) {
  if (!path.endsWith('.txt')) return readSet(path);
  const sentences = readFileSync(path, 'utf8').split('\n').filter(Boolean);
  return sentences.map((heard) => ({ role: 'advisor', turns: [{ heard, calls: [] }] }));
}

let stage;
beforeAll(async () => void (stage = await openStage()));
afterAll(() => stage.demo.stop());

it.each(ASKED_FOR ?? readdirSync(SETS).map((name) => `${SETS}/${name}`))(
  'makes no wrong write in %s',
  async (path) => {
    const { tally, faults } = await score(stage, casesIn(path));
    process.stdout.write([...faults, `${path}: ${JSON.stringify(tally)}\n`].join('\n'));
    expect(tally['wrong write']).toBe(0);
  },
  AN_HOUR,
);
