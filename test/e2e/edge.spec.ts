import request from 'supertest';
import { tokenIn } from '../support/browser-client.js';
import { PASSWORD } from '../support/people.js';
import { startRealServer } from '../support/real-server.js';

const PUBLIC_URL = 'https://shop.example';
const LIMIT = 40;
const METRICS_TOKEN = 'a token for Prometheus';
let server;

/** A request as a TLS proxy on this machine passes it on. */
const proxied = (method, path, address = '203.0.113.1') =>
  request(server.url)[method](path).set({ host: 'shop.example', 'x-forwarded-for': address });

async function statusesOf(count, send) {
  const statuses = [];
  for (let sent = 0; sent < count; sent++) statuses.push((await send(sent)).status);
  return statuses;
}

beforeAll(async () => {
  server = await startRealServer({
    PUBLIC_URL,
    BAYLINE_TRUSTED_PROXIES: 'loopback',
    BAYLINE_RATE_LIMIT: String(LIMIT),
    BAYLINE_METRICS_TOKEN: METRICS_TOKEN,
  });
});
afterAll(() => server.stop());

test('behind a TLS proxy, cookies are secure and pages are protected', async () => {
  const { headers } = await proxied('post', '/auth/set-up')
    .set('origin', PUBLIC_URL)
    .send({
      token: tokenIn(server.greeting),
      shop: 'Cole Auto',
      timeZone: 'UTC',
      adminEmail: 'dana@example.test',
      password: PASSWORD,
    })
    .expect(204);
  expect(headers['set-cookie'][0]).toMatch(/^__Host-bayline_staff=.*HttpOnly; Secure/);
  expect(headers['content-security-policy']).toContain("frame-ancestors 'none'");
  expect(headers['strict-transport-security']).toContain('max-age');
  expect(headers['x-powered-by']).toBeUndefined();
});

test('addresses come from PUBLIC_URL, whatever a caller claims', async () => {
  const { body } = await proxied('get', '/.well-known/oauth-authorization-server').set(
    'x-forwarded-host',
    'other.example',
  );
  expect(body).toMatchObject({
    issuer: PUBLIC_URL,
    token_endpoint: `${PUBLIC_URL}/oauth/token`,
    code_challenge_methods_supported: ['S256'],
  });
  const { headers } = await proxied('post', '/mcp').expect(401);
  expect(headers['www-authenticate']).toBe(
    `Bearer resource_metadata="${PUBLIC_URL}/.well-known/oauth-protected-resource/mcp", scope="mcp:tools"`,
  );
});

test("another host name, or another site's page, is refused", async () => {
  await proxied('get', '/auth/session').set('host', 'other.example').expect(403);
  await proxied('post', '/mcp').set('origin', 'https://other.example').expect(403);
  await proxied('post', '/auth/sign-in').set('origin', 'https://shop.example:8443').expect(403);
});

test("before sign-in the limit is by address, which a caller can't choose", async () => {
  const statuses = await statusesOf(LIMIT + 1, (sent) =>
    proxied('post', '/mcp', `198.51.100.${sent}, 203.0.113.2`),
  );
  expect(statuses).toEqual([...Array(LIMIT).fill(401), 429]);
  await proxied('post', '/mcp', '203.0.113.3').expect(401);
  await proxied('get', '/health', '203.0.113.2').expect(200);
});

test('steps of signing in have a lower limit', async () => {
  const statuses = await statusesOf(31, () => proxied('post', '/auth/sign-in', '203.0.113.4'));
  expect(statuses).toEqual([...Array(30).fill(400), 429]);
});

test('after sign-in the limit is by credential', async () => {
  const [busy, calm] = [await server.setUpShop(), await server.setUpShop()];
  for (let sent = 0; sent < LIMIT; sent++) await busy.graphql('{ me { id } }');
  expect((await busy.graphqlRefusal('{ me { id } }')).code).toBe('RATE_LIMITED');
  await calm.graphql('{ me { id } }');
});

test("metrics count tool calls, and open only to the operator's token", async () => {
  const admin = await server.setUpShop();
  await admin.refusal('get_work_order', { workOrder: '1' });
  const scrape = (token) =>
    proxied('get', '/metrics', '203.0.113.77').auth(token, { type: 'bearer' });
  await scrape(admin.token).expect(401);
  expect((await scrape(METRICS_TOKEN)).text).toContain(
    'bayline_tool_call_seconds_count{tool="get_work_order",outcome="NOT_FOUND"} 1',
  );
});
