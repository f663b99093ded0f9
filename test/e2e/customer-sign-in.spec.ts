import { Actor } from '../support/actor.js';
import { AMAZON_CLIENT, startAmazon } from '../support/amazon.js';
import { BrowserClient, tokenIn } from '../support/browser-client.js';
import { startMailServer } from '../support/mail-server.js';
import { onboard, pairingCode, signInByEmail } from '../support/people.js';
import { startRealServer } from '../support/real-server.js';

const QUARTER_HOUR = 15 * 60_000;
let server, mail, amazon, admin, jordan;
const signIn = (email) => signInByEmail(server.url, mail, email);
const pair = async (browser, code) => (await browser.post('/auth/customer/pair', { code })).status;

beforeAll(async () => {
  [mail, amazon] = await Promise.all([startMailServer(), startAmazon()]);
  server = await startRealServer({ ...mail.env, ...amazon.env });
  admin = await server.setUpShop();
  jordan = await admin.call('create_customer', {
    name: 'Jordan Reyes',
    email: 'jordan@example.test',
  });
});
afterAll(async () => {
  await server.stop();
  await mail.stop();
  amazon.stop();
});

test('signing in with the address on file owns nothing, until a code is redeemed', async () => {
  const browser = await signIn('jordan@example.test');
  expect((await browser.session()).customer).toMatchObject({
    linked: false,
    name: 'jordan@example.test',
  });

  const speaker = new Actor(
    server.url,
    (await browser.submit('/auth/customer/page-token')).token,
    '/customer/mcp',
  );
  expect(await speaker.toolNames()).toContain('list_my_repairs');
  expect((await speaker.refusal('list_my_repairs')).message).toContain(
    'Ask the shop for a pairing code',
  );

  const code = await pairingCode(admin, jordan.id);
  expect(await pair(browser, code.toLowerCase().replace('-', ' '))).toBe(204);
  expect((await browser.session()).customer).toMatchObject({ linked: true, id: jordan.id });
  expect(await pair(await signIn('second@example.test'), code)).toBe(404);

  await speaker.call('list_my_repairs');
  await browser.submit('/auth/customer/unlink');
  expect((await speaker.refusal('list_my_repairs')).code).toBe('PERMISSION_DENIED');
});

test('the shop can unlink too', async () => {
  const browser = await signIn('ex@example.test');
  await pair(browser, await pairingCode(admin, jordan.id));
  const { customerLogins } = await admin.graphql(
    'query ($id: ID!) { customerLogins(customerId: $id) { id label } }',
    jordan,
  );
  expect(customerLogins.map(({ label }) => label)).toEqual(['ex@example.test']);
  await admin.graphql(
    'mutation ($id: ID!) { unlinkCustomerLogin(id: $id) { id } }',
    customerLogins[0],
  );
  expect((await browser.session()).customer.linked).toBe(false);
});

test('a code expires, and guessing is slowed', async () => {
  const browser = await signIn('guess@example.test');
  const code = await pairingCode(admin, jordan.id);
  server.clock.offsetMs += QUARTER_HOUR;
  for (let tries = 0; tries < 5; tries++) expect(await pair(browser, code)).toBe(404);
  expect(await pair(browser, await pairingCode(admin, jordan.id))).toBe(429);
});

test("a link works once, expires, leads only to this site, and can't be read by staff", async () => {
  const browser = new BrowserClient(server.url);
  const email = 'link@example.test';
  const newLink = async () => {
    await browser.submit('/auth/customer/email-link', { email });
    return { token: tokenIn((await mail.take(email)).text) };
  };
  for (const next of [
    'https://other.example',
    '//other.example',
    '/\\other.example',
    '/\t/other.example',
  ]) {
    expect((await browser.post('/auth/customer/email-link', { email, next })).status).toBe(400);
  }

  const link = await newLink();
  expect(
    JSON.stringify(await admin.graphql('{ messages { items { subject body } } }')),
  ).not.toContain(link.token);
  expect(
    (await browser.post('/auth/choose-password', { ...link, password: 'a long password' })).status,
  ).toBe(404);
  await browser.submit('/auth/customer/sign-in', link);
  expect((await browser.post('/auth/customer/sign-in', link)).status).toBe(404);

  const late = await newLink();
  server.clock.offsetMs += QUARTER_HOUR;
  expect((await browser.post('/auth/customer/sign-in', late)).status).toBe(404);
});

test("one browser holds a staff and a customer session, and the customer's opens no staff door", async () => {
  const browser = await onboard(admin, 'technician', 'tech@example.test');
  await browser.submit('/auth/customer/email-link', { email: 'home@example.test' });
  await browser.submit('/auth/customer/sign-in', {
    token: tokenIn((await mail.take('home@example.test')).text),
  });
  expect((await browser.graphql('{ me { id } }')).me.id).toBe(browser.id);

  const { token } = await browser.submit('/auth/customer/page-token');
  await new Actor(server.url, token, '/customer/mcp').connect();
  await expect(new Actor(server.url, token, '/mcp').connect()).rejects.toMatchObject({ code: 401 });

  await browser.submit('/auth/sign-out');
  expect(await browser.session()).toMatchObject({
    staff: null,
    customer: { name: 'home@example.test' },
  });
  expect((await browser.post('/graphql', { query: '{ me { id } }' }, 'customer')).status).toBe(401);
});

describe('Login with Amazon', () => {
  const setUp = (input) =>
    admin.graphql(
      'mutation ($input: AmazonProfileInput!) { setUpLoginWithAmazon(input: $input) { clientId } }',
      { input },
    );
  const tested = async () =>
    (await admin.graphql('mutation { testIntegration(name: "login_with_amazon") { state } }'))
      .testIntegration.state;

  /** Goes to Amazon, and gives the path that Amazon sends the browser back to. */
  async function visitAmazon(browser) {
    const { headers } = await browser.get('/auth/customer/amazon?next=/portal/repairs').expect(302);
    const answer = await fetch(headers.location, { redirect: 'manual' });
    return answer.headers.get('location').replace(server.url, '');
  }

  test('is offered only once set up, and its test tells a wrong secret', async () => {
    await new BrowserClient(server.url).get('/auth/customer/amazon').expect(404);
    expect(await tested()).toBe('not_set_up');
    await setUp({ ...AMAZON_CLIENT, clientSecret: 'wrong' });
    expect(await tested()).toBe('failing');
    await setUp(AMAZON_CLIENT);
    expect((await admin.graphql('{ integrations { name state } }')).integrations).toContainEqual({
      name: 'login_with_amazon',
      state: 'untested',
    });
    expect(await tested()).toBe('working');
  });

  test('signs in someone who owns nothing yet', async () => {
    const browser = new BrowserClient(server.url);
    await browser.get(await visitAmazon(browser)).expect('location', '/portal/repairs');
    expect((await browser.session()).customer).toMatchObject({
      name: 'jordan@example.test',
      linked: false,
    });
  });

  test('refuses a return that another browser began', async () => {
    const browser = new BrowserClient(server.url);
    await visitAmazon(browser);
    await browser
      .get(await visitAmazon(new BrowserClient(server.url)))
      .expect('location', /problem=amazon/);
    expect((await browser.session()).customer).toBeNull();
  });

  test('refuses a token that was issued to another client', async () => {
    amazon.audience = 'amzn1.application-oa2-client.theirs';
    const browser = new BrowserClient(server.url);
    await browser.get(await visitAmazon(browser)).expect('location', /problem=amazon/);
    expect((await browser.session()).customer).toBeNull();
  });
});
