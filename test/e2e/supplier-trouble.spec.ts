import { Settings } from '../../src/platform/config/settings.js';
import { startDemoServer } from '../support/demo-server.js';
import { eventually } from '../support/eventually.js';
import { startGoBetween } from '../support/go-between.js';
import { approveAlternator, prepareOrder } from '../support/repair-steps.js';

let demo, line, technician, admin;

async function changeCrest(input) {
  const { suppliers } = await admin.graphql('{ suppliers { id name } }');
  await admin.graphql(
    'mutation ($id: ID!, $input: UpdateSupplierInput!) { updateSupplier(id: $id, input: $input) { id } }',
    { id: suppliers.find(({ name }) => name === 'Crest Auto').id, input },
  );
}

const isOrder = ({ method, url }) => method === 'POST' && url.endsWith('/orders');
const orders = async () =>
  (await admin.call('get_job_status', { workOrder: '1842' })).purchaseOrders;
const confirm = async () =>
  technician.attempt('confirm_transaction', await prepareOrder(technician));

/** Gives the keys of the order requests that Bayline sends. */
function loseFirstOrder() {
  const sent = [];
  line.intercept = (request, response) => {
    if (isOrder(request) && sent.push(request.headers['idempotency-key']) === 1) response.destroy();
  };
  return sent;
}

beforeAll(async () => {
  line = await startGoBetween();
  demo = await startDemoServer({ seed: false });
  // The demo takes no setting for this, and allows only its own sandbox.
  demo.app.get(Settings).allowedPrivateHosts.push(line.host);
  line.targetPort = Number(new URL(demo.url).port) + 1;
});
beforeEach(async () => {
  ({ technician, admin } = await demo.openShop());
  line.intercept = undefined;
  await changeCrest({ apiUrl: `http://${line.host}/crest` });
  await approveAlternator(technician);
});
afterAll(async () => {
  await demo.stop();
  line.stop();
});

describe('an order that never arrived', () => {
  test('is sent again, under the same key, to a supplier that deduplicates', async () => {
    const sent = loseFirstOrder();
    expect((await confirm()).data.purchaseOrders).toMatchObject([{ status: 'submitting' }]);

    await eventually(async () => expect(await orders()).toMatchObject([{ status: 'placed' }]));
    expect(sent).toEqual([expect.any(String), sent[0]]);
    expect(await demo.suppliers.orders()).toHaveLength(1);
  });

  test('is left for a person to ask about when the supplier does not', async () => {
    await changeCrest({ deduplicatesOrders: false });
    const sent = loseFirstOrder();
    await confirm();

    await eventually(async () => expect(await orders()).toMatchObject([{ status: 'unclear' }]));
    expect(sent).toHaveLength(1);
    expect(await demo.suppliers.orders()).toEqual([]);
    await expect(prepareOrder(technician)).rejects.toThrow('ALREADY_ORDERED');
  });
});

test('a price that rises between the last quote and the order buys nothing', async () => {
  line.intercept = (request) =>
    isOrder(request) && demo.suppliers.set('crest', { priceChangeCents: 2_000 });

  const { error } = await confirm();
  expect(error).toMatchObject({
    code: 'OFFER_CHANGED',
    message: expect.stringContaining('the price has changed'),
  });
  expect(await orders()).toMatchObject([{ status: 'refused' }]);
  expect(await demo.suppliers.orders()).toEqual([]);
});

test('an order is called cancelled only once the supplier has cancelled it', async () => {
  const [{ id }] = (await confirm()).data.purchaseOrders;
  const cancel = 'mutation ($id: ID!) { cancelOrder(input: { id: $id }) { status } }';

  line.intercept = (_, response) => response.destroy();
  expect((await admin.graphqlRefusal(cancel, { id })).message).toContain('the order stands');
  expect(await orders()).toMatchObject([{ status: 'placed' }]);

  line.intercept = undefined;
  expect((await admin.graphql(cancel, { id })).cancelOrder.status).toBe('cancelled');
  expect(await demo.suppliers.orders()).toMatchObject([{ status: 'cancelled' }]);
});

describe('a comparison leaves out, and names, a supplier', () => {
  async function expectCrestLeftOut(reason) {
    const { data, speech } = await technician.attempt('compare_parts', { category: 'alternator' });
    expect(data.ranked.map(({ offer }) => offer.supplierSku)).not.toContain('CA-9019');
    expect(JSON.stringify(data)).toContain(reason);
    expect(speech).toContain('Crest Auto');
  }

  test('whose answer is too large', async () => {
    line.intercept = (_, response) => response.end(' '.repeat(600 * 1024));
    await expectCrestLeftOut('too large');
  });

  test('at a private address that is not listed, without calling it', async () => {
    const unlisted = await startGoBetween();
    let calls = 0;
    unlisted.intercept = (_, response) => response.end(String(++calls));
    await changeCrest({ apiUrl: `http://${unlisted.host}/crest` });

    await expectCrestLeftOut('private address').finally(unlisted.stop);
    expect(calls).toBe(0);
  });
});
