import { screenForHazards } from '../../../platform/hazards/screen.js';
import { requestsIn } from './clauses.js';
import { SHOP } from './example-shop.fixture.js';
import { Exchange } from './exchange.js';
import { INTENTS } from './intents/index.js';
import { nameOf } from './intents/intent.js';
import { interpret } from './interpreter.js';
import { readingsOf } from './scoring.js';
import { outcomeIn } from './slots/outcome.js';

function intentsIn(words, audience?) {
  const setting = { ...SHOP, isCustomer: audience === 'customers' };
  return requestsIn(words, setting).map((heard) => readingsOf(heard)[0]?.intent);
}

describe.each(INTENTS.map((intent) => [nameOf(intent), intent]))('%s', (name, intent) => {
  it.each(intent.examples)('is chosen for "%s"', (example) => {
    expect(intentsIn(example, intent.audience).map((each) => each && nameOf(each))).toEqual([name]);
  });

  if (intent.kind === 'read') return;
  const frames = [
    "don't",
    'did you',
    'should we',
    'maybe',
    'hey Mike,',
    'if they call back,',
    'he told me to',
    'no need to',
  ];
  it.each(frames)('is not set off after "%s"', (frame) => {
    const chosen = intent.examples.flatMap((example) =>
      intentsIn(`${frame} ${example}`, intent.audience),
    );
    expect(chosen.filter((each) => each && each.kind !== 'read').map(nameOf)).toEqual([]);
  });

  it('is not set off from inside a note', () => {
    const chosen = intent.examples.map((example) => intentsIn(`note ${example}`).map(nameOf));
    expect(chosen).toEqual(intent.examples.map(() => ['add_work_order_note']));
  });
});

it.each([
  [
    'Add it to the estimate and request approval.',
    ['create_estimate', 'request_customer_approval'],
  ],
  ['open 1842 the alternator failed', ['get_work_order', 'record_diagnostic']],
  ["alternator's shot find me one under three hundred", ['record_diagnostic', 'compare_parts']],
  ["don't order it, just check the shelf", ['search_inventory']],
  [
    'pull up the camry and note that the pads are thin and order rotors',
    ['get_work_order', 'add_work_order_note'],
  ],
  [
    "beacon goes on the estimate and then get the customer's approval",
    ['create_estimate', 'request_customer_approval'],
  ],
  ['check the invoice on 1828', ['get_invoice']],
  ['no, scratch that note', ['remove_work_order_note']],
  [
    'text Priya the car is ready, and then open the Transit',
    ['send_customer_message', 'get_work_order'],
  ],
  ['text Priya to pull the lever and then open the hood', ['send_customer_message']],
  ['the alternator failed and the belt is cracked', ['record_diagnostic']],
])('finds each request in "%s"', (words, tools) => {
  expect(intentsIn(words).map((intent) => intent.tool)).toEqual(tools);
});

it.each([
  'hey hand me the ten mil',
  "he hasn't approved it yet",
  "the alternator didn't fail",
  'is the alternator bad',
  'I think the starter might be bad',
  'my phone battery is dead',
  "let's order pizza",
  'are you going to lunch',
  "the alternator's almost done",
  "the rotors didn't show up",
  'he will pay by card',
  'take the alternator out',
  'put the caliper back over the rotor',
  "don't put the cheap one on there",
  "jordan didn't decline it he just wants to call around first",
  "the regulator is bad but don't log it",
  'it needs a ten mil socket',
  'send the invoice to the customer',
])('writes nothing for "%s"', (words) => {
  expect(
    intentsIn(words)
      .filter((intent) => intent && intent.kind !== 'read')
      .map(nameOf),
  ).toEqual([]);
});

it("lets every customer's example past the hazard screen", () => {
  const examples = INTENTS.filter(({ audience }) => audience === 'customers').flatMap(
    (intent) => intent.examples,
  );
  examples.push('when can i pick up my truck');
  expect(examples.filter((example) => screenForHazards(example))).toEqual([]);
});

it.each([
  ['the sink drains fine', 'not_fixed'],
  ['no cracks or kinks', 'not_fixed'],
  ["that didn't fix it", 'not_fixed'],
  ["it's not fixed", 'not_fixed'],
  ['no kinks, but there is a crack', 'found_issue'],
  ["the filter isn't clean", 'found_issue'],
  ['it was clogged, I rinsed it and it works now', 'fixed'],
  ["I can't reach it", 'skipped'],
  ['yes', undefined],
])('takes "%s" after a check as %s', (words, outcome) => {
  expect(outcomeIn(words)).toBe(outcome);
});

describe('a write that leaves something unexplained', () => {
  async function hear(...turns) {
    const calls = [];
    const exchange = new Exchange({ workOrder: '1842' }, SHOP, async (request) => {
      calls.push(request.tool);
      return { ...request, result: { ok: true, data: {} }, speech: 'Done.', writes: true };
    });
    let speech;
    for (const words of turns) speech = await interpret(words, exchange);
    return { speech, calls };
  }

  it.each([
    ['book the camry thursday or friday at nine', `I couldn't place "or friday".`],
    ['punch out the roll pin', `I couldn't place "roll pin".`],
    ['he paid six hundred cash at the dealer', `I couldn't place "dealer".`],
    ['invoice it on friday', "I couldn't place the day."],
    ['clock me out at five', "I couldn't place the time."],
    ["kenny's working on a jeep with a blown head gasket", "I couldn't place jeep."],
    ['the belt is cracked get me the long pliers', "I didn't follow all of that."],
    ["Bo's truck has a bad starter", `I couldn't place "Bo".`],
    ['that job yesterday had a cracked radiator', 'That may not be about this job.'],
    ['I finished the paperwork on the F-150', 'That may not be about the work itself.'],
    ["let Priya know when it's done", `It would say "When it's done".`],
    ['text Priya it is ready at four, no wait, five', 'It would say'],
    ["tell Jordan we found it, actually no don't send that", 'It would say'],
    ['give it half an hour to cool down', 'That may not be about the estimate.'],
  ])('is only offered for "%s"', async (words, doubt) => {
    expect(await hear(words)).toEqual({ speech: expect.stringContaining(doubt), calls: [] });
  });

  const staffWrites = INTENTS.filter(
    ({ kind, audience, whole }) => kind !== 'read' && !audience && !whole,
  );
  it.each(staffWrites.flatMap(({ examples }) => examples))(
    'is never the case for the example "%s"',
    async (example) => {
      expect((await hear(example)).speech).not.toMatch(/Do you want me to/);
    },
  );

  it.each([
    'keep the appointment for the camry',
    'confirm an appointment for the camry',
    'decline the job',
  ])('includes "%s", which only resembles one', async (words) =>
    expect((await hear(words)).calls).toEqual([]),
  );

  it('includes one with a strange word in it', async () => {
    expect((await hear('begin tracking my hours on the camry')).calls).toEqual(['start_job_clock']);
    expect((await hear('begin tracking my hours on the camry in pencil')).calls).toEqual([]);
  });

  it('goes ahead on a yes', async () => {
    expect((await hear('clock me out at five', 'yes')).calls).toEqual(['stop_job_clock']);
  });
});
