import { generateKeyPairSync, sign } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Connection } from '../../src/platform/database/connection.js';
import { canonicalJson } from '../../src/platform/secrets/digests.js';
import { installBayline } from '../support/bayline-process.js';
import { startDemoServer } from '../support/demo-server.js';
import { OVERDUE_GOAL, settled } from '../support/runs.js';

let demo, manager, bayline;
beforeAll(async () => {
  [demo, bayline] = await Promise.all([startDemoServer(), installBayline()]);
  manager = demo.manager;
});
afterAll(() => Promise.all([demo.stop(), bayline.remove()]));

const exported = async () =>
  (
    await (
      await fetch(`${demo.url}/files/ledger.jsonl`, {
        headers: { authorization: 'Bearer demo-manager' },
      })
    ).text()
  )
    .trim()
    .split('\n');
const tamper = (sql) =>
  demo.app.get(Connection).run(`SET LOCAL session_replication_role = replica; ${sql}`);
const THE_SHOP = `"shopId" = (SELECT id FROM "Shop" WHERE name LIKE 'Northgate%')`;

function saved(name, lines) {
  const path = join(bayline.folder, name);
  writeFileSync(path, lines.join('\n'));
  return path;
}

describe('the lived-in demo', () => {
  it('has overdue work to rank, and figures that agree with its reports', async () => {
    const { result } = await settled(
      manager,
      await manager.call('start_workflow', { goal: OVERDUE_GOAL }),
    );
    expect([...new Set(result.rankedItems.map(({ source }) => source))]).toEqual(
      expect.arrayContaining(['estimate', 'invoice', 'manual']),
    );
    const { value } = await manager.call('query_metrics', { metric: 'sales' });
    expect(value).toBeGreaterThan(0);
    expect(value).toBe((await manager.call('get_sales_insights')).current.salesCents);
  });

  it('gives different reports for different goals, each sentence from the bulletin that it cites', async () => {
    const { documents } = await manager.graphql('{ documents { title text } }');
    const reports = [];
    for (const goal of [
      'brief me on the charging system bulletins',
      'what do we know about brake noise',
    ]) {
      reports.push(
        (await settled(manager, await manager.call('submit_mission', { goal }))).result.points,
      );
    }
    for (const { text, source } of reports.flat())
      expect(documents.find(({ title }) => title === source).text).toContain(text);
    expect(reports[0][0].text).toMatch(/charg/i);
    expect(reports[1][0].source).toMatch(/brake/i);
    expect(
      reports[0].filter((point) => reports[1].some(({ text }) => text === point.text)),
    ).toEqual([]);
  });

  it('passes the compliance audit', async () => {
    expect(
      (await manager.call('verify_compliance_audit')).rules.flatMap(({ violations }) => violations),
    ).toEqual([]);
  });
});

