// A credential that is short-lived, shared or withdrawn must never lead to one that lasts.
import request from 'supertest';
import { BrowserClient } from '../support/browser-client.js';
import { PlainHost } from '../support/linking.js';
import { hire, invite, onboard, PASSWORD, tokenFor } from '../support/people.js';
import { startRealServer } from '../support/real-server.js';

const HOUR = 3_600_000;
let server, admin, neighbour;

const browser = () => new BrowserClient(server.url);
const signIn = (email, password = PASSWORD) => browser().post('/auth/sign-in', { email, password });
const inHours = (hours) => new Date(server.clock.now().getTime() + hours * HOUR);
const change = (mutation, { id }) =>
  admin.graphql(`mutation ($id: ID!) { ${mutation}(id: $id) { id } }`, { id });

async function enrollTablet(name) {
  const tablet = await onboard(admin, 'administrator', `${name}@example.test`);
  await tablet.submit('/auth/pin', { pin: '4821' });
  await tablet.submit('/auth/tablet/enroll', { name });
  return tablet;
}

beforeAll(async () => {
  server = await startRealServer();
  admin = await server.setUpShop();
  neighbour = await server.setUpShop({ shop: 'Second Garage' });
});
afterAll(() => server.stop());

test("signing in to one shop buys no unslowed guesses at the same address's password in another", async () => {
  const email = 'guessed@example.test';
  await onboard(admin, 'manager', email);
  const { id } = await onboard(neighbour, 'technician', email, 'a first wrong guess');
  for (let tries = 0; tries < 5; tries++)
    expect((await signIn(email, 'a first wrong guess')).status).toBe(204);

  const person = browser();
  await person.submit('/auth/choose-password', {
    token: await invite(neighbour, id),
    password: PASSWORD,
  });
  const shopsOpened = async () => {
    await person.submit('/auth/sign-in', { email, password: PASSWORD });
    return (await person.session()).staff.shops.map(({ name }) => name);
  };
  expect(await shopsOpened()).toEqual(['Second Garage']);
  server.clock.offsetMs += HOUR;
  expect(await shopsOpened()).toEqual(['Second Garage', 'Test Garage']);
});

test('a token that expires gives nothing that outlasts it', async () => {
  const { id } = await hire(admin, 'administrator', 'contractor@example.test');
  const contractor = await tokenFor(admin, id, { expiresAt: inHours(24) });
  const mutate = (call) => contractor.graphql(`mutation { ${call} }`);

  for (const attempt of [
    () => tokenFor(contractor, id),
    () => tokenFor(contractor, id, { expiresAt: inHours(25) }),
    () => invite(contractor, id),
    () => hire(contractor, 'technician'),
    () => mutate(`setPin(input: { staffId: "${id}", pin: "4821" })`),
    () =>
      mutate(
        `updateStaffMember(id: "${id}", input: { name: "Me", email: "me@example.test" }) { id }`,
      ),
  ]) {
    await expect(attempt()).rejects.toThrow('This token expires');
  }
  const shorter = await tokenFor(contractor, id, { expiresAt: inHours(23) });
  expect((await shorter.graphql('{ me { id } }')).me.id).toBe(id);
});

test("a PIN's session sets no PIN, links no host and manages no people", async () => {
  const tablet = await enrollTablet('counter');
  await tablet.submit('/auth/tablet/sign-in', { staffId: tablet.id, pin: '4821' });
  const redirectUri = 'https://host.example/';
  const { body } = await request(server.url)
    .post('/oauth/register')
    .send({ token_endpoint_auth_method: 'none', redirect_uris: [redirectUri] });
  const host = new PlainHost(server.url, { id: body.client_id, redirectUri });

  expect((await tablet.post('/auth/pin', { pin: '1111' })).status).toBe(403);
  expect((await tablet.post('/auth/tablet/enroll', { name: 'Mine' })).status).toBe(403);
  await expect(host.code(tablet, { resource: `${server.url}/mcp` })).rejects.toThrow(
    "A PIN isn't enough",
  );
  await expect(tablet.graphql('{ apiTokens { id } }')).rejects.toThrow('PERMISSION_DENIED');

  await tablet.submit('/auth/sign-in', { email: 'counter@example.test', password: PASSWORD });
  expect((await tablet.post('/auth/pin', { pin: '1111' })).status).toBe(204);
});

test('resetting a password takes the PIN away', async () => {
  const tablet = await enrollTablet('reset');
  await browser().submit('/auth/choose-password', {
    token: await invite(admin, tablet.id),
    password: 'a whole new password',
  });
  expect(
    (await tablet.post('/auth/tablet/sign-in', { staffId: tablet.id, pin: '4821' })).status,
  ).toBe(401);
});

test("a password's session on a tablet lasts one shift, stays in its shop and ends with the tablet", async () => {
  const tablet = await enrollTablet('stolen');
  await onboard(neighbour, 'manager', 'stolen@example.test');
  const enter = () =>
    tablet.submit('/auth/sign-in', { email: 'stolen@example.test', password: PASSWORD });

  await enter();
  expect((await tablet.session()).staff.shops).toMatchObject([{ name: 'Test Garage' }]);
  server.clock.offsetMs += 12 * HOUR;
  expect((await tablet.session()).staff).toBeNull();

  await enter();
  const { tablets } = await admin.graphql('{ tablets { id name } }');
  await change(
    'revokeTablet',
    tablets.find(({ name }) => name === 'stolen'),
  );
  expect((await tablet.session()).staff).toBeNull();
});

test("reactivating someone doesn't let their lost phone in through another shop", async () => {
  const member = await onboard(admin, 'technician', 'lost@example.test');
  await onboard(neighbour, 'technician', 'lost@example.test');
  const phone = browser();
  await phone.submit('/auth/sign-in', { email: 'lost@example.test', password: PASSWORD });
  const [, shop] = (await phone.session()).staff.shops;

  await change('deactivateStaffMember', member);
  await change('reactivateStaffMember', member);
  expect((await phone.post('/auth/switch-shop', { shopId: shop.id })).status).toBe(404);
});
