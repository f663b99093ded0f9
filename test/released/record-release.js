// Records what a release promises: `node test/released/record-release.js BUILT_CHECKOUT`.
// It writes a folder named for that release's version, which is committed and never changed.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { newFolder, runBayline, startProcess } from '../support/built-server.js';
import { liveInShop, TIME_ZONE } from './live-in-shop.js';
import { readRecords } from './records.js';
import { listTools, namesOf } from './tool-names.js';

const checkout = resolve(process.argv[2]);
const { version } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
const folder = join(import.meta.dirname, version);
const env = {
  PORT: process.env.PORT ?? '4300',
  BAYLINE_DATA_DIR: newFolder(),
  BAYLINE_SECRET_KEY: 'the key of an invented shop, for tests only',
  BAYLINE_RATE_LIMIT: '0',
};

function save(name, value) {
  writeFileSync(join(folder, name), `${JSON.stringify(value, null, 2)}\n`);
}

async function recordShop() {
  const server = await startProcess(env);
  const options = ['--time-zone', TIME_ZONE, '--admin-email', 'rosa@example.test', '--json'];
  const { token } = JSON.parse(
    await runBayline(['setup', '--shop', "Rosa's Garage", ...options], env),
  );
  await liveInShop(server.url, token);
  save('records.json', await readRecords(server.url, token));
  save('credentials.json', { token, secretKey: env.BAYLINE_SECRET_KEY });
  await runBayline(['backup', join(folder, 'shop.bayline')], env);
  await server.stop();
}

async function recordNames() {
  const demo = await startProcess(env, ['dist/src/main.js', 'demo']);
  save('tools.json', namesOf(await listTools(demo.url, 'demo')));
  copyFileSync('schema.graphql', join(folder, 'schema.graphql'));
  await demo.stop();
}

mkdirSync(folder);
process.chdir(checkout);
await recordShop();
await recordNames();
rmSync(env.BAYLINE_DATA_DIR, { recursive: true });
process.exit();
