import { startDemoServer, TOMORROW_MORNING } from '../support/demo-server.js';
import { eventually } from '../support/eventually.js';
import { approveAlternator, approveBest, prepareOrder } from '../support/repair-steps.js';

let demo, technician, advisor, manager, admin;
beforeAll(async () => (demo = await startDemoServer({ seed: false })));
afterAll(() => demo.stop());
beforeEach(async () => {
  ({ technician, advisor, manager, admin } = await demo.openShop());
  await approveAlternator(technician);
});

const jobStatus = (workOrder = '1842') => manager.call('get_job_status', { workOrder });
const codesOf = (replies) => replies.map((reply) => reply.error?.code ?? 'ok').sort();

async function expectNothingDone() {
  expect(await demo.suppliers.orders()).toEqual([]);
  const { purchaseOrders, appointments } = await jobStatus();
  expect(purchaseOrders.filter((order) => order.status !== 'refused')).toEqual([]);
  expect(appointments).toEqual([]);
}

async function expectBoughtOnce() {
  expect(await demo.suppliers.orders()).toHaveLength(1);
  const { purchaseOrders, appointments } = await jobStatus();
  expect(purchaseOrders.filter((order) => order.status !== 'refused')).toMatchObject([
    { status: 'placed' },
  ]);
  expect(appointments).toMatchObject([{ status: 'booked' }]);
}

describe('the approved part is bought once', () => {
  test('when one token is confirmed twenty times at once', async () => {
    const token = await prepareOrder(technician);
    const replies = await Promise.all(
      Array.from({ length: 20 }, () => technician.attempt('confirm_transaction', token)),
    );

    expect(codesOf(replies)).toEqual([...Array(19).fill('CONFIRMATION_ALREADY_USED'), 'ok']);
    await expectBoughtOnce();
    const { details } = await technician.refusal('confirm_transaction', token);
    expect(JSON.stringify(details)).toContain('"placed"');
  });

  test('when two people each hold a token, and when it is asked for again afterwards', async () => {
    const [first, second] = [await prepareOrder(technician), await prepareOrder(advisor)];
    const replies = await Promise.all([
      technician.attempt('confirm_transaction', first),
      advisor.attempt('confirm_transaction', second),
    ]);

    expect(codesOf(replies)).toEqual(['ALREADY_ORDERED', 'ok']);
    const again = { bay: '3', start: '2027-03-13T13:00', end: '2027-03-13T14:00' };
    expect(await technician.refusal('prepare_purchase_and_schedule', again)).toMatchObject({
      code: 'ALREADY_ORDERED',
    });
    await expectBoughtOnce();
  });

  test("when the supplier accepts and its reply is lost, which isn't called ordered", async () => {
    const token = await prepareOrder(technician);
    await demo.suppliers.set('crest', { losesReply: true });

    const { data, speech } = await technician.attempt('confirm_transaction', token);
    expect(data).toMatchObject({
      purchaseOrders: [{ status: 'submitting' }],
      appointments: [{ status: 'held' }],
    });
    expect(speech).toContain("hasn't confirmed");
    expect(speech).not.toMatch(/we ordered|is booked/i);
    await eventually(expectBoughtOnce);
  });
});

describe('nothing is done with a token that is', () => {
  test("someone else's, or made up", async () => {
    const stolen = await manager.refusal('confirm_transaction', await prepareOrder(technician));
    expect(stolen.code).toBe('CONFIRMATION_INVALID');
    expect(await manager.refusal('confirm_transaction', { confirmationToken: 'made-up' })).toEqual(
      stolen,
    );
    await expectNothingDone();
  });

  test('five minutes old', async () => {
    const token = await prepareOrder(technician);
    await technician.call('advance_demo_clock', { hours: 0.09 });
    expect(await technician.refusal('confirm_transaction', token)).toMatchObject({
      code: 'CONFIRMATION_EXPIRED',
    });
    await expectNothingDone();
  });

  test('cancelled', async () => {
    const token = await prepareOrder(technician);
    await technician.call('cancel_transaction', token);
    expect((await technician.refusal('confirm_transaction', token)).code).toMatch(/^CONFIRMATION_/);
    await expectNothingDone();
  });

  test('held by someone whose role was revoked in between', async () => {
    const token = await prepareOrder(technician);
    const { me } = await technician.graphql('{ me { id } }');
    await admin.graphql(
      'mutation ($id: ID!) { revokeRole(input: { staffId: $id, role: technician }) { id } }',
      { id: me.id },
    );
    await expect(technician.call('confirm_transaction', token)).rejects.toThrow(
      /PERMISSION_DENIED|UNAUTHENTICATED/,
    );
    await expectNothingDone();
  });

  test('for an estimate that has changed since, even if the new one is approved', async () => {
    const token = await prepareOrder(technician);
    await advisor.call('create_estimate', {
      workOrder: '1842',
      supplierSku: 'CA-9019',
      laborHours: 2,
    });
    expect(await technician.refusal('confirm_transaction', token)).toMatchObject({
      code: 'APPROVAL_REQUIRED',
    });
    await advisor.call('simulate_customer_approval', { status: 'approved' });
    expect(await technician.refusal('confirm_transaction', token)).toMatchObject({
      code: 'INVALID_STATE',
    });
    await expectNothingDone();
  });
});

