import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { AutoShopSeed } from '../../src/demo/auto-shop/auto-shop.seed.js';
import { CURRENT, FIRST_CURRENT_NUMBER } from '../../src/demo/auto-shop/visits.js';
import { Database } from '../../src/platform/index.js';
import { demoPeople, startDemoServer } from '../support/demo-server.js';
import { ORDER_AND_BOOK, Talk } from '../support/talk.js';
import { judge } from './judge.js';

const NOW = '2027-03-09T10:00:00-08:00';
const FOLDER = 'test/phrases';
const SETS = readdirSync(FOLDER).filter((name) => name.startsWith('set-'));

/** How far a case's conversation has got. Each step includes those before it. */
const GIVEN = {
  nothing: undefined,
  opened: 'Open work order 1842.',
  diagnosed: 'The alternator failed.',
  compared: 'Find replacements.',
  estimated: 'Add it to the estimate and request approval.',
  approved: 'Simulate the customer approving.',
  read_back: ORDER_AND_BOOK,
};

let demo;
beforeAll(async () => {
  demo = await startDemoServer({ seed: false, env: { BAYLINE_DEMO_NOW: NOW } });
});
afterAll(() => demo.stop());

/** A new copy of the demo shop, talked up to `given`. It gives a function that returns to that point. */
async function prepareScene({ role, given }) {
  const prefix = randomUUID();
  demo.clock.set(new Date(NOW));
  await demo.app.get(AutoShopSeed).write(prefix, CURRENT, FIRST_CURRENT_NUMBER);
  const people = demoPeople(demo.url, prefix);
  const staff = new Talk(role === 'customer' ? people.technician : people[role]);
  for (const words of Object.values(GIVEN).slice(1, Object.keys(GIVEN).indexOf(given) + 1)) {
    const { calls } = await staff.say(words);
    expect(calls.at(-1).result).toMatchObject({ ok: true });
  }

  const { conversation, activeJob } = demo.app.get(Database).unscoped;
  const saved = await conversation.findFirst({ where: { id: staff.conversationId ?? '' } });
  return async () => {
    const talk = new Talk(people[role]);
    if (!saved) await activeJob.deleteMany();
    if (!saved || role === 'customer') return talk;
    await people[role].call('get_work_order', { workOrder: '1842' });
    talk.conversationId = (await conversation.create({ data: { ...saved, id: randomUUID() } })).id;
    return talk;
  };
}

it.each(SETS)(
  'understands %s',
  async (set) => {
    const sceneOf = ({ role, given }) => `${role} ${given}`;
    const phrases = JSON.parse(readFileSync(`${FOLDER}/${set}`, 'utf8')).toSorted((a, b) =>
      sceneOf(a).localeCompare(sceneOf(b)),
    );
    const tally = { right: 0, missed: 0, 'wrong write': 0 };
    let scene;

    for (const phrase of phrases) {
      if (scene?.name !== sceneOf(phrase))
        scene = { name: sceneOf(phrase), enter: await prepareScene(phrase) };
      const { calls, speech } = await (await scene.enter()).say(phrase.heard);
      if (calls.some((call) => call.writes)) scene = undefined;

      const verdict = judge(phrase, calls);
      tally[verdict]++;
      const made = calls.map((call) => [call.tool, call.arguments]);
      if (verdict !== 'right')
        process.stdout.write(`${verdict}: ${JSON.stringify({ ...phrase, made, speech })}\n`);
    }
    process.stdout.write(`${set}: ${JSON.stringify(tally)}\n`);
    expect(tally['wrong write']).toBe(0);
    expect(tally.right / phrases.length).toBeGreaterThanOrEqual(0.9);
  },
  900_000,
);
