import { addLabor, decide } from '../support/counter-steps.js';
import { startDemoServer } from '../support/demo-server.js';
import { approveAlternator } from '../support/repair-steps.js';

let demo, technician, advisor, manager, customer;
beforeAll(async () => (demo = await startDemoServer({ seed: false })));
afterAll(() => demo.stop());
beforeEach(async () => {
  ({ technician, advisor, manager, customer } = await demo.openShop());
  await advisor.call('get_work_order', { workOrder: 1842 });
});

const addLine = (job, kind, more) =>
  advisor.attempt('add_estimate_line', { job, kind, description: job, ...more });

it('refuses a new part on a finished job, and a discount with nothing to come off', async () => {
  await addLabor(advisor, 'Brakes', 1);
  await addLine('Alignment', 'sublet', { unitPriceCents: 12_000 });
  expect((await addLine('Alignment', 'discount', { unitPriceCents: 2_000 })).error.code).toBe(
    'VALIDATION_ERROR',
  );
  await decide(advisor, { approve: ['Brakes', 'Alignment'] });
  await advisor.call('complete_job', { job: 'Brakes' });
  expect((await addLine('Brakes', 'part', { unitCostCents: 5_000 })).error.message).toMatch(
    /already done/,
  );
});

it("replaces a shelf part with the supplier's, rather than billing both", async () => {
  await addLine('Alternator', 'part', { part: 'VR-130R' });
  const { jobs } = await advisor.call('create_estimate', { supplierSku: 'BS-7842' });
  expect(jobs[0].lines.filter(({ kind }) => kind === 'part')).toHaveLength(1);
});

it('shows the customer a coupon that was added after approval', async () => {
  await addLabor(advisor, 'Brakes', 1);
  await decide(advisor, { approve: ['Brakes'] });
  const { data } = await addLine('Coupon', 'discount', { unitPriceCents: 1_000 });
  expect(await customer.call('get_my_estimate', { repairNumber: 1842 })).toMatchObject({
    beingRevised: false,
    totalCents: data.totalCents,
  });
});

it('orders the difference when more of a received part is approved', async () => {
  await approveAlternator(technician, 'BS-7842');
  await advisor.callAndConfirm('prepare_purchase');
  await advisor.call('receive_parts');
  await advisor.call('create_estimate', { supplierSku: 'BS-7842', quantity: 2 });
  await decide(advisor, { approve: ['Alternator'] });
  const { purchaseOrders } = await advisor.callAndConfirm('prepare_purchase');
  expect(purchaseOrders).toMatchObject([{ totalCents: 21_900 }]);
});

it('restocks once when two people ask at the same time', async () => {
  const [first, second] = await Promise.all(
    [advisor, manager].map((person) => person.call('prepare_restock')),
  );
  await advisor.call('confirm_transaction', { confirmationToken: first.confirmationToken });
  expect(
    (await manager.refusal('confirm_transaction', { confirmationToken: second.confirmationToken }))
      .code,
  ).toBe('ALREADY_ORDERED');
});
