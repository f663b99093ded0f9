import { jest } from '@jest/globals';
import { UnauthorizedError } from '@modelcontextprotocol/sdk/client/auth.js';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import request from 'supertest';
import { Database } from '../../src/platform/index.js';
import { Actor } from '../support/actor.js';
import { BrowserClient } from '../support/browser-client.js';
import { consent, HostMemory, PlainHost } from '../support/linking.js';
import { startMailServer } from '../support/mail-server.js';
import { onboard, pairingCode, signInByEmail } from '../support/people.js';
import { startRealServer } from '../support/real-server.js';

let server, mail, admin, advisor, customer, staffResource;

const statusAt = async (path, token) => {
  const call = request(server.url)
    .post(path)
    .auth(token, { type: 'bearer' })
    .accept('application/json, text/event-stream');
  return (await call.send({ jsonrpc: '2.0', id: 1, method: 'ping' })).status;
};
const register = (metadata) =>
  request(server.url)
    .post('/oauth/register')
    .send({ token_endpoint_auth_method: 'none', ...metadata });
async function registeredHost(redirectUri = 'https://host.example/return') {
  const { body } = await register({ redirect_uris: [redirectUri], scope: 'of its own' }).expect(
    201,
  );
  return new PlainHost(server.url, { id: body.client_id, redirectUri });
}
/** OAuth goes by the system's time. */
function passMinutes(minutes) {
  const now = Date.now;
  jest.spyOn(Date, 'now').mockImplementation(() => now() + minutes * 60_000);
}

beforeAll(async () => {
  mail = await startMailServer();
  server = await startRealServer(mail.env);
  staffResource = { resource: `${server.url}/mcp` };
  admin = await server.setUpShop();
  advisor = await onboard(admin, 'service_advisor', 'advisor@example.test');
  customer = await signInByEmail(server.url, mail, 'jordan@example.test');
  const { id } = await admin.call('create_customer', { name: 'Jordan Reyes' });
  await customer.submit('/auth/customer/pair', { code: await pairingCode(admin, id) });
});
afterEach(() => jest.restoreAllMocks());
afterAll(async () => {
  await server.stop();
  await mail.stop();
});

test.each([
  ['/mcp', () => advisor, 'list_my_spending_requests'],
  ['/mcp?toolsets=repair', () => advisor, 'list_my_spending_requests'],
  ['/customer/mcp', () => customer, 'list_my_repairs'],
])(
  'the official client, given only %s, links, calls, refreshes and is revoked',
  async (path, person, name) => {
    const host = new HostMemory();
    const transport = () =>
      new StreamableHTTPClientTransport(new URL(path, server.url), { authProvider: host });
    const first = transport();
    await expect(new Client({ name: 'test', version: '1' }).connect(first)).rejects.toThrow(
      UnauthorizedError,
    );
    const returned = await consent(person(), host.saved.authorizeUrl);
    expect(returned.details).toMatchObject({ host: 'Test Host', returnsTo: '127.0.0.1:7777' });
    await first.finishAuth(returned.searchParams.get('code'));

    const client = new Client({ name: 'test', version: '1' });
    await client.connect(transport());
    const call = async () => (await client.callTool({ name, arguments: {} })).structuredContent.ok;
    expect(await call()).toBe(true);

    const before = host.saved.tokens;
    passMinutes(61);
    expect(await call()).toBe(true);
    expect(host.saved.tokens.refresh_token).not.toBe(before.refresh_token);

    const { linkedHosts } = await admin.graphql('{ linkedHosts { items { id } } }');
    await admin.graphql('mutation ($id: ID!) { revokeLinkedHost(id: $id) }', linkedHosts.items[0]);
    await expect(call()).rejects.toThrow(UnauthorizedError);
  },
);

