import { restoreBackup } from '../../src/platform/backup/restore.js';
import { RELEASE, storageWithReleasedKey } from '../released/release.js';
import { Actor } from '../support/actor.js';
import { finishAnHour } from '../support/counter-steps.js';
import { hire } from '../support/people.js';
import { startRealServer } from '../support/real-server.js';

const CONFIRM = 'mutation ($next: Int!) { confirmNextInvoiceNumber(next: $next) { next } }';

// The backup's last invoice is 5003. Each test goes on from the one before.
let storage;
beforeAll(async () => (storage = await storageWithReleasedKey('real')));
afterAll(() => storage.remove());

const restore = (options?) => restoreBackup(storage.settings, RELEASE.backup, true, options);

async function inShop(work) {
  const server = await startRealServer(storage.env);
  return work(new Actor(server.url, RELEASE.token)).finally(() => server.stop());
}

async function finishedJob(rosa) {
  const { id, workOrderNumber } = await rosa.call('create_work_order', {
    asset: 'IMA-204',
    complaint: 'A squeak',
  });
  await finishAnHour(rosa, id);
  return workOrderNumber;
}

async function invoice(rosa, workOrder) {
  await rosa.callAndConfirm('issue_invoice', { workOrder });
  return (await rosa.call('get_invoice', { workOrder })).number;
}

async function expectUnbrokenNumbers(rosa) {
  const { rules } = await rosa.call('verify_compliance_audit');
  expect(rules).toContainEqual(
    expect.objectContaining({ rule: 'invoice_numbers_unbroken', violations: [] }),
  );
}

let lostJob;

test('on a new machine, invoicing waits until a manager gives the next number', async () => {
  await restore();
  // The second restore replaces data that knows no more than the backup does.
  await restore();
  await inShop(async (rosa) => {
    const workOrder = await finishedJob(rosa);
    lostJob = workOrder;
    expect((await rosa.refusal('issue_invoice', { workOrder })).message).toContain(
      'must confirm the next invoice number',
    );
    const advisor = await hire(rosa, 'service_advisor');
    expect(await advisor.graphql('{ invoiceNumbering { next inDoubt } }')).toEqual({
      invoiceNumbering: { next: 5004, inDoubt: true },
    });
    expect((await advisor.graphqlRefusal(CONFIRM, { next: 5010 })).code).toBe('PERMISSION_DENIED');
    for (const next of [5003, 50_100_000])
      expect((await rosa.graphqlRefusal(CONFIRM, { next })).message).toContain('from 5004');

    await rosa.graphql(CONFIRM, { next: 5010 });
    expect(await invoice(rosa, workOrder)).toBe('5010');
    expect((await rosa.graphqlRefusal(CONFIRM, { next: 5020 })).message).toContain('nothing to');
    await expectUnbrokenNumbers(rosa);
  });
});

test('over the shop as it stands, every number carries on, even through two restores', async () => {
  await restore();
  await restore();
  await inShop(async (rosa) => {
    const workOrder = await finishedJob(rosa);
    expect(Number(workOrder)).toBe(Number(lostJob) + 1);
    expect(await invoice(rosa, workOrder)).toBe('5011');
    await expectUnbrokenNumbers(rosa);
  });
});

test('a move, with nothing issued since its backup, goes straight on', async () => {
  await storage.remove();
  storage = await storageWithReleasedKey('real');
  await restore({ isLatest: true });
  await inShop(async (rosa) => expect(await invoice(rosa, await finishedJob(rosa))).toBe('5004'));
});
