import request from 'supertest';
import { ApiTokensService, StaffService } from '../../src/contexts/identity/index.js';
import { ShopsService } from '../../src/contexts/shops/index.js';
import { Actor } from '../support/actor.js';
import { eventually } from '../support/eventually.js';
import { startMailServer } from '../support/mail-server.js';
import { hire, invite, tokenFor } from '../support/people.js';
import { startRealServer } from '../support/real-server.js';

const DAY = 24 * 60 * 60_000;
const GRANT = 'mutation ($input: GrantRoleInput!) { grantRole(input: $input) { roles } }';
const REVOKE = 'mutation ($input: RevokeRoleInput!) { revokeRole(input: $input) { roles } }';
const DEACTIVATE = 'mutation ($id: ID!) { deactivateStaffMember(id: $id) { active } }';

let server, mail, admin;
const me = async (actor) => (await actor.graphql('{ me { id roles spendingLimitCents } }')).me;
const refusalOfMe = async (actor) => (await actor.graphqlRefusal('{ me { id } }')).code;
const inDays = (days) => new Date(server.clock.now().getTime() + days * DAY).toISOString();

beforeAll(async () => {
  mail = await startMailServer();
  server = await startRealServer(mail.env);
});
beforeEach(async () => {
  admin = await server.setUpShop();
});
afterAll(async () => {
  await server.stop();
  await mail.stop();
});

describe('roles', () => {
  test('a grant holds from the next request until its end date', async () => {
    const tech = await hire(admin, 'technician');
    await admin.graphql(GRANT, {
      input: { staffId: tech.id, role: 'service_advisor', endsAt: inDays(1) },
    });
    await tech.call('create_customer', { name: 'Sam' });
    server.clock.offsetMs += DAY;
    expect((await tech.refusal('create_customer', { name: 'Sam' })).code).toBe('PERMISSION_DENIED');
    const { ledgerEntries } = await admin.graphql('{ ledgerEntries { items { action } } }');
    expect(ledgerEntries.items).toContainEqual({ action: 'role.granted' });
  });

  test("the last administrator can't give up the role, end it or leave", async () => {
    const { id } = await me(admin);
    const input = { staffId: id, role: 'administrator' };
    expect((await admin.graphqlRefusal(REVOKE, { input })).code).toBe('INVALID_STATE');
    expect(
      (await admin.graphqlRefusal(GRANT, { input: { ...input, endsAt: inDays(1) } })).code,
    ).toBe('INVALID_STATE');
    expect((await admin.graphqlRefusal(DEACTIVATE, { id })).code).toBe('INVALID_STATE');
  });

  test('of two administrators who remove each other at once, one remains', async () => {
    const other = await hire(admin, 'administrator');
    const { id } = await me(admin);
    const replies = await Promise.all([
      admin.attemptGraphql(REVOKE, { input: { staffId: other.id, role: 'administrator' } }),
      other.attemptGraphql(REVOKE, { input: { staffId: id, role: 'administrator' } }),
    ]);
    expect(replies.filter(({ errors }) => !errors)).toHaveLength(1);
  });

  test("a stand-in administrator can't outlast their own grant", async () => {
    const standIn = await hire(admin, 'manager');
    const input = { staffId: standIn.id, role: 'administrator' };
    await admin.graphql(GRANT, { input: { ...input, endsAt: inDays(7) } });
    const { id: owner } = await me(admin);

    expect((await standIn.graphqlRefusal(GRANT, { input })).code).toBe('PERMISSION_DENIED');
    await expect(hire(standIn, 'administrator')).rejects.toThrow('PERMISSION_DENIED');
    await expect(tokenFor(standIn, owner)).rejects.toThrow('PERMISSION_DENIED');
    await expect(invite(standIn, owner)).rejects.toThrow('PERMISSION_DENIED');
    expect((await me(await hire(standIn, 'technician'))).roles).toEqual(['technician']);
  });

  test('a spending limit changes at once', async () => {
    const tech = await hire(admin, 'technician');
    await admin.graphql(
      'mutation { setSpendingLimit(input: { role: technician, limitCents: 1000 }) { role } }',
    );
    expect((await me(tech)).spendingLimitCents).toBe(1000);
  });

  test("a deactivated person's tokens stay dead after they return", async () => {
    const tech = await hire(admin, 'technician');
    await admin.graphql(DEACTIVATE, { id: tech.id });
    expect(await refusalOfMe(tech)).toBe('UNAUTHENTICATED');
    await admin.graphql('mutation ($id: ID!) { reactivateStaffMember(id: $id) { active } }', {
      id: tech.id,
    });
    expect(await refusalOfMe(tech)).toBe('UNAUTHENTICATED');
  });

  test('a header or an argument that names a role grants nothing', async () => {
    const tech = await hire(admin, 'technician');
    const { body } = await request(server.url)
      .post('/graphql?role=administrator')
      .auth(tech.token, { type: 'bearer' })
      .set({ 'x-role': 'administrator', 'x-user-id': (await me(admin)).id })
      .send({ query: '{ apiTokens { id } }' });
    expect(body.errors[0].extensions.code).toBe('PERMISSION_DENIED');
    expect((await tech.refusal('create_customer', { name: 'Sam', role: 'manager' })).code).toBe(
      'PERMISSION_DENIED',
    );
  });
});

