// The steps of docs/first-shop.md, through the built command.
import { DateTime } from 'luxon';
import { Actor } from '../support/actor.js';
import { installBayline } from '../support/bayline-process.js';
import { onServer } from '../support/database.js';

const ZONE = 'America/Chicago';
const SETUP = ['setup', '--time-zone', ZONE, '--admin-email', 'rosa@example.test', '--json'];

let bayline;
beforeAll(async () => (bayline = await installBayline()));
afterAll(() => bayline.remove());

async function furnish(admin) {
  const openingHours = [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({
    weekday,
    opens: '07:30',
    closes: '17:00',
  }));
  const { part, supplier } = await admin.graphql(
    `mutation ($openingHours: [OpenDayInput!]) {
      updateShop(input: { laborRateCents: 14000, partsMarkupPercent: 50, suppliesPercent: 8, suppliesCapCents: 3500, taxPercent: 8.875, taxedCharges: [parts, supplies], openingHours: $openingHours }) { id }
      createBay(input: { name: "North lift" }) { id }
      setLaborTime(input: { category: "water pump", hours: 2.5 }) { id }
      supplier: createSupplier(input: { name: "Lakeside Parts", kind: phone, phone: "312 555 0142" }) { id }
      part: createPart(input: { brand: "Aqua", partNumber: "WP-77", name: "Water pump", category: "water pump", quality: standard, condition: new, warrantyMonths: 24, fitments: [{ make: "Ford", model: "F-150", yearFrom: 2011, yearTo: 2016 }] }) { id }
    }`,
    { openingHours },
  );
  await admin.graphql(
    'mutation ($input: PriceListEntryInput!) { setPriceListEntry(input: $input) { id } }',
    {
      input: {
        partId: part.id,
        supplierId: supplier.id,
        supplierSku: 'LP-77',
        unitCostCents: 8_000,
        leadDays: 1,
      },
    },
  );
}

test('a real shop is set up, takes a repair to an order and a booking, and restarts', async () => {
  const { token } = JSON.parse((await bayline.run([...SETUP, '--shop', "Rosa's Garage"])).stdout);
  let server = await bayline.start('serve');
  const rosa = new Actor(bayline.url, token);
  await furnish(rosa);
  expect(await rosa.toolNames()).not.toContain('simulate_customer_approval');

  const customer = await rosa.call('create_customer', {
    name: 'Imani Wells',
    phone: '(312) 555-0177',
  });
  const truck = await rosa.call('create_asset', {
    customer: customer.id,
    vin: '1FTEX1CM8EFB88051',
    model: 'F-150',
  });
  expect(truck).toMatchObject({ year: 2014, make: 'Ford', warnings: [] });
  await rosa.call('create_work_order', { asset: truck.id, complaint: 'Coolant on the driveway' });
  await rosa.call('record_diagnostic', { finding: 'The water pump leaks' });
  await rosa.call('compare_parts', { category: 'water pump' });
  // $120 of parts, $350 of labor and $28 of supplies; the tax on $148 is $13.135.
  expect(await rosa.call('create_estimate')).toMatchObject({ taxCents: 1_314, totalCents: 51_114 });

  const asked = await rosa.attempt('request_customer_approval');
  expect(asked.data.delivery.status).toBe('not_sent');
  expect(asked.speech).toMatch(/not sent|wasn't sent/);
  await rosa.callAndConfirm('record_customer_decision', {
    approve: ['water pump'],
    decidedBy: 'Imani Wells',
    channel: 'phone',
  });

  const day = DateTime.now().setZone(ZONE).plus({ days: 3 }).toISODate();
  const done = await rosa.callAndConfirm('prepare_purchase_and_schedule', {
    bay: 'north lift',
    start: `${day}T09:00`,
    end: `${day}T11:30`,
  });
  expect(done.purchaseOrders).toMatchObject([{ status: 'to_phone', totalCents: 8_000 }]);
  await rosa.graphql('mutation ($id: ID!) { markOrderPlaced(input: { id: $id }) { id } }', {
    id: done.purchaseOrders[0].id,
  });

  expect(server.output()).toContain('"operation":"create_customer"');
  expect(server.output()).not.toMatch(new RegExp(`Imani|555-?0177|${token}`));
  expect(await server.stop()).toBe(0);
  server = await bayline.start('serve');

  expect(await rosa.again().call('get_job_status', { workOrder: 'Imani' })).toMatchObject({
    workOrder: { status: 'scheduled' },
    findings: [{ text: 'The water pump leaks' }],
    approval: { status: 'approved', approvedTotalCents: 51_114 },
    purchaseOrders: [{ status: 'placed' }],
    appointments: [{ status: 'booked', bay: { name: 'North lift' } }],
  });

  const second = JSON.parse((await bayline.run([...SETUP, '--shop', 'Second Shop'])).stdout);
  expect(await new Actor(bayline.url, second.token).call('list_open_work_orders')).toEqual({
    items: [],
  });

  // A server's database is shared with the demo; an embedded one admits a single process.
  const rival = await bayline.run([onServer ? 'demo' : 'serve'], {
    PORT: String(bayline.port + 1),
  });
  expect(rival).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(onServer ? /holds a real shop/ : /Another Bayline process/),
  });
  await server.stop();
}, 240_000);

test('a wrong setting is named at start-up', async () => {
  expect(await bayline.run(['serve'], { PORT: 'abc' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('PORT: must be a whole number'),
  });
});