describe('a host that behaves as Alexa+ is said to', () => {
  const redirectUris = ['https://layla.example/link', 'https://pitangui.example/link'];
  async function alexaOf(owner) {
    const { createOauthClient: made } = await owner.graphql(
      'mutation ($input: CreateOauthClientInput!) { createOauthClient(input: $input) { clientId clientSecret } }',
      { input: { name: 'Alexa+', redirectUris } },
    );
    return new PlainHost(server.url, {
      id: made.clientId,
      secret: made.clientSecret,
      redirectUri: redirectUris[1],
    });
  }

  test('finds the customer endpoint at the root, and gets a bare 401', async () => {
    const { body } = await request(server.url).get('/.well-known/oauth-protected-resource');
    expect(body).toMatchObject({
      resource: `${server.url}/customer/mcp`,
      authorization_servers: [server.url],
    });
    const { headers } = await request(server.url).post('/customer/mcp').expect(401);
    expect(headers['www-authenticate']).toBeUndefined();
  });

  test('links, refreshes without a resource, retries the refresh and stays linked', async () => {
    const alexa = await alexaOf(admin);
    const { refresh_token } = await alexa.link(customer, {
      scope: 'openid mcp:tools',
      resource: `${server.url}/customer/mcp`,
    });
    passMinutes(400 * 24 * 60);
    for (const basic of [true, true, false]) {
      const { body } = await alexa
        .token({ grant_type: 'refresh_token', refresh_token }, { basic })
        .expect(200);
      expect(body.refresh_token).toBe(refresh_token);
      expect(await statusAt('/customer/mcp', body.access_token)).toBe(200);
    }
  });

  test('has a service token that lists tools, is sent to link for a private one, and ends with its client', async () => {
    const alexa = await alexaOf(admin);
    const form = { grant_type: 'client_credentials', scope: 'mcp:service' };
    await alexa.token({ ...form, ...staffResource }).expect(400);
    await alexa.token({ ...form, client_secret: 'wrong' }).expect(401);
    const { access_token } = (await alexa.token(form).expect(200)).body;
    const visitor = new Actor(server.url, access_token, '/customer/mcp');
    expect(await visitor.toolNames()).toContain('list_my_repairs');
    const { headers } = await request(server.url)
      .post('/customer/mcp')
      .auth(access_token, { type: 'bearer' })
      .send({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'list_my_repairs' } })
      .expect(401);
    expect(headers['www-authenticate']).toBeUndefined();
    expect(await statusAt('/mcp', access_token)).toBe(401);

    await admin.graphql('mutation ($id: ID!) { removeOauthClient(id: $id) { id } }', alexa.client);
    expect(await statusAt('/customer/mcp', access_token)).toBe(401);
  });

  test("can't link another shop's customer", async () => {
    const alexa = await alexaOf(await server.setUpShop({ shop: 'Other Garage' }));
    await expect(alexa.code(customer)).rejects.toThrow('belongs to another shop');
  });
});

test('registration refuses client_credentials and unsafe redirects', async () => {
  await register({
    redirect_uris: ['https://host.example/'],
    grant_types: ['client_credentials'],
    token_endpoint_auth_method: 'client_secret_post',
  }).expect(400);
  await register({ redirect_uris: ['http://host.example/'] }).expect(400);
  await register({ redirect_uris: ['javascript:alert(1)'] }).expect(400);
  await (
    await registeredHost()
  )
    .token({ grant_type: 'client_credentials', scope: 'mcp:service' })
    .expect(400);
});

test('a host that registers without the refresh grant can still refresh', async () => {
  const redirectUri = 'https://host.example/';
  const { body } = await register({
    redirect_uris: [redirectUri],
    grant_types: ['authorization_code'],
  });
  const host = new PlainHost(server.url, { id: body.client_id, redirectUri });
  const { refresh_token } = await host.link(advisor, staffResource);
  await host.token({ grant_type: 'refresh_token', refresh_token }).expect(200);
});

test('an app with its own scheme links, and a person can decline', async () => {
  const host = await registeredHost('editor://oauth/return');
  const declined = await consent(advisor, host.authorizePath(staffResource), 'deny');
  expect(declined.searchParams.get('error')).toBe('access_denied');
  expect(await statusAt('/mcp', (await host.link(advisor, staffResource)).access_token)).toBe(200);
});