describe('bayline ledger verify', () => {
  it('accepts an export, and names the place of each kind of damage', async () => {
    const lines = await exported();
    const { ledgerPublicKey } = await manager.graphql('{ ledgerPublicKey }');
    expect(
      await bayline.run(['ledger', 'verify', saved('whole', lines), `--key=${ledgerPublicKey}`]),
    ).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Intact/) });

    for (const [damaged, fault] of [
      [lines.with(5, lines[5].replace('"action":"', '"action":"x')), 'Entry 5 was changed.'],
      [
        lines.with(6, lines[6].replace('"summary":"', '"summary":"x')),
        'Entry 6 has details that were changed.',
      ],
      [lines.toSpliced(7, 1), 'Entry 7 is missing.'],
      [lines.with(8, lines[9]).with(9, lines[8]), 'Entry 8 is missing.'],
      [[...lines.slice(0, 10), lines.at(-1)], 'Entry 10 and all after it are missing.'],
      [lines.slice(0, 10), 'The file ends after entry 9, with no checkpoint.'],
      [
        lines.with(-1, lines.at(-1).replace('"at":"2', '"at":"1')),
        "The checkpoint's signature is wrong.",
      ],
    ]) {
      expect(await bayline.run(['ledger', 'verify', saved('damaged', damaged)])).toMatchObject({
        code: 1,
        stderr: `${fault}\n`,
      });
    }
  });

  it('says that the signer is unknown when it is given no key, and prints the fingerprint', async () => {
    const lines = await exported();
    const { checkpoint } = JSON.parse(lines.at(-1));
    const forger = generateKeyPairSync('ed25519');
    const seal = {
      checkpoint,
      publicKey: forger.publicKey.export({ format: 'jwk' }).x,
      signature: sign(null, Buffer.from(canonicalJson(checkpoint)), forger.privateKey).toString(
        'base64url',
      ),
    };
    const forged = saved('forged', lines.with(-1, JSON.stringify(seal)));
    const { ledgerKeyFingerprint } = await manager.graphql('{ ledgerKeyFingerprint }');

    const { stdout } = await bayline.run(['ledger', 'verify', forged]);
    expect(stdout).toMatch(/the signer is unknown.*fingerprint is SHA256:/s);
    expect(stdout).not.toContain(ledgerKeyFingerprint);
    const honest = await bayline.run(['ledger', 'verify', saved('honest', lines), '--json']);
    expect(JSON.parse(honest.stdout)).toMatchObject({
      signer: 'unknown',
      fingerprint: ledgerKeyFingerprint,
    });
  });

  it('finds a tail that was cut from the database after a checkpoint', async () => {
    const earlier = await exported();
    const { sequence, hash } = JSON.parse(earlier.at(-4));
    await tamper(
      `DELETE FROM "LedgerPayload" WHERE ${THE_SHOP} AND sequence > ${sequence}; DELETE FROM "LedgerEntry" WHERE ${THE_SHOP} AND sequence > ${sequence}; UPDATE "LedgerHead" SET sequence = ${sequence}, hash = '${hash}' WHERE ${THE_SHOP}`,
    );
    const { stderr } = await bayline.run([
      'ledger',
      'verify',
      saved('later', await exported()),
      '--since',
      saved('earlier', earlier),
    ]);
    expect(stderr).toBe(`Entry ${sequence + 1} and all after it are missing.\n`);
  });
});

it('fails the compliance audit on bad data, and lists the records', async () => {
  await tamper(`
    UPDATE "JobConsent" SET state = 'declined' WHERE "workOrderId" = (SELECT "workOrderId" FROM "PurchaseOrder" WHERE ${THE_SHOP} AND number = 'PO-1');
    UPDATE "Invoice" SET "totalCents" = "totalCents" + 500, "laborCents" = "laborCents" + 500, "subtotalCents" = "subtotalCents" + 500 WHERE ${THE_SHOP} AND number = '5002';
    DELETE FROM "Invoice" WHERE ${THE_SHOP} AND number = '5003';
    UPDATE "LedgerPayload" SET content = '{"details": {"phone": "+14155550101", "state": "stopped"}}' WHERE ${THE_SHOP} AND sequence = 3;
    UPDATE "LedgerEntry" SET action = 'customer.text_consent' WHERE ${THE_SHOP} AND sequence = 3;
    UPDATE "Message" SET channel = 'sms', address = '+14155550101', status = 'sent', "createdAt" = '2027-04-01T20:00Z' WHERE id = (SELECT id FROM "Message" WHERE ${THE_SHOP} LIMIT 1)`);
  const { data, speech } = await manager.attempt('verify_compliance_audit');
  expect(speech).toMatch(/^The audit failed on 5 of 5 rules/);
  expect(data.rules.map(({ violations }) => violations)).toEqual([
    ['Entry 3 was changed.'],
    [expect.stringMatching(/^PO-1 bought/)],
    [expect.stringMatching(/^Invoice 5002 is for/)],
    ['Invoice 5003 is missing.'],
    ['A text went to +14155550101 on 2027-04-01, after STOP.'],
  ]);
});
