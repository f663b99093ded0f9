import { randomUUID } from 'node:crypto';
import { Database } from '../../src/platform/index.js';
import { Actor } from '../support/actor.js';
import { startDemoServer, TOMORROW_MORNING } from '../support/demo-server.js';
import { PlainHost } from '../support/linking.js';
import { demoMail } from '../support/mail-server.js';
import { graphqlSample, resolversOf, routesOf, toolSample } from '../support/operations.js';
import { onboard, pairingCode, signInByEmail } from '../support/people.js';

let server, mail, neighbour, neighboursCustomer, shopId, before, ids;

/** Every row of the shop, by table. */
async function rowsOfShop() {
  const db = server.app.get(Database).unscoped;
  const tables = await db.$queryRaw`SELECT table_name::text AS name FROM information_schema.columns
    JOIN information_schema.tables USING (table_schema, table_name)
    WHERE column_name = 'shopId' AND table_schema = 'public' AND table_type = 'BASE TABLE'`;
  const rows = {};
  for (const { name } of tables) {
    const found = await db.$queryRawUnsafe(
      `SELECT to_jsonb(t) AS row FROM "${name}" t WHERE "shopId" = $1::uuid ORDER BY 1`,
      shopId,
    );
    rows[name] = found.map(({ row }) => row);
  }
  return rows;
}

async function pairedCustomer(admin, email) {
  const { shop } = await admin.graphql('{ shop { id } }');
  const browser = await signInByEmail(server.url, mail, email, shop.id);
  const { id } = await admin.call('create_customer', { name: 'Jordan Reyes', email });
  await browser.submit('/auth/customer/pair', { code: await pairingCode(admin, id) });
  return browser;
}

async function furnish(admin) {
  const customer = await pairedCustomer(admin, 'jordan@example.test');
  const redirectUri = 'https://host.example/';
  const { createOauthClient: made } = await admin.graphql(
    `mutation { createOauthClient(input: { name: "Host", redirectUris: ["${redirectUri}"] }) { clientId clientSecret } }`,
  );
  await new PlainHost(server.url, {
    id: made.clientId,
    secret: made.clientSecret,
    redirectUri,
  }).link(customer);
  await (
    await onboard(admin, 'administrator', 'dana@example.test')
  ).submit('/auth/tablet/enrol', { name: 'Bay 2' });
  const job = { workOrder: '1842' };
  await admin.call('create_estimate', { ...job, supplierSku: 'BS-7842' });
  await admin.call('simulate_customer_approval', { ...job, status: 'approved' });
  await admin.callAndConfirm('prepare_purchase_and_schedule', {
    ...job,
    bay: '2',
    ...TOMORROW_MORNING,
  });
}

beforeAll(async () => {
  server = await startDemoServer({ seed: false });
  mail = demoMail(server.url);
  const { admin } = await server.openShop();
  shopId = (await admin.graphql('{ shop { id } }')).shop.id;
  await furnish(admin);
  neighbour = (await server.openShop()).admin;
  neighboursCustomer = await pairedCustomer(neighbour, 'sam@example.test');

  before = await rowsOfShop();
  ids = [shopId, ...Object.values(before).flatMap(([row]) => row?.id ?? [])];
});
afterEach(async () => expect(await rowsOfShop()).toEqual(before));
afterAll(() => server.stop());

/** One id from each of the shop's tables must be answered exactly as an id that names nothing is. */
async function expectNoDifference(operation, answerTo) {
  const answer = async (id) => JSON.stringify(await answerTo(id)).replaceAll(id, 'ID');
  const unknown = await answer(randomUUID());
  expect(`${operation} ${unknown}`).not.toContain('INTERNAL_ERROR');
  for (const id of ids) expect(`${operation} ${await answer(id)}`).toBe(`${operation} ${unknown}`);
}

const takesId = (sample) => JSON.stringify(sample).includes(shopId);

test("no query or mutation finds another shop's records", async () => {
  const resolvers = resolversOf(server.app).filter(
    (resolver) => resolver.field && takesId(graphqlSample(resolver, shopId)),
  );
  expect(resolvers.length).toBeGreaterThan(15);
  for (const resolver of resolvers) {
    await expectNoDifference(resolver.name, (id) => {
      const { query, variables } = graphqlSample(resolver, id);
      return neighbour.attemptGraphql(query, variables);
    });
  }
});

test('no tool does', async () => {
  const { token } = await neighboursCustomer.submit('/auth/customer/page-token');
  for (const actor of [neighbour, new Actor(server.url, token, '/customer/mcp')]) {
    const { tools } = await (await actor.connect()).listTools();
    for (const { name, inputSchema } of tools.filter((tool) =>
      takesId(toolSample(tool.inputSchema, shopId)),
    )) {
      await expectNoDifference(name, (id) => actor.attempt(name, toolSample(inputSchema, id)));
    }
  }
});

test("no customer's route does", async () => {
  const routes = routesOf(server.app).filter(
    ({ rule, path }) => rule !== 'public' && path.includes(':'),
  );
  expect(routes).not.toHaveLength(0);
  for (const { method, path } of routes) {
    await expectNoDifference(
      path,
      async (id) =>
        (await neighboursCustomer[method.toLowerCase()](path.replace(/:\w+/g, id))).body,
    );
  }
});
