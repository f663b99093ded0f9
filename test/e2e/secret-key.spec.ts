import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { forgetSecrets } from '../../src/contexts/backups/index.js';
import { backUpBeforeUpgrade } from '../../src/platform/backup/before-upgrade.js';
import { Settings } from '../../src/platform/config/settings.js';
import { RELEASE, storageAtRelease } from '../released/release.js';
import { Actor } from '../support/actor.js';
import { finding, healthOf } from '../support/health.js';
import { startRealServer } from '../support/real-server.js';
import { ACCOUNT } from '../support/twilio.js';
import { withDatabase } from '../support/with-database.js';

// The first release's shop, which loses its key twice.
let storage, env, settings, keyFile;
beforeAll(async () => {
  storage = await storageAtRelease();
  env = { ...storage.env, BAYLINE_SECRET_KEY: '' };
  settings = new Settings('real', env);
  keyFile = join(settings.dataFolder, 'secret.key');
}, 240_000);
afterAll(() => storage.remove());

async function inShop(work) {
  const server = await startRealServer(env);
  return work(new Actor(server.url, RELEASE.token)).finally(() => server.stop());
}

const oauthStatus = async ({ url }) =>
  (await fetch(`${url}/.well-known/oauth-authorization-server`)).status;

test('data is not opened without its key, or with another, and no key is made', async () => {
  await expect(startRealServer(env)).rejects.toThrow(/secret\.key is missing.*forget-secrets/);
  expect(existsSync(keyFile)).toBe(false);
  await expect(startRealServer({ ...env, BAYLINE_SECRET_KEY: 'x'.repeat(32) })).rejects.toThrow(
    'BAYLINE_SECRET_KEY is another key',
  );
});

test('with its key, it is backed up and upgraded, and says when the key goes', async () => {
  mkdirSync(settings.dataFolder, { recursive: true });
  writeFileSync(keyFile, `${RELEASE.secretKey}\n`);
  // As from an earlier try at this upgrade, which the new copy replaces.
  await withDatabase(settings, (connection) => backUpBeforeUpgrade(connection, settings));
  await inShop(async (rosa) => {
    expect(readdirSync(settings.backupFolder)).toEqual([expect.stringMatching(/^before-upgrade-/)]);
    expect(await oauthStatus(rosa)).toBe(200);
    await rosa.graphql(
      `mutation ($input: TwilioAccountInput!) {
        setUpTwilio(input: $input) { repliesUrl }
        createSupplier(input: { name: "Summit", kind: http, apiUrl: "https://parts.example", apiKey: "k" }) { id }
      }`,
      { input: ACCOUNT },
    );
    expect(await healthOf(rosa, 'key')).toEqual(finding('good', 'keep a copy'));

    rmSync(keyFile);
    expect(await healthOf(rosa, 'key')).toEqual(finding('urgent', "won't start again"));
    await expect(forgetSecrets(settings)).rejects.toThrow('Stop it');
  });
  await expect(startRealServer(env)).rejects.toThrow('is missing');
});

test('giving the secrets up keeps every record, and what needs a key works again', async () => {
  const { copy } = await forgetSecrets(settings);
  expect(existsSync(copy)).toBe(true);
  await inShop(async (rosa) => {
    expect(await oauthStatus(rosa)).toBe(200);
    const { ledgerPublicKey, ...rest } = await rosa.graphql(
      '{ ledgerPublicKey verifyLedger { intact } twilio { accountSid } suppliers { name } }',
    );
    expect(ledgerPublicKey).not.toBe(RELEASE.records.ledgerKey);
    expect(rest).toEqual({
      verifyLedger: { intact: true },
      twilio: { accountSid: null },
      suppliers: [{ name: 'Lakeside Parts' }, { name: 'Summit' }],
    });
    expect((await healthOf(rosa, 'key')).state).toBe('good');
  });
  expect((await forgetSecrets(settings)).count).toBe(0);
});
