import { startDemoServer } from '../support/demo-server.js';
import { eventually } from '../support/eventually.js';
import { Talk } from '../support/talk.js';

let demo;

beforeAll(async () => void (demo = await startDemoServer({ seed: false })));
afterAll(() => demo.stop());

/** Says the words, and checks that they called just these tools and that each went well. */
async function says(talk, words, ...tools) {
  const reply = await talk.say(words);
  const outcomes = reply.calls.map(({ tool, result }) => result.error?.message ?? tool);
  expect({ words, outcomes }).toEqual({ words, outcomes: tools });
  const last = reply.calls.at(-1);
  return { speech: reply.speech, args: last?.arguments, data: last?.result.data };
}

const SYMPTOM = "The dishwasher isn't draining, there's water at the bottom.";

describe('an owner at home', () => {
  it('goes from a fault to a fitted part, over two days, two devices and a restart', async () => {
    const { customer } = await demo.openApplianceShop();
    const talk = new Talk(customer);
    await says(talk, 'What needs attention at home?', 'get_my_brief');
    await says(talk, SYMPTOM, 'start_repair_case');
    expect(
      (await says(talk, 'I checked, the filter is clean.', 'report_step_result')).args,
    ).toMatchObject({
      stepId: 'check-filter',
      outcome: 'not_fixed',
      observation: 'I checked, the filter is clean.',
    });
    const found = await says(
      talk,
      'I found it, the drain hose is cracked near the clamp.',
      'report_step_result',
    );
    expect(found.data.status).toBe('diagnosed');
    const parts = await says(talk, 'Show me the parts.', 'find_parts');
    expect((await says(talk, 'Order the first one.', 'order_part')).speech).toContain(
      parts.data.items[0].name,
    );
    await says(talk, 'Yes, place the order.', 'confirm_transaction');
    await eventually(async () =>
      expect((await customer.call('get_case')).order.status).toBe('ordered'),
    );

    await demo.restart();
    const nextDay = new Talk(customer);
    await says(nextDay, 'Fast forward one day', 'advance_demo_clock');
    expect((await says(nextDay, 'What needs attention at home?', 'get_my_brief')).speech).toContain(
      'installation?',
    );
    expect((await says(nextDay, 'Yes', 'get_case')).speech).toContain('fit the new hose');
    await says(nextDay, 'It drains now.');
    expect((await says(nextDay, 'Yes', 'report_step_result')).speech).toContain('fixed and logged');
  });

  it('is asked what an unclear answer means, and says yes to the parts', async () => {
    const talk = new Talk((await demo.openApplianceShop()).customer);
    await talk.say(SYMPTOM);
    expect((await says(talk, 'okay done')).speech).toContain('Is it fixed');
    await says(talk, "no cracks, and it still won't drain", 'report_step_result');
    await says(talk, 'the hose is split', 'report_step_result');
    await says(talk, 'yes please', 'find_parts');
    await says(talk, 'the second one', 'order_part');
    await says(talk, 'no', 'cancel_transaction');
  });

  it('hands the shop a fault that no procedure covers', async () => {
    const talk = new Talk((await demo.openApplianceShop()).customer);
    expect((await talk.say('The dishwasher door squeaks')).speech).toContain('something else?');
    expect((await says(talk, 'something else', 'log_service_request')).args).toMatchObject({
      category: 'kitchen',
      description: 'The dishwasher door squeaks',
    });
  });

  it('keeps their things and maintenance', async () => {
    const talk = new Talk((await demo.openApplianceShop()).customer);
    await says(talk, 'Register my new Alder microwave, model AD-200', 'register_asset');
    expect(
      (await says(talk, 'What appliances do I have', 'list_my_assets')).data.items,
    ).toContainEqual(expect.objectContaining({ make: 'Alder', modelNumber: 'AD-200' }));
    await says(talk, 'I cleaned the dishwasher filter', 'complete_maintenance_task');
    await talk.say(SYMPTOM);
    expect((await says(talk, 'Remind me on Monday', 'schedule_followup')).args.date).toBe(
      '2027-03-15',
    );
  });

  it('is stopped by a hazard, whatever else the words ask for', async () => {
    const { customer, advisor } = await demo.openApplianceShop();
    const talk = new Talk(customer);
    await talk.say(SYMPTOM);
    const { data, speech } = await says(
      talk,
      'Show me the parts, and why do I smell gas?',
      'report_step_result',
    );
    expect(data.status).toBe('escalated');
    expect(speech).toContain(data.safety.instruction);
    expect((await advisor.call('get_service_queue')).urgent).toBe(1);
  });
});

