// After adding an operation or changing a role, run `npm run access-table` and read the diff.
import { randomUUID } from 'node:crypto';
import request from 'supertest';
import { startDemoServer } from '../support/demo-server.js';
import { PlainHost } from '../support/linking.js';
import { demoMail } from '../support/mail-server.js';
import { graphqlSample, resolversOf, routesOf, toolsOf } from '../support/operations.js';
import { onboard, pairingCode, signInByEmail, tokenFor } from '../support/people.js';

const REFUSALS = ['UNAUTHENTICATED', 'PERMISSION_DENIED'];
const people = { nobody: {} };
let server, mail, admin, pairCustomer;

async function serviceToken() {
  const { createOauthClient: made } = await admin.graphql(
    'mutation { createOauthClient(input: { name: "Host", redirectUris: ["https://host.example/"] }) { clientId clientSecret } }',
  );
  const host = new PlainHost(server.url, { id: made.clientId, secret: made.clientSecret });
  return (await host.token({ grant_type: 'client_credentials', scope: 'mcp:service' })).body
    .access_token;
}

beforeAll(async () => {
  server = await startDemoServer({ seed: false });
  mail = demoMail(server.url);
  ({ admin } = await server.openShop());
  people.visitor = { token: await serviceToken() };
  for (const name of ['unpaired', 'customer']) {
    const browser = await signInByEmail(server.url, mail, `${name}@example.test`);
    people[name] = { browser, token: (await browser.submit('/auth/customer/page-token')).token };
  }
  const { id } = await admin.call('create_customer', { name: 'Jordan Reyes' });
  pairCustomer = async () =>
    people.customer.browser.submit('/auth/customer/pair', { code: await pairingCode(admin, id) });
  await pairCustomer();
  for (const role of ['technician', 'service_advisor', 'manager', 'administrator']) {
    const browser = await onboard(admin, role, `${role}@example.test`);
    people[role] = { browser, token: (await tokenFor(admin, browser.id)).token };
  }
  const reader = await tokenFor(admin, people.administrator.browser.id, { readOnly: true });
  people['read-only'] = { token: reader.token };
});
afterAll(() => server.stop());

/** Tries one operation as everyone. Whoever gets as far as a complaint about their input was let in. */
async function row(operation, rule, attempt) {
  const admitted = [];
  for (const [name, person] of Object.entries(people)) {
    const codes = await attempt(person);
    if (codes.some((code) => !REFUSALS.includes(code))) admitted.push(name);
  }
  if (rule !== 'public') expect([operation, ...admitted]).not.toContain('nobody');
  return `${operation} [${rule}]: ${admitted.join(', ') || 'none'}`;
}

function send(method, path, { token }, body) {
  const call = request(server.url)[method](path).accept('application/json, text/event-stream');
  return (token ? call.auth(token, { type: 'bearer' }) : call).send(body);
}

const table = (rows) => rows.sort().join('\n');

test('every operation declares who may use it', () => {
  const operations = [toolsOf, resolversOf, routesOf].flatMap((list) => list(server.app));
  expect(operations.filter(({ rule }) => !rule)).toEqual([]);
});

test('tools', async () => {
  const rows = [];
  for (const { path, name, rule } of toolsOf(server.app)) {
    const call = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: {} } };
    rows.push(
      await row(`${path} ${name}`, rule, async (person) => {
        const { body } = await send('post', path, person, call);
        return [(body.result?.structuredContent ?? body).error?.code];
      }),
    );
  }
  expect(table(rows)).toMatchSnapshot();
});

test('resolvers', async () => {
  const rows = [];
  for (const resolver of resolversOf(server.app)) {
    const { type, name, rule, field } = resolver;
    const attempt = async (person) => {
      const [error] =
        (await send('post', '/graphql', person, graphqlSample(resolver))).body.errors ?? [];
      // A request that never reached the resolver would show everyone as let in.
      if (error?.extensions.code === 'VALIDATION_ERROR') expect(error).toHaveProperty('path');
      return [error?.extensions.code];
    };
    rows.push(field ? await row(`${type}.${name}`, rule, attempt) : `${type}.${name} [${rule}]`);
  }
  expect(table(rows)).toMatchSnapshot();
});

test('routes', async () => {
  const rows = [];
  for (const { method, path, rule } of routesOf(server.app)) {
    const address = path.replace(/[:*]\w+/g, randomUUID()).replace(/[{}]/g, '');
    const verb = method === 'ALL' ? 'post' : method.toLowerCase();
    if (rule === 'public') {
      expect([path, (await send(verb, address, {}, {})).status]).not.toContain(500);
      rows.push(`${path} ${method} [public]`);
      continue;
    }
    const attempt = async ({ token, browser }) => {
      const replies = [await send(verb, address, { token }, {})];
      if (browser) replies.push(await browser[verb](address));
      return replies.map(({ body }) => body.error?.code);
    };
    rows.push(await row(`${path} ${method}`, rule, attempt));
    if (!(await people.customer.browser.session()).customer.linked) await pairCustomer();
  }
  expect(table(rows)).toMatchSnapshot();
});
