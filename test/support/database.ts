import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { copyMigratedDatabase } from './migrated-folder.js';

export const onServer = Boolean(process.env.TEST_DATABASE_URL);

async function administer(sql) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/**
 * An empty place for data: a folder, and a database of its own when tests run on a server.
 * Naming a mode, `demo` or `real`, spares its embedded database the slow first start.
 */
export async function createStorage(mode?: string) {
  const folder = mkdtempSync(join(tmpdir(), 'bayline-'));
  const name = `bayline_test_${randomUUID().replaceAll('-', '')}`;
  const env: Record<string, string> = { BAYLINE_DATA_DIR: folder, DATABASE_URL: '' };
  if (onServer) {
    await administer(`CREATE DATABASE ${name}`);
    const url = new URL(process.env.TEST_DATABASE_URL);
    url.pathname = name;
    env.DATABASE_URL = url.href;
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
