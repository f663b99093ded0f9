import request from 'supertest';
import { Authenticator } from '../../src/platform/access/authenticator.js';
import { OperatorCommands } from '../../src/platform/operator/operator-commands.js';
import { Actor } from '../support/actor.js';
import { BrowserClient, tokenIn } from '../support/browser-client.js';
import { startMailServer } from '../support/mail-server.js';
import { hire, invite, onboard, PASSWORD } from '../support/people.js';
import { startRealServer } from '../support/real-server.js';

const MINUTE = 60_000;
let server, mail, admin;
const browser = () => new BrowserClient(server.url);
const signIn = (email, password = PASSWORD) => browser().post('/auth/sign-in', { email, password });

beforeAll(async () => {
  mail = await startMailServer();
  server = await startRealServer(mail.env);
});
afterAll(async () => {
  await server.stop();
  await mail.stop();
});

test('the printed link sets up the first shop once, and survives a mistake', async () => {
  const owner = browser();
  const form = {
    token: tokenIn(server.greeting),
    shop: 'Cole Auto',
    timeZone: 'America/Chicago',
    adminEmail: 'dana@example.test',
    password: PASSWORD,
  };
  expect((await owner.session()).needsSetUp).toBe(true);
  expect((await owner.post('/auth/set-up', { ...form, token: 'link_other' })).status).toBe(404);
  expect((await owner.post('/auth/set-up', { ...form, timeZone: 'Mars/Base' })).status).toBe(400);

  const { headers } = await owner.post('/auth/set-up', form);
  expect(headers['set-cookie'][0]).toMatch(/HttpOnly; SameSite=Lax/);
  expect((await owner.graphql('{ me { roles spendingLimitCents shops { name } } }')).me).toEqual({
    roles: ['administrator'],
    spendingLimitCents: null,
    shops: [{ name: 'Cole Auto' }],
  });
  expect((await browser().post('/auth/set-up', form)).status).toBe(404);
});

