import { once } from 'node:events';
import { createServer } from 'node:http';
import request from 'supertest';
import { Actor } from '../support/actor.js';
import { accessibilityFaults, launchChromium } from '../support/chromium.js';
import { PlainHost } from '../support/linking.js';
import { startMailServer } from '../support/mail-server.js';
import { hire, invite, pairingCode, PASSWORD } from '../support/people.js';
import { startRealServer } from '../support/real-server.js';
import { PATIENCE_MS } from '../support/eventually.js';

let server, mail, chromium, hostSite, owner, admin;
const linkIn = (text) => text.match(/http\S+#\S+/)[0];
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const fill = (page, label, value) => page.getByLabel(label, { exact: true }).fill(value);
const session = async (page) => (await page.request.get('/auth/session')).json();

async function open(address, options = {}) {
  const page = await chromium.newPage({
    baseURL: server.url,
    locale: 'en-US',
    timezoneId: 'America/Chicago',
    ...options,
  });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(address);
  return page;
}

/** Waits for a screen, and checks that anyone can use it. */
async function see(page, name) {
  await page.getByRole('heading', { name, level: 1 }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true);
}

async function registerHost(client_name) {
  const redirectUri = `http://127.0.0.1:${hostSite.address().port}/return`;
  const { body } = await request(server.url)
    .post('/oauth/register')
    .send({ client_name, redirect_uris: [redirectUri], token_endpoint_auth_method: 'none' });
  return new PlainHost(server.url, { id: body.client_id, redirectUri });
}

async function allow(page, host, path) {
  await press(page, 'Allow');
  await page.waitForURL(/\/return\?/);
  const { body } = await host.redeem(new URL(page.url()).searchParams.get('code')).expect(200);
  return new Actor(server.url, body.access_token, path);
}

beforeAll(async () => {
  mail = await startMailServer();
  server = await startRealServer(mail.env);
  chromium = await launchChromium();
  hostSite = createServer((_, response) => response.end('Linked')).listen(0, '127.0.0.1');
  await once(hostSite, 'listening');

  owner = await open(linkIn(server.greeting));
  await see(owner, 'Set up your shop');
  await fill(owner, 'Shop name', 'Cole Auto');
  await fill(owner, 'Your name', 'Dana Cole');
  await fill(owner, 'Email', 'dana@example.test');
  await fill(owner, 'Password', PASSWORD);
  await press(owner, 'Create the shop');
  await owner.waitForURL('/');

  const { id, csrfToken } = (await session(owner)).staff;
  const query = `mutation { createApiToken(input: { staffId: "${id}", name: "Test" }) { token } }`;
  const reply = await owner.request.post('/graphql', {
    data: { query },
    headers: { 'x-csrf-token': csrfToken },
  });
  admin = new Actor(server.url, (await reply.json()).data.createApiToken.token);
});
afterAll(async () => {
  await chromium.close();
  hostSite.close();
  await server.stop();
  await mail.stop();
});

test('a staff member signs in and links a host whose name holds markup', async () => {
  const host = await registerHost('<b>Desk</b>');
  const page = await open(host.authorizePath({ resource: `${server.url}/mcp` }), {
    colorScheme: 'dark',
  });
  await fill(page, 'Email', 'dana@example.test');
  await fill(page, 'Password', 'not the password');
  await press(page, 'Sign in');
  await page.getByRole('alert').getByText("don't match").waitFor();
  await see(page, 'Sign in to Bayline');
  await fill(page, 'Password', PASSWORD);
  await press(page, 'Sign in');

  await see(page, 'Link <b>Desk</b> to Cole Auto?');
  expect(await (await allow(page, host, '/mcp')).toolNames()).toContain('create_customer');
});

test('a customer on a phone signs in by email, pairs, links a host and unlinks it', async () => {
  const { id } = await admin.call('create_customer', { name: 'Jordan Reyes' });
  const host = await registerHost('Kitchen Speaker');
  const page = await open(host.authorizePath(), { viewport: { width: 360, height: 760 } });
  await see(page, 'Sign in to Cole Auto');
  await fill(page, 'Email', 'jordan@example.test');
  await press(page, 'Email me a link');
  await page.goto(linkIn((await mail.take('jordan@example.test')).text));
  await press(page, 'Continue');

  await see(page, 'Link Kitchen Speaker to Cole Auto?');
  await fill(page, 'Pairing code', await pairingCode(admin, id));
  await press(page, 'Link my repairs');
  await page.getByText('Signed in as Jordan Reyes').waitFor();
  const speaker = await allow(page, host, '/customer/mcp');
  await speaker.connect();

  await page.goto('/account');
  await see(page, 'Your account');
  await Promise.all([page.waitForEvent('load'), press(page, 'Unlink Kitchen Speaker')]);
  await expect(speaker.again().connect()).rejects.toMatchObject({ code: 401 });
});

test("a technician joins, sets a PIN and uses it on the shop's tablet, and next can't lead off the site", async () => {
  const { id } = await hire(admin, 'technician', 'ira@example.test');
  await invite(admin, id);
  const phone = await open(linkIn((await mail.take('ira@example.test')).text));
  await see(phone, 'Join Cole Auto');
  await fill(phone, 'New password', PASSWORD);
  await press(phone, 'Save and sign in');
  await phone.waitForURL('/');
  await phone.goto('/account');
  await see(phone, 'Your account');
  await press(phone, 'Set your tablet PIN');
  await fill(phone, 'PIN', '4821');
  await press(phone, 'Save PIN');
  await phone.getByText('Saved.').waitFor();

  await owner.goto('/account');
  await press(owner, 'Share this device');
  await fill(owner, 'Device name', 'Bay 2');
  await press(owner, 'Enroll and sign out');
  await see(owner, 'Who is working?');
  await owner.goto(`/account/sign-in?next=//127.0.0.1:${hostSite.address().port}/`);
  await press(owner, 'The technician');
  await fill(owner, 'PIN', '4821');
  await press(owner, 'Sign in');
  await owner.waitForURL('/');
  expect((await session(owner)).staff.id).toBe(id);
});

test("the shop's privacy text stays text, and a dead link says so", async () => {
  await admin.graphql(
    'mutation { setLegalPage(input: { kind: privacy, text: "<h1>We keep little</h1>" }) { kind } }',
  );
  const page = await open('/account/privacy');
  await see(page, 'Privacy');
  expect(await page.locator('main').innerText()).toContain('<h1>We keep little</h1>');

  await page.goto('/account/reset#token=link_spent');
  await page.getByText('expired or was already used').waitFor();
});