test('consent needs the right kind of person, signed in, on our own page', async () => {
  const host = await registeredHost();
  await expect(host.code(new BrowserClient(server.url), staffResource)).rejects.toThrow('401');
  await expect(host.code(customer, staffResource)).rejects.toThrow('401');
  const { location } = (await advisor.get(host.authorizePath(staffResource))).headers;
  await advisor.agent.post(`${location}/allow`).expect(403);
  expect((await customer.post(`${location}/allow`)).status).toBe(404);
});

test('a wrong redirect URI, resource or PKCE step is refused', async () => {
  const host = await registeredHost();
  const { headers } = await advisor
    .get(host.authorizePath({ redirect_uri: 'https://other.example/' }))
    .expect(400);
  expect(headers.location).toBeUndefined();
  await expect(host.code(advisor, { resource: 'https://other.example/mcp' })).rejects.toThrow(
    'invalid_target',
  );
  await expect(
    host.code(advisor, { code_challenge: '', code_challenge_method: '' }),
  ).rejects.toThrow('PKCE');

  const code = await host.code(advisor, staffResource);
  await host.redeem(code, { code_verifier: undefined }).expect(400);
  await host.redeem(code, { code_verifier: 'x'.repeat(43) }).expect(400);
  await host.redeem(code, { redirect_uri: 'https://other.example/' }).expect(400);
  await host.redeem(code).expect(200);
});

test('a code works once and for a minute, and reusing it ends the link', async () => {
  const host = await registeredHost();
  const raced = await host.code(advisor, staffResource);
  const replies = await Promise.all([1, 2, 3].map(() => host.redeem(raced)));
  expect(replies.filter(({ ok }) => ok).length).toBeLessThanOrEqual(1);

  const code = await host.code(advisor, staffResource);
  const { access_token } = (await host.redeem(code).expect(200)).body;
  await host.redeem(code).expect(400);
  expect(await statusAt('/mcp', access_token)).toBe(401);

  const late = await host.code(advisor, staffResource);
  passMinutes(2);
  await host.redeem(late).expect(400);
});

test('a token opens only its own endpoint, is stored nowhere, and can be given up', async () => {
  const host = await registeredHost();
  const staff = await host.link(advisor, staffResource);
  const own = await host.link(customer);
  expect(await statusAt('/customer/mcp', staff.access_token)).toBe(401);
  expect(await statusAt('/graphql', staff.access_token)).toBe(401);
  expect(await statusAt('/mcp', own.access_token)).toBe(401);
  await host
    .token({ grant_type: 'refresh_token', refresh_token: own.refresh_token, ...staffResource })
    .expect(400);
  expect(
    JSON.stringify(await server.app.get(Database).unscoped.oauthRecord.findMany()),
  ).not.toContain(staff.refresh_token);

  await request(server.url)
    .post('/oauth/revoke')
    .type('form')
    .send({ client_id: host.client.id, token: staff.refresh_token })
    .expect(200);
  expect(await statusAt('/mcp', staff.access_token)).toBe(401);

  const { items } = (await customer.get('/auth/customer/hosts')).body;
  expect(await statusAt('/customer/mcp', own.access_token)).toBe(200);
  for (const { id } of items) await customer.submit(`/auth/customer/hosts/${id}/revoke`);
  expect(await statusAt('/customer/mcp', own.access_token)).toBe(401);
});

test('a role revoked while a token is live is gone on the next request', async () => {
  const person = await onboard(admin, 'technician', 'leaver@example.test');
  const { access_token } = await (await registeredHost()).link(person, staffResource);
  expect(await statusAt('/mcp', access_token)).toBe(200);
  await admin.graphql(
    'mutation ($staffId: ID!) { revokeRole(input: { staffId: $staffId, role: technician }) { id } }',
    { staffId: person.id },
  );
  expect(await statusAt('/mcp', access_token)).toBe(403);
});

test("anyone can read the shop's own privacy text", async () => {
  const { me } = await admin.graphql('{ me { shops { id } } }');
  const read = async () =>
    (await request(server.url).get(`/auth/legal-page?kind=privacy&shopId=${me.shops[0].id}`)).body
      .text;
  expect(await read()).toBeNull();
  await admin.graphql(
    'mutation { setLegalPage(input: { kind: privacy, text: "We keep little." }) { kind } }',
  );
  expect(await read()).toBe('We keep little.');
});
