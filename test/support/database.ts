import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { migrate } from '../../src/platform/database/migrations.js';
import { ServerConnection } from '../../src/platform/database/server-connection.js';
import { copyMigratedDatabase } from './migrated-folder.js';

export const onServer = Boolean(process.env.TEST_DATABASE_URL);
/** Templates are left behind, so they are made only on a server that is deleted afterwards. */
export const isThrowaway = Boolean(process.env.TEST_DATABASE_IS_THROWAWAY);

export async function administer(sql, url = process.env.TEST_DATABASE_URL) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

function urlOf(database) {
  return Object.assign(new URL(process.env.TEST_DATABASE_URL), { pathname: database }).href;
}

/** Has `fill` make a template database, unless another test file has. The rest wait for it. */
export async function ensureTemplate(name, fill) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  try {
    await client.query('SELECT pg_advisory_lock(hashtext($1))', [name]);
    if ((await client.query('SELECT FROM pg_database WHERE datname = $1', [name])).rowCount > 0)
      return;
    await client.query(`CREATE DATABASE ${name}`);
    await fill(urlOf(name));
  } finally {
    await client.end();
  }
}

async function migratedTemplate() {
  await ensureTemplate('migrated', async (url) => {
    const connection = await ServerConnection.open(url, false);
    await migrate(connection).finally(() => connection.close());
  });
  return 'migrated';
}

/**
 * An empty place for data: a folder, and a database of its own when tests run on a server.
 * Naming a mode, `demo` or `real`, spares its database the slow first start.
 */
export async function createStorage(mode?: string, template?: string) {
  const folder = mkdtempSync(join(tmpdir(), 'bayline-'));
  const name = `bayline_test_${randomUUID().replaceAll('-', '')}`;
  const env: Record<string, string> = { BAYLINE_DATA_DIR: folder, DATABASE_URL: '' };
  if (onServer) {
    template ??= mode && isThrowaway ? await migratedTemplate() : 'template1';
    await administer(`CREATE DATABASE ${name} TEMPLATE ${template}`);
    env.DATABASE_URL = urlOf(name);
  } else if (mode) {
    await copyMigratedDatabase(join(folder, mode));
  }
  return {
    env,
    folder,
    async remove() {
      if (onServer) await administer(`DROP DATABASE ${name} WITH (FORCE)`);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
