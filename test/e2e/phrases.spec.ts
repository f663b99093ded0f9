import { openStage } from '../phrases/scenes.js';
import { readSet, score, SETS } from '../phrases/scoring.js';
import { hasEncoder } from '../support/models.js';

const TEN_MINUTES = 600_000;
/** Two below today's scores, since processors round the encoder's sums differently. Raise them as it improves. */
const RIGHT = {
  'commands-1': { withEncoder: 253, without: 251 },
  'conversations-1': { withEncoder: 323, without: 314 },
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
