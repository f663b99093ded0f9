import { startDemoServer } from '../support/demo-server.js';
import { Talk } from '../support/talk.js';

let demo, advisor, customer;
beforeAll(async () => (demo = await startDemoServer({ seed: false })));
afterAll(() => demo.stop());
beforeEach(async () => ({ advisor, customer } = await demo.openApplianceShop()));

const DOUBTFUL = "The dishwasher isn't draining and the kitchen is a bit hazy";
const queue = async () => (await advisor.call('get_service_queue')).items;

describe('through the tools', () => {
  const report = { asset: 'dishwasher', category: 'other', description: DOUBTFUL };

  it('the shop gets the report, and then the yes', async () => {
    const { speech, data } = await customer.attempt('log_service_request', report);
    expect(data.safety).toBeUndefined();
    expect(speech).toBe(data.safetyQuestion.question);
    expect(await queue()).toMatchObject([{ hazard: null }]);

    const { safety } = await customer.call('log_service_request', { ...report, dangerNow: 'yes' });
    expect(safety.hazard).toBe(data.safetyQuestion.hazard);
    expect(await queue()).toMatchObject([{ hazard: safety.hazard, urgency: 'urgent' }]);
  });

  it('an answer to a check waits for the no, and counts once', async () => {
    await customer.call('start_repair_case', { asset: 'dishwasher', symptom: 'not draining' });
    const answer = { outcome: 'not_fixed', observation: DOUBTFUL };
    expect((await customer.call('report_step_result', answer)).results).toEqual([]);
    const after = await customer.call('report_step_result', { ...answer, dangerNow: 'no' });
    expect(after.results).toHaveLength(1);
    expect(after.safetyQuestion).toBeUndefined();
  });

  it('a refusal still asks', async () => {
    const error = await customer.refusal('start_repair_case', { symptom: 'The room is hazy' });
    expect(error.message).toBe(error.details.safetyQuestion.question);
  });

  it('a no lifts a stop only once the shop has it, and the shop sees both', async () => {
    const denied = { ...report, description: 'It is smoking', dangerNow: 'no' };
    expect((await customer.call('log_service_request', denied)).safety.hazard).toBe('smoke');
    expect((await customer.call('log_service_request', denied)).safety).toBeUndefined();
    expect(await queue()).toMatchObject([
      { hazard: 'smoke', description: expect.stringMatching(/smoking.*no danger/s) },
    ]);
  });
});

describe('in conversation', () => {
  let talk;
  beforeEach(() => void (talk = new Talk(customer)));

  it('a no carries on with the first words', async () => {
    expect(await talk.say(DOUBTFUL)).toMatchObject({
      calls: [],
      speech: expect.stringMatching(/\?$/),
    });
    const { calls, speech } = await talk.say("No, it's only steam");
    expect(calls).toMatchObject([{ tool: 'start_repair_case', arguments: { dangerNow: 'no' } }]);
    expect(speech).toMatch(/filter/);
    expect(await queue()).toEqual([]);
  });

  it('not being sure is a stop', async () => {
    await talk.say(DOUBTFUL);
    expect((await talk.say("I'm not sure")).speech).toMatch(/^Stop.*urgent/);
    expect(await queue()).toMatchObject([{ description: expect.stringMatching(/hazy.*Yes/s) }]);
  });

  it('a false alarm can be called off', async () => {
    expect((await talk.say("The dishwasher is smoking and won't drain")).speech).toMatch(/^Stop/);
    expect((await talk.say("Sorry, false alarm, it's steam")).speech).toMatch(/filter/);
    expect(await queue()).toMatchObject([
      { hazard: 'smoke', description: expect.stringMatching(/smoking.*no danger/s) },
    ]);
  });

  it('a sign is heard at the end of a long story', async () => {
    const story = `${'we had a lovely week at the lake and '.repeat(20)}now the dryer is sparking`;
    expect((await talk.say(story)).speech).toMatch(/breaker/);
  });
});
