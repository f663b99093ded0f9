import { openStage } from '../phrases/scenes.js';
import { readSet, score, SETS } from '../phrases/scoring.js';
import { hasEncoder } from '../support/models.js';

const TEN_MINUTES = 600_000;
/** How many turns are right today, with the encoder and without. Raise these as the interpreter improves. */
const RIGHT = {
  'commands-1': { withEncoder: 245, without: 200 },
  'conversations-1': { withEncoder: 310, without: 250 },
};

let stage;
beforeAll(async () => void (stage = await openStage()));
afterAll(() => stage.demo.stop());

it.each(Object.entries(RIGHT))(
  'makes no wrong write in %s, and gets as much right as before',
  async (set, { withEncoder, without }) => {
    const { tally, faults } = await score(stage, readSet(`${SETS}/${set}.jsonl`));
    process.stdout.write(`${set}: ${JSON.stringify(tally)}\n`);
    expect(faults.filter((fault) => fault.includes('"wrong write"'))).toEqual([]);
    expect(tally.right).toBeGreaterThanOrEqual(hasEncoder ? withEncoder : without);
  },
  TEN_MINUTES,
);
