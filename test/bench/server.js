import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '../../scripts/with-postgres.js';
import {
  callTool,
  newFolder,
  post,
  rpc,
  setUpShop,
  startProcess,
} from '../support/built-server.js';
import { prepareCustomerTools } from './customer-tools.js';
import { measureGrowth, measureStatements } from './growth.js';
import { FIRST_NUMBER, openBenchShop } from './history.js';
import { median, report, rightAnswersASecond } from './load.js';

const PORT = Number(process.env.PORT ?? 4180);
const [ROUNDS, ROUND_MS] = [3, 4_000];
const MOST_MEGABYTES = 450;
const MOST_RISE = 1.1;

const openJob = (number) =>
  rpc('tools/call', { name: 'get_work_order', arguments: { workOrder: String(number) } });

function opener({ url }, token, number = FIRST_NUMBER) {
  return async () =>
    (await post(`${url}/mcp`, token, openJob(number))).includes(`"workOrderNumber":"${number}"`);
}

async function compareWithBaseline(shop, folder) {
  const {
    result: { tools },
  } = JSON.parse(await post(`${shop.url}/mcp`, shop.token, rpc('tools/list')));
  const { result: reply } = JSON.parse(
    await post(`${shop.url}/mcp`, shop.token, openJob(FIRST_NUMBER)),
  );
  const BASELINE_TOOLS = join(folder, 'tools.json');
  writeFileSync(BASELINE_TOOLS, JSON.stringify({ tools, reply }));
  const baseline = await startProcess(
    { ...shop.env, BASELINE_TOOLS, SHOP_ID: shop.shopId, PORT: String(PORT + 15) },
    ['test/bench/baseline.js'],
  );
  const lister =
    ({ url }, token) =>
    async () =>
      (await post(`${url}/mcp`, token, rpc('tools/list'))).includes(
        `"name":"${tools.at(-1).name}"`,
      );

  for (const [name, asker, least] of [
    ['get_work_order', opener, 0.6],
    [`tools/list of ${tools.length} tools`, lister, 4],
  ]) {
    const rates = [[], []];
    // One more round than is counted, to warm both up.
    for (let round = 0; round <= ROUNDS; round++) {
      for (const [index, server] of [shop, baseline].entries())
        rates[index].push(await rightAnswersASecond(asker(server, shop.token), sleep(ROUND_MS)));
    }
    const [ours, theirs] = rates.map((own) => median(own.slice(1)));
    report(
      `${name}: ${ours.toFixed(0)} a second, against the baseline's ${theirs.toFixed(0)} (${(ours / theirs).toFixed(2)} times)`,
      `at least ${least}`,
      ours / theirs >= least,
    );
  }
  await baseline.stop();
}

/** The customers' tools are timed at the start of this load, which then goes on. */
async function soak(shop, minutes, customers) {
  const useCustomerTools = await prepareCustomerTools(shop, customers);
  const samples = [];
  const watch = async () => {
    for (let seconds = 0; seconds < minutes * 60; seconds += 2) {
      await sleep(2_000);
      samples.push(await shop.megabytes());
    }
  };
  await rightAnswersASecond(opener(shop, shop.token), Promise.all([useCustomerTools(), watch()]));
  const fifth = Math.ceil(samples.length / 5);
  const [early, late, peak] = [
    median(samples.slice(fifth, 2 * fifth)),
    median(samples.slice(-fifth)),
    Math.max(...samples),
  ];
  report(
    `Memory over ${minutes} minutes of load: ${early.toFixed(0)} MB early, ${late.toFixed(0)} MB late, ${peak.toFixed(0)} MB at most`,
    `under ${MOST_MEGABYTES} MB and level`,
    peak < MOST_MEGABYTES && late <= early * MOST_RISE,
  );
}

export async function measureServer(wanted, { minutes, customers }) {
  const folder = newFolder();
  const postgres = await startPostgres('-c shared_preload_libraries=pg_stat_statements');
  const large = await openBenchShop(postgres, folder, 100_000, PORT);
  try {
    if (wanted('throughput')) await compareWithBaseline(large, folder);
    if (wanted('growth')) {
      const small = await openBenchShop(postgres, folder, 10_000, PORT + 5);
      await measureGrowth(small, large)
        .then(() => measureStatements(small))
        .finally(() => small.close());
    }
    if (wanted('soak')) await soak(large, minutes, customers);
  } finally {
    await large.close();
    postgres.stop();
    rmSync(folder, { recursive: true });
  }
}

export async function measureEmbedded() {
  const env = {
    PORT: String(PORT),
    BAYLINE_DATA_DIR: newFolder(),
    BAYLINE_RATE_LIMIT: '0',
    BAYLINE_NIGHTLY_BACKUPS: '0',
  };
  const token = await setUpShop(env);
  const server = await startProcess(env);
  const call = (name, args) => callTool(`${server.url}/mcp`, token, name, args);
  const { id: customer } = await call('create_customer', { name: 'Lee' });
  const { id: asset } = await call('create_asset', { customer, make: 'Kia' });
  const { workOrderNumber: workOrder } = await call('create_work_order', {
    asset,
    complaint: 'Noise',
  });
  const reads = await rightAnswersASecond(opener(server, token, workOrder), sleep(2 * ROUND_MS));
  const writes = await rightAnswersASecond(
    () => call('add_work_order_note', { workOrder, note: 'Seen' }),
    sleep(ROUND_MS),
  );
  console.log(
    `Embedded: starts in ${server.startSeconds.toFixed(1)} s; ${reads.toFixed(0)} reads and ${writes.toFixed(0)} writes a second; ${(await server.megabytes()).toFixed(0)} MB`,
  );
  await server.stop();
  rmSync(env.BAYLINE_DATA_DIR, { recursive: true });
}
