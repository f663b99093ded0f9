import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  callTool,
  newFolder,
  runBayline,
  setUpShop,
  startProcess,
} from '../support/built-server.js';
import { SURNAMES_SQL, TASKS, timeTask } from './growth.js';
import { FIRST_NUMBER, historySql } from './history.js';
import { median, rightAnswersASecond, timed } from './load.js';
import { opener } from './server.js';

const SIZES = [10_000, 100_000];
const ROUNDS = 11;
const LOAD_MS = 8_000;

/** Gives some of its customers' surnames. */
async function writeHistory(folder, jobs) {
  const { EmbeddedConnection } =
    await import('../../dist/src/platform/database/embedded-connection.js');
  const connection = await EmbeddedConnection.open(join(folder, 'real'));
  try {
    await connection.run(historySql(jobs));
    await connection.run('VACUUM ANALYZE');
    return (await connection.run(SURNAMES_SQL)).map(({ surname }) => surname);
  } finally {
    await connection.close();
  }
}

async function measureShopOf(jobs) {
  const env = {
    PORT: process.env.PORT ?? '4180',
    BAYLINE_DATA_DIR: newFolder(),
    BAYLINE_RATE_LIMIT: '0',
    BAYLINE_NIGHTLY_BACKUPS: '0',
  };
  const token = await setUpShop(env);
  const surnames = await writeHistory(env.BAYLINE_DATA_DIR, jobs);
  const shop = { ...(await startProcess(env)), token, surnames };
  console.log(`Embedded, with ${jobs} work orders: starts in ${shop.startSeconds.toFixed(1)} s`);

  for (const name of Object.keys(TASKS)) {
    const times = [];
    while (times.length < ROUNDS) times.push(await timeTask(name, shop, times.length));
    console.log(`  ${name}: ${median(times).toFixed(0)} ms`);
  }
  const note = { workOrder: FIRST_NUMBER + 1, note: 'Seen' };
  const write = () => callTool(`${shop.url}/mcp`, token, 'add_work_order_note', note);
  const reads = await rightAnswersASecond(opener(shop, token), sleep(LOAD_MS));
  const writes = await rightAnswersASecond(write, sleep(LOAD_MS));
  console.log(
    `  ${reads.toFixed(0)} reads and ${writes.toFixed(0)} writes a second, in ${(await shop.megabytes()).toFixed(0)} MB`,
  );
  const backupMs = await timed(() => runBayline(['backup'], env));
  console.log(`  A backup: ${(backupMs / 1000).toFixed(0)} s`);

  await shop.stop();
  rmSync(env.BAYLINE_DATA_DIR, { recursive: true });
}

export async function measureEmbedded() {
  for (const jobs of SIZES) await measureShopOf(jobs);
}
