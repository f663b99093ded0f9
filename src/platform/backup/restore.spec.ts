import { join } from 'node:path';
import { Readable } from 'node:stream';
import { createStorage } from '../../../test/support/database.js';
import { Settings } from '../config/settings.js';
import { appliedMigrations, migrate } from '../database/migrations.js';
import { openDatabase } from '../database/open-database.js';
import { FORMAT, writeBackupFile } from './backup-file.js';
import { restoreBackup } from './restore.js';

const SHOP = {
  id: '00000000-0000-7000-8000-000000000001',
  name: 'Old Garage',
  timeZone: 'UTC',
  country: 'US',
  locale: 'en-US',
  currency: 'USD',
  distanceUnit: 'mi',
  openingHours: '[]',
  createdAt: '2020-01-01',
};

const STATE = `SELECT
  (SELECT string_agg(name, ', ') FROM "Shop") AS shops,
  (SELECT count(*)::int FROM _prisma_migrations) AS migrations,
  (SELECT count(*)::int FROM pg_class WHERE relnamespace = 'public'::regnamespace) AS relations,
  (SELECT count(*)::int FROM pg_constraint) AS constraints,
  (SELECT string_agg(nspname, ', ' ORDER BY nspname) FROM pg_namespace WHERE nspname ~ '^(public|pgboss|bayline)') AS schemas`;

test("an older release's backup replaces what is there only once all of it has loaded", async () => {
  const storage = await createStorage('real');
  const settings = new Settings('real', storage.env);
  const withDatabase = async (work) => {
    const connection = await openDatabase(settings);
    return work(connection).finally(() => connection.close());
  };
  const state = () => withDatabase((connection) => connection.run(STATE));

  const [migrations, [before]] = await withDatabase(async (connection) => {
    await migrate(connection);
    await connection.run(`
      CREATE SCHEMA pgboss;
      INSERT INTO "Shop" ("${Object.keys(SHOP).join('", "')}")
      VALUES ('${Object.values({ ...SHOP, name: 'New Garage' }).join("', '")}')`);
    return [(await appliedMigrations(connection)).slice(0, -1), await connection.run(STATE)];
  });
  const restore = async (...shops) => {
    const path = join(storage.folder, 'older.bayline');
    const lines = [
      { ...FORMAT, release: '0.0.1', createdAt: '2020-01-01', keyCheck: '', migrations },
      { table: 'Shop', columns: Object.keys(SHOP) },
      ...shops.map(Object.values),
    ];
    await writeBackupFile(path, Readable.from(lines.map((line) => `${JSON.stringify(line)}\n`)));
    return restoreBackup(settings, path, true);
  };

  await expect(restore(SHOP, SHOP)).rejects.toThrow(/nothing was replaced.*duplicate key/);
  expect(await state()).toEqual([{ ...before, shops: 'New Garage', schemas: 'pgboss, public' }]);

  await restore(SHOP);
  expect(await state()).toEqual([{ ...before, shops: 'Old Garage', schemas: 'public' }]);
  await storage.remove();
});