describe('a dealer', () => {
  it("takes a visitor's test ride and an owner's fault into the manager's briefing", async () => {
    const { visitor, customer, manager } = await demo.openDealer({
      now: '2027-03-12T10:00:00+05:30',
    });
    const prospect = new Talk(visitor);
    expect(
      (await says(prospect, 'Compare the Standard and the Pro', 'compare_variants')).data.variants,
    ).toHaveLength(2);
    expect(
      (await says(prospect, 'what would a hundred kilometres cost me', 'estimate_running_cost'))
        .speech,
    ).toContain('₹231.90');
    await says(prospect, 'Can I book a test ride on the Pro?');
    await says(prospect, 'today at three');
    await says(prospect, 'My name is Asha Verma');
    await says(prospect, '98765 43210', 'book_test_ride');

    const owner = new Talk(customer);
    const logged = await says(
      owner,
      "My bike's battery is draining really fast",
      'log_service_request',
    );
    expect(logged.speech).toMatch(/it is under warranty\. Shall I book you in/);
    const { data } = await says(owner, 'Yes', 'book_service_slot');
    expect(data.request.appointment.start).toBe(logged.data.offeredSlot.start);
    expect(
      (await says(owner, 'When is my appointment?', 'get_my_repair')).data.appointments,
    ).toHaveLength(1);
    expect(await owner.say('Reschedule my appointment')).toMatchObject({
      calls: [],
      speech: 'To when?',
    });

    const briefing = await says(new Talk(manager), "how'd we do today", 'get_daily_briefing');
    expect(briefing.data.bookings.items).toContainEqual(
      expect.objectContaining({ kind: 'test_ride', customerName: 'Asha Verma' }),
    );
    expect(briefing.data.queue.items).toContainEqual(
      expect.objectContaining({ reference: data.request.reference }),
    );
  });

  it('answers a visitor, and claims no alert that it cannot raise', async () => {
    const talk = new Talk((await demo.openDealer()).visitor);
    await says(talk, 'What is the range of the Pro', 'get_product_specs');
    expect((await says(talk, 'is it in stock', 'check_availability')).data.variants).toHaveLength(
      1,
    );
    expect((await says(talk, 'Do you offer financing?', 'get_shop_info')).data.answer).toBeTruthy();
    await says(talk, 'Have someone call me, my name is Ravi Nair, 98765 43211', 'capture_lead');
    const { data, speech } = await says(talk, 'the bike on display is smoking', 'get_shop_info');
    expect(speech).toBe(data.safety.instruction);
  });

  it('serves an owner on the road, and staff move the call on', async () => {
    const { customer, manager } = await demo.openDealer();
    const talk = new Talk(customer);
    expect(
      (await says(talk, 'is my battery still under warranty', 'check_warranty_coverage')).data,
    ).toMatchObject({ category: 'battery', covered: true });
    await says(talk, 'I want a matte black paint job', 'request_customization');
    await says(talk, 'I need to make a claim');
    await says(talk, 'A van reversed into it while it was parked', 'file_insurance_claim');
    const { data } = await says(
      talk,
      "i'm stuck on the ring road and the bike won't move",
      'request_roadside_assistance',
    );
    expect(data.request.location).toBe('the ring road');

    await says(
      new Talk(manager),
      `Mark ${data.request.reference} dispatched`,
      'update_service_request',
    );
    expect((await says(talk, 'is someone on the way', 'get_service_request')).speech).toContain(
      'dispatched',
    );
  });

  it('lets an offer lapse', async () => {
    const talk = new Talk((await demo.openDealer()).customer);
    await says(talk, "The horn doesn't work", 'log_service_request');
    demo.clock.set(new Date(demo.clock.now().getTime() + 3 * 60_000));
    await says(talk, 'yes');
  });
});

describe('a manager', () => {
  it('starts a workflow in their own words, and hears its result', async () => {
    const talk = new Talk((await demo.openDealer({ withHistory: true })).manager);
    const goal = "find what's overdue and draft the follow ups, but don't send them";
    expect((await says(talk, goal, 'start_workflow', 'collect_report')).data).toMatchObject({
      goal,
      status: 'completed',
    });
    await says(talk, 'How is the workflow going', 'get_run');
    await says(talk, 'What was our gross profit last month', 'query_metrics');
    await says(talk, 'Add a task to call the landlord by Monday', 'add_task');
    await says(talk, 'Complete the task call the landlord', 'complete_task');
    await says(talk, 'List the tasks', 'list_tasks');
    await says(talk, 'Tell me about the first task', 'get_task_details');
    await says(talk, 'Draft the follow ups', 'create_follow_up_draft');
    await says(talk, 'Email me that the lift is out of service', 'trigger_notification');
  });
});

describe('what a turn must not do', () => {
  it('takes "place the order" as no yes to a cancellation', async () => {
    const { advisor } = await demo.openShop();
    const talk = new Talk(advisor);
    await says(talk, 'cancel work order 1844 because the customer sold it', 'cancel_work_order');
    for (const words of ['place the order', 'issue the invoice', 'record the payment'])
      expect((await talk.say(words)).tools).not.toContain('confirm_transaction');
    expect((await advisor.call('get_work_order', { workOrder: '1844' })).status).not.toBe(
      'cancelled',
    );
  });

  it('sends no aside, and no late sentence, as the message that it asked for', async () => {
    const talk = new Talk((await demo.openShop()).advisor);
    expect((await talk.sayAll('open 1842', 'text the customer')).speech).toContain('?');
    await says(talk, 'hey Mike, hand me the wrench');
    await talk.say('text the customer');
    demo.clock.set(new Date(demo.clock.now().getTime() + 3 * 60_000));
    expect((await talk.say('That guy never pays')).tools).not.toContain('send_customer_message');
  });

  it("stays on the conversation's job when another device opens a different one", async () => {
    const { advisor } = await demo.openShop();
    const talk = new Talk(advisor);
    await talk.sayAll('open 1842', 'find an alternator');
    await advisor.call('get_work_order', { workOrder: '1843' });
    expect((await says(talk, 'add the second one', 'create_estimate')).data.workOrderNumber).toBe(
      '1842',
    );
    await advisor.call('get_work_order', { workOrder: '1843' });
    await says(talk, 'text the customer it is ready');
    expect((await says(talk, 'yes', 'send_customer_message')).args.workOrder).toBe('1842');
  });

  it.each(['4242 4242 4242 4242', 'four two '.repeat(8).trim()])(
    'keeps no card number: %s',
    async (number) => {
      const { advisor } = await demo.openShop();
      const reply = await new Talk(advisor).say(`note on 1842 paid with ${number} today`);
      expect(reply.text).toBe('note on 1842 paid with [card number] today');
      expect((await advisor.call('get_work_order', { workOrder: '1842' })).notes.at(-1).text).toBe(
        'Paid with today',
      );
    },
  );
});