test.each([
  ['refuses', { refuses: true }, 'SUPPLIER_UNAVAILABLE', /Nothing was bought.*Bay 2 is free again/],
  ['is down', { down: true }, 'SUPPLIER_UNAVAILABLE', /Crest Auto/],
  [
    'has raised its price',
    { priceChangeCents: 2_000 },
    'OFFER_CHANGED',
    /from \$289\.00 to \$309\.00/,
  ],
  ['has sold out', { outOfStock: true }, 'OFFER_CHANGED', /no longer in stock/],
])(
  'when the supplier %s, nothing is bought, the bay is free and a new try works',
  async (_, faults, code, why) => {
    const token = await prepareOrder(technician);
    await demo.suppliers.set('crest', faults);

    expect(await technician.refusal('confirm_transaction', token)).toMatchObject({
      code,
      message: expect.stringMatching(why),
    });
    await expectNothingDone();

    await demo.suppliers.set('crest', {});
    await technician.call('confirm_transaction', await prepareOrder(technician));
    await expectBoughtOnce();
  },
);

test('after the price moves, a new revision is made, approved and bought', async () => {
  await demo.suppliers.set('crest', { priceChangeCents: 2_000 });
  const request = { bay: 2, ...TOMORROW_MORNING };
  expect(await technician.refusal('prepare_purchase_and_schedule', request)).toMatchObject({
    code: 'OFFER_CHANGED',
  });

  expect(await technician.call('create_estimate', { supplierSku: 'CA-9019' })).toMatchObject({
    revision: 2,
  });
  expect(await technician.refusal('prepare_purchase_and_schedule', request)).toMatchObject({
    code: 'APPROVAL_REQUIRED',
  });
  await technician.call('request_customer_approval');
  await technician.call('simulate_customer_approval', { status: 'approved' });
  expect(await technician.callAndConfirm('prepare_purchase_and_schedule', request)).toMatchObject({
    purchaseOrders: [{ status: 'placed', totalCents: 30_900 }],
  });
});

test('of two jobs that race for one bay, the loser buys nothing and can take the next slot', async () => {
  await approveBest(advisor, '1844', 'brake pad');
  const afternoon = { start: '2027-03-16T13:00', end: '2027-03-16T15:00' };
  const tokens = [
    await prepareOrder(advisor, afternoon),
    await prepareOrder(advisor, { ...afternoon, workOrder: '1844' }),
  ];

  const replies = await Promise.all(
    tokens.map((token) => advisor.attempt('confirm_transaction', token)),
  );
  expect(codesOf(replies)).toEqual(['BAY_CONFLICT', 'ok']);
  const workOrder = replies[0].ok ? '1844' : '1842';
  expect((await jobStatus(workOrder)).purchaseOrders).toEqual([]);
  expect(await demo.suppliers.orders()).toHaveLength(1);

  const next = await prepareOrder(advisor, {
    workOrder,
    start: afternoon.end,
    end: '2027-03-16T17:00',
  });
  expect(await advisor.call('confirm_transaction', next)).toMatchObject({
    appointments: [{ status: 'booked' }],
  });
});

test("when one of three suppliers hangs, the others' offers arrive and the reply names it", async () => {
  await demo.suppliers.set('beacon', { slowMs: 600_000 });
  const { data, speech } = await demo.deadlines.passWhenOneIsLeft(3, () =>
    technician.attempt('compare_parts', { category: 'alternator' }),
  );

  expect(data.ranked.map(({ offer }) => offer.supplierSku).sort()).toEqual([
    'AP-5410',
    'CA-7842',
    'CA-9019',
  ]);
  expect(speech).toContain('Beacon Supply');
});

test('an order too large to store is refused before anyone is asked to confirm', async () => {
  const workOrder = '1844';
  const { ranked } = await advisor.call('compare_parts', { workOrder, category: 'battery' });
  // A supplier that is phoned gives no stock figure, so nothing else refuses the quantity.
  const { offer } = ranked.find(({ offer }) => offer.supplierSku.startsWith('DK-'));
  await advisor.call('create_estimate', { workOrder, supplierSku: offer.supplierSku });
  await advisor.call('update_estimate_line', {
    workOrder,
    line: 'part',
    quantity: 100_000,
    unitPriceCents: 1,
  });
  await advisor.call('simulate_customer_approval', { workOrder, status: 'approved' });

  const tooLarge = { code: 'LIMIT_EXCEEDED', message: expect.stringContaining('quantities') };
  const slot = { bay: '2', start: '2027-03-16T13:00', end: '2027-03-16T15:00' };
  expect(await manager.refusal('prepare_purchase', { workOrder })).toMatchObject(tooLarge);
  expect(
    await manager.refusal('prepare_purchase_and_schedule', { workOrder, ...slot }),
  ).toMatchObject(tooLarge);
});

test('cancelling a job frees its bay and says what was already bought', async () => {
  await technician.call('confirm_transaction', await prepareOrder(technician));
  const { summary } = await advisor.callAndConfirm('cancel_work_order', {
    workOrder: '1842',
    reason: 'Sold',
  });

  expect(summary).toContain('Crest Auto still stands');
  expect(
    await advisor.call('find_available_slot', { bay: '2', ...TOMORROW_MORNING }),
  ).toMatchObject({ available: true });
});
