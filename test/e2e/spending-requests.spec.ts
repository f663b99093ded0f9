import { ConfirmationsService } from '../../src/contexts/confirmations/index.js';
import { ApiTokensService } from '../../src/contexts/identity/index.js';
import { Database, DomainError } from '../../src/platform/index.js';
import { hire } from '../support/people.js';
import { startRealServer } from '../support/real-server.js';

const FIELDS = '{ id status outcome decidedBy canDecide }';
const APPROVE = `mutation ($id: ID!) { approveSpendingRequest(id: $id) ${FIELDS} }`;
const DECLINE = `mutation ($id: ID!) { declineSpendingRequest(id: $id, reason: "Use the rebuilt one.") ${FIELDS} }`;

let server, admin, tech, advisor, manager, purchases, priceMoved;

/** A kind of purchase, registered as any context registers one, whose effects the tests can count. */
const purchase = {
  name: 'test-purchase',
  permission: 'orders:place',
  carryOut: (caller, _plan, consume) =>
    server.app.get(Database).transact(caller, async (tx) => {
      await consume(tx);
      if (priceMoved) throw new DomainError('OFFER_CHANGED', 'The price went up.');
      purchases++;
      return { summary: 'Ordered the engine.' };
    }),
};

const inboxOf = async (actor) =>
  (await actor.graphql(`{ spendingRequests(waiting: true) { items ${FIELDS} } }`)).spendingRequests
    .items;
const heard = async () => (await tech.attempt('list_my_spending_requests')).speech;

async function askFor(spendCents) {
  const caller = await server.app.get(ApiTokensService).callerOf(tech.token);
  const { confirmationToken } = await server.app
    .get(Database)
    .transact(caller, (tx) =>
      server.app
        .get(ConfirmationsService)
        .prepare(tx, purchase, { plan: {}, summary: 'Order an engine.', spendCents }),
    );
  const { confirmTransaction } = await tech.graphql(
    'mutation ($confirmationToken: String!) { confirmTransaction(confirmationToken: $confirmationToken) { awaitingApproval } }',
    { confirmationToken },
  );
  expect([confirmTransaction.awaitingApproval, purchases]).toEqual([true, 0]);
  return { ...(await inboxOf(tech))[0], confirmationToken };
}

beforeAll(async () => {
  server = await startRealServer();
  server.app.get(ConfirmationsService).register(purchase);
});
beforeEach(async () => {
  [purchases, priceMoved] = [0, false];
  admin = await server.setUpShop();
  tech = await hire(admin, 'technician');
  advisor = await hire(admin, 'service_advisor');
  manager = await hire(admin, 'manager');
});
afterAll(() => server.stop());

test('only someone whose limit covers it sees and approves it, and the asker hears', async () => {
  const request = await askFor(300_000);
  expect(request.canDecide).toBe(false);
  expect(await heard()).toBe('Your $3,000.00 request is still waiting for approval.');
  expect(await inboxOf(advisor)).toEqual([]);
  for (const actor of [tech, advisor])
    expect((await actor.graphqlRefusal(APPROVE, request)).code).toBe('PERMISSION_DENIED');
  expect((await (await server.setUpShop()).graphqlRefusal(APPROVE, request)).code).toBe(
    'NOT_FOUND',
  );

  expect(await inboxOf(manager)).toMatchObject([{ id: request.id, canDecide: true }]);
  await manager.graphql(APPROVE, request);
  expect(purchases).toBe(1);
  expect(await heard()).toBe(
    'Your $3,000.00 request was approved by The manager. Ordered the engine.',
  );
});

test('approved by many at once, it is bought once', async () => {
  const request = await askFor(60_000);
  const replies = await Promise.all(
    [advisor, manager, admin, advisor, manager].map((actor) =>
      actor.attemptGraphql(APPROVE, request),
    ),
  );
  expect(replies.filter(({ errors }) => !errors)).toHaveLength(1);
  expect(purchases).toBe(1);
  expect(await heard()).toContain('Ordered the engine.');
});

test('a plan that fails its recheck buys nothing, and can then be declined', async () => {
  const request = await askFor(60_000);
  priceMoved = true;
  expect((await advisor.graphqlRefusal(APPROVE, request)).code).toBe('OFFER_CHANGED');
  expect(await heard()).toContain(
    "couldn't go through when The service_advisor approved it. The price went up.",
  );

  await manager.graphql(DECLINE, request);
  expect(await heard()).toBe(
    'Your $600.00 request was declined by The manager. Use the rebuilt one.',
  );
  priceMoved = false;
  expect((await manager.graphqlRefusal(APPROVE, request)).code).toBe('CONFIRMATION_INVALID');
  expect(purchases).toBe(0);
});

test("it can't be approved after a day, after its asker cancels, or after they have left", async () => {
  const stale = await askFor(60_000);
  server.clock.offsetMs += 24 * 60 * 60_000;
  expect((await manager.graphqlRefusal(APPROVE, stale)).code).toBe('CONFIRMATION_EXPIRED');
  expect(await heard()).toContain('expired, so nothing was bought');

  const dropped = await askFor(60_000);
  await tech.graphql(
    'mutation ($confirmationToken: String!) { cancelTransaction(confirmationToken: $confirmationToken) { summary } }',
    dropped,
  );
  expect((await manager.graphqlRefusal(APPROVE, dropped)).code).toBe('CONFIRMATION_INVALID');

  const orphan = await askFor(60_000);
  await admin.graphql('mutation ($id: ID!) { deactivateStaffMember(id: $id) { id } }', {
    id: tech.id,
  });
  expect((await manager.graphqlRefusal(APPROVE, orphan)).code).toBe('INVALID_STATE');
  expect(purchases).toBe(0);
});