describe('API tokens', () => {
  test('one for reading lists and runs only reads', async () => {
    const reader = await tokenFor(admin, (await me(admin)).id, { readOnly: true });
    const { tools } = await (await reader.connect()).listTools();
    expect(new Set(tools.map(({ annotations }) => annotations.readOnlyHint))).toEqual(
      new Set([true]),
    );
    await reader.call('list_my_spending_requests');
    expect((await reader.refusal('create_customer', { name: 'Sam' })).code).toBe(
      'PERMISSION_DENIED',
    );
    await expect(tokenFor(reader, (await me(reader)).id)).rejects.toThrow('PERMISSION_DENIED');
  });

  test('one for a toolset has only those tools, and no GraphQL', async () => {
    const floor = await tokenFor(admin, (await me(admin)).id, { toolsets: ['floor'] });
    expect(await floor.toolNames()).toEqual(await admin.again('/mcp?toolsets=floor').toolNames());
    expect((await floor.refusal('create_customer', { name: 'Sam' })).code).toBe(
      'PERMISSION_DENIED',
    );
    expect(await refusalOfMe(floor)).toBe('PERMISSION_DENIED');
  });

  test('one expires, and another is revoked', async () => {
    const { id } = await me(admin);
    const [brief, lasting] = [
      await tokenFor(admin, id, { expiresAt: inDays(1) }),
      await tokenFor(admin, id),
    ];
    await me(brief);
    server.clock.offsetMs += DAY;
    expect(await refusalOfMe(brief)).toBe('UNAUTHENTICATED');

    const { apiTokens } = await lasting.graphql('{ apiTokens { id } }');
    await admin.graphql('mutation ($id: ID!) { revokeApiToken(id: $id) { id } }', apiTokens[0]);
    expect(await refusalOfMe(lasting)).toBe('UNAUTHENTICATED');
  });

  test("a demo token is refused under serve, even when the database holds the demo's shop", async () => {
    await server.app
      .get(ShopsService)
      .create({ name: 'Demo', timeZone: 'UTC', isDemo: true }, async (tx) => {
        const { id } = await server.app
          .get(StaffService)
          .create(tx, { name: 'Demo', roles: ['administrator'] });
        await server.app.get(ApiTokensService).issue(tx, { staffId: id }, 'Demo', 'demo-admin');
      });
    expect(await refusalOfMe(new Actor(server.url, 'demo-admin'))).toBe('UNAUTHENTICATED');
  });
});

describe('email', () => {
  async function inviteAndWatch(address, isReady) {
    await invite(admin, (await hire(admin, 'technician', address)).id);
    return watch(isReady);
  }
  function watch(isReady) {
    return eventually(async () => {
      const [message] = (await admin.graphql('{ messages { items { status problem } } }')).messages
        .items;
      expect(isReady(message)).toBeTruthy();
      return message;
    });
  }
  const emailState = async () =>
    (await admin.graphql('{ integrations { name state } }')).integrations.find(
      ({ name }) => name === 'email',
    ).state;

  test('a message that is put off stays queued, and is sent once on a later try', async () => {
    mail.replies.set('busy@example.test', [451]);
    expect(await inviteAndWatch('busy@example.test', ({ problem }) => problem)).toEqual({
      status: 'queued',
      problem: 'the mail server put it off with reply 451',
    });
    expect(await emailState()).toBe('failing');
    expect(await watch(({ status }) => status !== 'queued')).toEqual({
      status: 'sent',
      problem: null,
    });
    expect(
      mail.inbox.filter(({ recipients }) => recipients.includes('busy@example.test')),
    ).toHaveLength(1);
    expect(await emailState()).toBe('working');
  });

  test('a refused message has failed, and says why', async () => {
    mail.replies.set('gone@example.test', [550]);
    expect(await inviteAndWatch('gone@example.test', ({ status }) => status !== 'queued')).toEqual({
      status: 'failed',
      problem: 'the mail server refused it with reply 550',
    });
  });

  test("a line break in the shop's name adds no header", async () => {
    admin = await server.setUpShop({ shop: 'Cole\r\nBcc: spy@example.test' });
    await invite(admin, (await hire(admin, 'technician', 'new@example.test')).id);
    const { recipients, headers } = await mail.take('new@example.test');
    expect(recipients).toEqual(['new@example.test']);
    expect(headers.has('bcc')).toBe(false);
  });

  test('the test sends a real message to whoever asks', async () => {
    expect(await emailState()).toBe('untested');
    await admin.graphql('mutation { testIntegration(name: "email") { state } }');
    expect((await mail.take('owner@example.test')).subject).toBe('A test from Bayline');
    expect(await emailState()).toBe('working');
  });
});
