import { startDemoServer, TOMORROW_MORNING } from '../support/demo-server.js';
import { approveAlternator, approveBest, prepareOrder } from '../support/repair-steps.js';

let demo;
beforeAll(async () => (demo = await startDemoServer({ seed: false })));
afterAll(() => demo.stop());

describe('a slot that cannot be booked is refused, with alternatives', () => {
  let technician;
  beforeAll(async () => {
    ({ technician } = await demo.openShop());
    await approveBest(technician, '1843', 'brake pad');
    const camry = {
      workOrder: '1843',
      bay: '3',
      start: '2027-03-16T09:00',
      end: '2027-03-16T11:00',
    };
    await technician.call('confirm_transaction', await prepareOrder(technician, camry));
    await approveAlternator(technician);
  });

  test.each([
    ['ends before it starts', '2', '2027-03-13T11:00', '2027-03-13T09:00', 'VALIDATION_ERROR'],
    ['that time has passed', '2', '2027-03-11T09:00', '2027-03-11T11:00', 'VALIDATION_ERROR'],
    ['the shop is closed', '2', '2027-03-14T03:00', '2027-03-14T05:00', 'VALIDATION_ERROR'],
    ['Bay 1 is taken', '1', '2027-03-13T10:00', '2027-03-13T12:00', 'BAY_CONFLICT'],
    [
      'Terry Alvarez is booked in Bay 3',
      '2',
      '2027-03-16T10:00',
      '2027-03-16T12:00',
      'BAY_CONFLICT',
    ],
    ["the part won't have arrived", '2', '2027-03-12T14:00', '2027-03-12T16:00', 'INVALID_STATE'],
  ])('%s', async (why, bay, start, end, code) => {
    const error = await technician.refusal('prepare_purchase_and_schedule', { bay, start, end });
    expect(error).toMatchObject({ code, message: expect.stringContaining(why) });

    const [other] = error.details.alternatives;
    await prepareOrder(technician, { bay: other.bay.id, start: other.start, end: other.end });
  });

  test('Bay 99', async () => {
    const error = await technician.refusal('prepare_purchase_and_schedule', {
      bay: 'Bay 99',
      ...TOMORROW_MORNING,
    });
    expect(error.code).toBe('NOT_FOUND');
    expect(`${error.message} ${error.recovery}`).toContain('Bay 4');
  });
});

test('8:00 on the Monday after the clocks go forward is 15:00Z, and is spoken as 8:00', async () => {
  const { technician } = await demo.openShop();
  await approveAlternator(technician);
  const token = await prepareOrder(technician, {
    start: '2027-03-15T08:00',
    end: '2027-03-15T10:00',
  });

  const { data, speech } = await technician.attempt('confirm_transaction', token);
  expect(new Date(data.appointments[0].start).toISOString()).toBe('2027-03-15T15:00:00.000Z');
  expect(speech).toContain('8:00 AM');
});

test("at 11 p.m., tomorrow is the shop's next day", async () => {
  const { technician } = await demo.openShop('2027-03-11T23:00:00-08:00');
  expect(await technician.call('get_demo_time_window')).toMatchObject({
    start: '2027-03-12T09:00:00-08:00',
  });
  const { speech } = await technician.attempt('find_available_slot', {
    bay: '2',
    start: '2027-03-12T09:00',
    end: '2027-03-12T10:00',
  });
  expect(speech).toContain('tomorrow');
});

test("at 2 a.m. in India, today is the shop's day", async () => {
  const { admin } = await demo.openShop('2027-03-11T20:30:00Z');
  await admin.graphql('mutation { updateShop(input: { timeZone: "Asia/Kolkata" }) { id } }');
  expect(await admin.call('get_schedule')).toMatchObject({ from: '2027-03-12T00:00:00+05:30' });
});
