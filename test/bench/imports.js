// Imports files of two sizes, each into a fresh server, while asking that server for customers.
import { execFile } from 'node:child_process';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { startDemoProcess } from './demo-process.js';

const [FEW, MANY] = [10_000, 100_000];
const MOST_RATIO = 12;
const MOST_MEGABYTES = 300;

const phone = (row) => `(415) ${String(2_000_000 + row).replace(/^\d{3}/, '$&-')}`;
const date = (row) => `${(row % 12) + 1}/${(row % 28) + 1}/${2015 + (row % 10)}`;

const FILES = {
  customers: [
    'First name,Last name,Phone,Email,Address,Zip,Date created',
    (row) =>
      `Pat,Number ${row},${phone(row)},pat${row}@example.test,${row} Main St,02108,${date(row)}`,
  ],
  parts: [
    'Part number,Brand,Description,Cost,On hand',
    (row) => `P-${row},Brand ${row % 40},Filter ${row},$${row % 900}.50,${row % 9}`,
  ],
  history: [
    'RO #,Date,Customer,Phone,Vehicle,Mileage,Job,Line total',
    (row) => {
      const [order, owner] = [Math.floor(row / 2), Math.floor(row / 10)];
      return `${order},${date(order)},Pat ${owner},${phone(owner)},2018 Honda Civic,${order},Job ${row},${row % 500}.25`;
    },
  ],
};

async function megabytesOf(pid) {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]);
  return Number(stdout) / 1024;
}

/** The data of a new shop, of which each server gets a copy. */
async function setUpShop() {
  const folder = await mkdtemp(join(tmpdir(), 'bayline-bench-'));
  const command =
    'dist/src/main.js setup --shop Bench --time-zone America/Chicago --admin-email bench@example.test --json';
  const { stdout } = await promisify(execFile)(process.execPath, command.split(' '), {
    env: { BAYLINE_DATA_DIR: folder },
  });
  return { folder, headers: { authorization: `Bearer ${JSON.parse(stdout).token}` } };
}

async function timeQuery(url, headers) {
  const started = performance.now();
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify({ query: '{ customers(limit: 1) { items { name } } }' }),
  });
  if (!(await response.json()).data) throw new Error('The server did not answer during an import.');
  return performance.now() - started;
}

async function importRows({ folder, headers }, kind, count) {
  const [header, lineOf] = FILES[kind];
  const body = [header, ...Array.from({ length: count }, (_, row) => lineOf(row))].join('\n');
  const server = await startDemoProcess({}, 'serve', (copy) =>
    cp(folder, copy, { recursive: true }),
  );
  try {
    await timeQuery(server.url, headers);
    const before = await megabytesOf(server.pid);
    const result = { addedMegabytes: 0, longestWaitMs: 0 };
    const started = performance.now();
    const reply = fetch(`${server.url}/files/imports/${kind}`, {
      method: 'POST',
      headers,
      body,
    })
      .then((response) => response.text())
      .finally(() => (result.seconds = (performance.now() - started) / 1000));

    while (!result.seconds) {
      result.longestWaitMs = Math.max(result.longestWaitMs, await timeQuery(server.url, headers));
      result.addedMegabytes = Math.max(
        result.addedMegabytes,
        (await megabytesOf(server.pid)) - before,
      );
      await sleep(200);
    }
    const last = (await reply).trim().split('\n').at(-1);
    if (JSON.parse(last).data?.counts.new !== count)
      throw new Error(`The import failed: ${last.slice(0, 2_000)}`);
    return result;
  } finally {
    await server.stop();
  }
}

/** Says whether every target was met. */
export async function measureImports(kinds = Object.keys(FILES)) {
  const shop = await setUpShop();
  let allMet = true;
  for (const kind of kinds) {
    const [few, many] = [await importRows(shop, kind, FEW), await importRows(shop, kind, MANY)];
    const ratio = many.seconds / few.seconds;
    const met = ratio <= MOST_RATIO && many.addedMegabytes < MOST_MEGABYTES;
    console.log(
      `Importing ${kind}: ${FEW} rows in ${few.seconds.toFixed(1)} s, ${MANY} in ${many.seconds.toFixed(1)} s (${ratio.toFixed(1)} times), ` +
        `adding ${many.addedMegabytes.toFixed(0)} MB; the longest query meanwhile ${many.longestWaitMs.toFixed(0)} ms; ` +
        `at most ${MOST_RATIO} times and under ${MOST_MEGABYTES} MB: ${met ? 'met' : 'MISSED'}`,
    );
    allMet &&= met;
  }
  await rm(shop.folder, { recursive: true });
  return allMet;
}
