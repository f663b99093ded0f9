import { installBayline } from '../support/bayline-process.js';
import { isThrowaway } from '../support/database.js';
import {
  copyOfSeededDemo,
  DEMO_NOW,
  demoPeople,
  supplierControls,
} from '../support/demo-server.js';
import { eventually } from '../support/eventually.js';
import { approveAlternator, prepareOrder } from '../support/repair-steps.js';

let bayline;
beforeAll(async () => {
  const storageFor = isThrowaway ? copyOfSeededDemo : undefined;
  bayline = await installBayline({ BAYLINE_DEMO_NOW: DEMO_NOW }, storageFor);
});
afterAll(() => bayline.remove());

test('kill -9 loses nothing, neither before an order nor in the middle of one', async () => {
  const technician = () => demoPeople(bayline.url).technician;
  const suppliers = supplierControls(bayline.port + 1);

  let server = await bayline.start('demo');
  await approveAlternator(technician());
  await server.stop('SIGKILL');

  server = await bayline.start('demo');
  expect(await technician().call('get_job_status', { workOrder: 'the Ford' })).toMatchObject({
    workOrderNumber: '1842',
    estimate: { totalCents: 56_133 },
    approval: { status: 'approved' },
  });
  const token = await prepareOrder(technician());
  await suppliers.set('crest', { holdsReply: true });
  const cutOff = technician()
    .call('confirm_transaction', token)
    .catch((error) => error);
  await eventually(async () => expect(await suppliers.orders()).toHaveLength(1));
  await server.stop('SIGKILL');
  expect(await cutOff).toHaveProperty('message');

  server = await bayline.start('demo');
  const asker = technician();
  await eventually(async () =>
    expect(await asker.call('get_job_status')).toMatchObject({
      purchaseOrders: [{ status: 'placed' }],
      appointments: [{ status: 'booked' }],
    }),
  );
  expect(await suppliers.orders()).toHaveLength(1);
  expect(await asker.refusal('confirm_transaction', token)).toMatchObject({
    code: 'CONFIRMATION_ALREADY_USED',
  });

  expect(await server.stop()).toBe(0);
}, 240_000);