describe('in a shop', () => {
  beforeAll(async () => {
    admin = await server.setUpShop();
  });

  test('an invitation arrives by email, works once, and is hidden from the outbox', async () => {
    const { id } = await hire(admin, 'technician', 'ira@example.test');
    await invite(admin, id);
    const token = tokenIn((await mail.take('ira@example.test')).text);
    expect(
      JSON.stringify(await admin.graphql('{ messages { items { subject body } } }')),
    ).not.toContain(token);

    expect(
      (await browser().post('/auth/choose-password', { token, password: 'short' })).status,
    ).toBe(400);
    const tries = await Promise.all(
      [1, 2, 3].map(() => browser().post('/auth/choose-password', { token, password: PASSWORD })),
    );
    expect(tries.map(({ status }) => status).sort()).toEqual([204, 404, 404]);
    expect((await signIn(' IRA@example.test')).status).toBe(204);
  });

  test('requests that arrive together are each answered as their own caller', async () => {
    const people = [await hire(admin, 'technician'), await hire(admin, 'manager')];
    const askers = Array.from({ length: 20 }, (_, index) => people[index % 2]);
    const answers = await Promise.all(askers.map((asker) => asker.graphql('{ me { id } }')));
    expect(answers.map(({ me }) => me.id)).toEqual(askers.map(({ id }) => id));
  });

  test('an invitation expires after a week', async () => {
    const token = await invite(admin, (await hire(admin, 'technician', 'late@example.test')).id);
    server.clock.offsetMs += 7 * 24 * 60 * MINUTE;
    expect(
      (await browser().post('/auth/choose-password', { token, password: PASSWORD })).status,
    ).toBe(404);
  });

  test('wrong passwords are slowed, alike for an account that exists and one that does not', async () => {
    await onboard(admin, 'technician', 'slow@example.test');
    const guess = async (email) => {
      const replies = await Promise.all(Array.from({ length: 8 }, () => signIn(email, 'wrong')));
      return replies.map(({ status, body }) => `${status} ${body.error.message}`).sort();
    };
    const replies = await guess('slow@example.test');
    expect(replies.filter((reply) => reply.startsWith('401'))).toHaveLength(5);
    expect(await guess('nobody@example.test')).toEqual(replies);

    expect((await signIn('slow@example.test')).status).toBe(429);
    server.clock.offsetMs += MINUTE;
    expect((await signIn('slow@example.test')).status).toBe(204);
  });

  test('a reset by email signs out whoever had the old password', async () => {
    const old = await onboard(admin, 'technician', 'rae@example.test');
    await mail.take('rae@example.test');
    await browser().submit('/auth/forgot-password', { email: 'unknown@example.test' });
    await browser().submit('/auth/forgot-password', { email: 'rae@example.test' });
    const token = tokenIn((await mail.take('rae@example.test')).text);
    await browser().submit('/auth/choose-password', { token, password: 'a whole new password' });

    expect((await old.session()).staff).toBeNull();
    expect((await signIn('rae@example.test')).status).toBe(401);
    expect((await signIn('rae@example.test', 'a whole new password')).status).toBe(204);
  });

  test("the operator's reset command gives a link", async () => {
    const { data } = await server.app
      .get(OperatorCommands)
      .run('reset-password', { email: 'owner@example.test' });
    await browser().submit('/auth/choose-password', {
      token: tokenIn(data[0].url),
      password: PASSWORD,
    });
    expect((await signIn('owner@example.test')).status).toBe(204);
  });

  test('changing a password needs the old one', async () => {
    const lee = await onboard(admin, 'technician', 'lee@example.test');
    const newPassword = 'another long password';
    expect(
      (await lee.post('/auth/change-password', { password: 'wrong', newPassword })).status,
    ).toBe(400);
    await lee.submit('/auth/change-password', { password: PASSWORD, newPassword });
    expect((await lee.session()).staff.id).toBe(lee.id);
    expect((await signIn('lee@example.test', newPassword)).status).toBe(204);
  });

  test("one person switches between shops, but a shop can't use their address to enter another", async () => {
    const second = await server.setUpShop({ shop: 'Second Garage' });
    const third = await server.setUpShop({ shop: 'Third Garage' });
    const first = await onboard(admin, 'manager', 'both@example.test');
    await onboard(second, 'technician', 'both@example.test');
    const other = await onboard(
      third,
      'technician',
      'both@example.test',
      'chosen by the third shop',
    );

    const person = browser();
    await person.submit('/auth/sign-in', { email: 'both@example.test', password: PASSWORD });
    const { shops } = (await person.session()).staff;
    expect(shops.map(({ name }) => name)).toEqual(['Second Garage', 'Test Garage']);
    await person.submit('/auth/switch-shop', { shopId: shops[1].id });
    expect((await person.graphql('{ me { id roles } }')).me).toEqual({
      id: first.id,
      roles: ['manager'],
    });
    expect((await other.post('/auth/switch-shop', { shopId: shops[1].id })).status).toBe(404);
  });

  test('a cookie needs the CSRF token and our own origin, on a WebSocket upgrade too', async () => {
    await onboard(admin, 'technician', 'csrf@example.test');
    const [cookie] = (await signIn('csrf@example.test')).headers['set-cookie'][0].split(';');
    const { csrfToken } = (await request(server.url).get('/auth/session').set({ cookie })).body
      .staff;
    const ask = (headers) =>
      request(server.url)
        .post('/graphql')
        .set({ cookie, ...headers })
        .send({ query: '{ me { id } }' });
    await ask({}).expect(403);
    await ask({ 'x-csrf-token': csrfToken, origin: 'http://127.0.0.1:1' }).expect(403);
    await ask({ 'x-csrf-token': csrfToken }).expect(200);

    const upgrade = (origin) =>
      server.app.get(Authenticator).authenticate({
        method: 'GET',
        url: '/graphql',
        headers: { cookie, origin, upgrade: 'websocket' },
      });
    await expect(upgrade(server.url)).resolves.toMatchObject({ kind: 'staff' });
    await expect(upgrade('http://127.0.0.1:1')).rejects.toThrow('own pages');
    await expect(upgrade(undefined)).rejects.toThrow('own pages');
  });

  test('a page token opens only its MCP endpoint, for ten minutes or until sign-out', async () => {
    const page = await onboard(admin, 'service_advisor', 'page@example.test');
    const tools = async () => new Actor(server.url, (await page.submit('/auth/page-token')).token);
    const first = await tools();
    expect(await first.toolNames()).toContain('create_customer');
    expect((await first.graphqlRefusal('{ me { id } }')).code).toBe('UNAUTHENTICATED');
    await expect(new Actor(server.url, 'page_AAAA').connect()).rejects.toMatchObject({ code: 401 });

    server.clock.offsetMs += 10 * MINUTE;
    await expect(first.toolNames()).rejects.toMatchObject({ code: 401 });
    const second = await tools();
    await page.submit('/auth/sign-out');
    await expect(second.connect()).rejects.toMatchObject({ code: 401 });
  });

  test('a PIN switches people on an enrolled tablet, and nowhere else', async () => {
    const tech = await onboard(admin, 'technician', 'pin@example.test');
    await tech.submit('/auth/pin', { pin: '4821' });
    const pin = (device, digits) =>
      device.post('/auth/tablet/sign-in', { staffId: tech.id, pin: digits });
    expect((await pin(browser(), '4821')).status).toBe(401);

    const tablet = await onboard(admin, 'administrator', 'enroll@example.test');
    await tablet.submit('/auth/tablet/enroll', { name: 'Bay 2' });
    expect(await tablet.session()).toMatchObject({ staff: null, tablet: { name: 'Bay 2' } });
    expect((await tablet.get('/auth/tablet')).body.people).toEqual([
      { id: tech.id, name: 'The technician' },
    ]);
    for (let tries = 0; tries < 5; tries++) expect((await pin(tablet, '0000')).status).toBe(401);
    expect((await pin(tablet, '4821')).status).toBe(429);
    server.clock.offsetMs += MINUTE;
    await pin(tablet, '4821');
    expect((await tablet.session()).staff.id).toBe(tech.id);

    const { tablets } = await admin.graphql('{ tablets { id } }');
    await admin.graphql('mutation ($id: ID!) { revokeTablet(id: $id) { id } }', tablets[0]);
    expect(await tablet.session()).toMatchObject({ staff: null, tablet: null });
  });

  test("people see and end their own sessions, and an administrator anyone's", async () => {
    const one = await onboard(admin, 'technician', 'one@example.test');
    const two = await onboard(admin, 'technician', 'two@example.test');
    const { items } = (await one.graphql('{ sessions { items { id current } } }')).sessions;
    expect(items).toEqual([{ id: expect.any(String), current: true }]);

    const revoke = 'mutation ($id: ID!) { revokeSession(id: $id) }';
    await expect(two.graphql(revoke, items[0])).rejects.toThrow('NOT_FOUND');
    await admin.graphql(revoke, items[0]);
    expect((await one.session()).staff).toBeNull();
  });
});
