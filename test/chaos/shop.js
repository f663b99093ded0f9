import { rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { CATALOG } from '../../dist/apps/supplier-sandbox/catalog.js';
import { startSupplierSandbox, SUPPLIERS } from '../../dist/apps/supplier-sandbox/index.js';
import { startPostgres } from '../../scripts/with-postgres.js';
import {
  ALWAYS_OPEN,
  mutate,
  newFolder,
  setUpShop,
  startProcess,
} from '../support/built-server.js';

export const BAYS = 6;

/** A real shop on two processes, one PostgreSQL server and the supplier sandbox, all on loopback. */
export async function openShop() {
  const port = Number(process.env.PORT ?? 4170);
  const folder = newFolder();
  const postgres = await startPostgres();
  const sandbox = await startSupplierSandbox({ port: 0, folder: join(folder, 'sandbox') });
  const env = {
    DATABASE_URL: postgres.url,
    BAYLINE_DATA_DIR: folder,
    BAYLINE_RATE_LIMIT: '0',
    BAYLINE_NIGHTLY_BACKUPS: '0',
    BAYLINE_LOG_LEVEL: 'error',
    BAYLINE_ALLOWED_PRIVATE_HOSTS: new URL(sandbox.url).host,
  };
  const token = await setUpShop(env);
  const start = (index) => startProcess({ ...env, PORT: String(port + 5 * index) });
  const servers = await Promise.all([start(0), start(1)]);

  const add = (name, type, input) => mutate(servers[0].url, token, name, type, input);
  await add('updateShop', 'UpdateShopInput', {
    laborRateCents: 10_500,
    partsMarkupPercent: 35,
    taxPercent: 8.25,
    openingHours: ALWAYS_OPEN,
  });
  for (let bay = 1; bay <= BAYS; bay++)
    await add('createBay', 'CreateBayInput', { name: `Bay ${bay}` });
  for (const { slug, name, apiKey } of SUPPLIERS)
    await add('createSupplier', 'CreateSupplierInput', {
      name,
      apiKey,
      kind: 'http',
      apiUrl: `${sandbox.url}/${slug}`,
      deduplicatesOrders: true,
    });
  for (const { brand, partNumber, name, category, quality, condition } of CATALOG)
    await add('createPart', 'CreatePartInput', {
      brand,
      partNumber,
      name,
      category,
      quality,
      condition,
      fitments: [{}],
      warrantyMonths: 12,
    });

  return {
    env,
    folder,
    token,
    servers,
    postgres,
    sandbox,
    skus: CATALOG.flatMap(({ offers }) => offers.map(({ sku }) => sku)),
    suppliers: SUPPLIERS.map(({ slug }) => slug),
    async killAndRestart(index) {
      await servers[index].stop('SIGKILL');
      servers[index] = await start(index);
    },
    async sql(text) {
      const client = new pg.Client(postgres.url);
      await client.connect();
      return (await client.query(text).finally(() => client.end())).rows;
    },
    async close() {
      await Promise.all([...servers.map((server) => server.stop('SIGKILL')), sandbox.close()]);
      postgres.stop();
      rmSync(folder, { recursive: true });
    },
  };
}
