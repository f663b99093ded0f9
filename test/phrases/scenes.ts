import { Actor } from '../support/actor.js';
import { startDemoServer } from '../support/demo-server.js';
import { ORDER_AND_BOOK, Talk } from '../support/talk.js';
import { snapshotsOf } from './snapshots.js';

const NOW = '2027-03-09T10:00:00-08:00';
// Seeding takes a while, and no record may lie in the future.
const AFTER_SEEDING = new Date('2027-03-09T10:05:00-08:00');

const job = { workOrder: '1842' };
const says = (words) => async (talk) => {
  const { calls } = await talk.say(words);
  expect(calls.at(-1)?.result).toMatchObject({ ok: true });
};

/** How far work order 1842 has come. Each step includes those before it. */
const REPAIR = {
  nothing: () => undefined,
  opened: says('Open work order 1842.'),
  diagnosed: says('The alternator failed.'),
  compared: says('Find replacements.'),
  estimated: says('Add it to the estimate and request approval.'),
  approved: says('Simulate the customer approving.'),
  read_back: says(ORDER_AND_BOOK),
  ordered: says('Confirm.'),
  received: (talk) => talk.press('receive_parts', job),
  completed: (talk) => talk.press('complete_job', job),
  invoiced: (_, advisor) => advisor.callAndConfirm('issue_invoice', job),
  paid: (_, advisor) =>
    advisor.callAndConfirm('record_payment', { ...job, amountCents: 45903, method: 'card' }),
};

function stepsUpTo(given) {
  if (given === 'checking') return [says("The dishwasher isn't draining.")];
  return Object.values(REPAIR).slice(0, Object.keys(REPAIR).indexOf(given) + 1);
}

/** The whole demo, on which any case's scene can be set again and again. */
export async function openStage(env = {}) {
  const demo = await startDemoServer({ env: { BAYLINE_DEMO_NOW: NOW, ...env } });
  const snapshots = await snapshotsOf(demo.app);
  const backToTheStart = await snapshots.take();
  const personOf = (role) =>
    new Actor(demo.url, `demo-${role}`, /customer|visitor/.test(role) ? '/customer/mcp' : '/mcp');
  let scene;

  async function set({ role, given }) {
    await backToTheStart();
    await demo.suppliers.reset();
    demo.clock.set(AFTER_SEEDING);
    const talk = new Talk(personOf(role === 'customer' ? 'technician' : role));
    for (const step of stepsUpTo(given)) await step(talk, demo.advisor);
    const conversationId = role === 'customer' ? undefined : talk.conversationId;
    return { role, given, conversationId, at: demo.clock.now(), restore: await snapshots.take() };
  }

  return {
    demo,
    /** A conversation that has reached the scene. */
    async enter({ role, given = 'nothing' }) {
      if (scene?.role !== role || scene.given !== given) scene = await set({ role, given });
      await scene.restore();
      await demo.suppliers.reset();
      demo.clock.set(scene.at);
      return Object.assign(new Talk(personOf(role)), { conversationId: scene.conversationId });
    },
  };
}
