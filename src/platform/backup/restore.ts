import { isDeepStrictEqual } from 'node:util';
import { Settings } from '../config/settings.js';
import { tablesOf } from '../database/catalog.js';
import type { Connection, SqlRunner } from '../database/connection.js';
import { isHeld } from '../database/folder-lock.js';
import {
  type AppliedMigration,
  appliedMigrations,
  awaitsUpgrade,
  knowsMigrations,
  migrate,
} from '../database/migrations.js';
import { openDatabase } from '../database/open-database.js';
import { DomainError } from '../errors/domain-error.js';
import { SecretBox } from '../secrets/secret-box.js';
import { type BackupHeader, checkBackupFile, contentsOf, fromNewerRelease } from './backup-file.js';
import { loadRows } from './load-rows.js';
import { buildAside } from './side-schema.js';
import { backupPath, writeBackup } from './write-backup.js';

export interface Restored {
  createdAt: string;
  shops: string[];
  /** Whether this server has the key that the backup's stored secrets were sealed with. */
  hasKey: boolean;
  /** Where the data that was replaced has been saved. */
  replacedCopy?: string;
}

/** An `InstanceValue` with the backup's key check. It lasts until the next start has settled what was under way. */
export const JUST_RESTORED = 'just-restored';

/** Nothing is touched until the whole file has been checked, or replaced until all of it has loaded. */
export async function restoreBackup(
  settings: Settings,
  path: string,
  replace: boolean,
): Promise<Restored> {
  const header = await checkBackupFile(path);
  if (!knowsMigrations(header.migrations)) throw fromNewerRelease();
  if (!settings.databaseUrl && (await isHeld(settings.dataFolder))) throw stillServing();

  const connection = await openDatabase(settings);
  try {
    if (await hasListeners(connection)) throw stillServing();
    const replacedCopy = await saveWhatIsThere(connection, settings, replace);
    try {
      await install(connection, path, header);
    } catch (error) {
      if (!replacedCopy) throw error;
      throw new DomainError(
        'INVALID_STATE',
        `The restore failed, so nothing was replaced: ${(error as Error).message}`,
      );
    }
    await connection.run('ANALYZE');

    const shops = await shopNames(connection);
    return {
      createdAt: header.createdAt,
      shops,
      hasKey: new SecretBox(settings).canOpen(header.keyCheck),
      replacedCopy,
    };
  } finally {
    await connection.close();
  }
}

function stillServing(): DomainError {
  return new DomainError(
    'INVALID_STATE',
    'Bayline is running on this database. Stop it, then restore.',
  );
}

/** Every running process listens for changes. */
async function hasListeners(runner: SqlRunner): Promise<boolean> {
  const listeners = await runner.run(
    `SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN "bayline%'`,
  );
  return listeners.length > 0;
}

async function shopNames(runner: SqlRunner): Promise<string[]> {
  const shops = await runner.run<{ name: string }>('SELECT name FROM "Shop" ORDER BY id');
  return shops.map(({ name }) => name);
}

async function saveWhatIsThere(
  connection: Connection,
  settings: Settings,
  replace: boolean,
): Promise<string | undefined> {
  const tables = await tablesOf(connection);
  if (tables.length === 0) return undefined;
  if (!tables.some(({ name }) => name === 'LedgerHead')) {
    throw new DomainError(
      'INVALID_STATE',
      "This database holds tables that aren't Bayline's. Restore into an empty one.",
    );
  }

  const shops = await shopNames(connection);
  if (shops.length === 0) return undefined;
  if (!replace) {
    throw new DomainError(
      'INVALID_STATE',
      `This database already holds ${shops.join(', ')}, so nothing was restored. To overwrite it, add --replace.`,
    );
  }
  const now = new Date();
  return (await writeBackup(connection, settings, backupPath(settings, 'before-restore', now), now))
    .path;
}

/** Rows go into the tables as they were then. The migrations since then bring them up to date. */
async function install(
  connection: Connection,
  path: string,
  { migrations, keyCheck }: BackupHeader,
): Promise<void> {
  const fill = async (target: Connection, alongWithLoad?: typeof dropQueuedJobs): Promise<void> => {
    await migrate(
      target,
      migrations.map(({ name }) => name),
    );
    await target.inTransaction(async (runner) => {
      await loadRows(runner, contentsOf(path));
      await runner.run(
        `INSERT INTO "InstanceValue" (name, value) VALUES ($1, to_jsonb($2::text)) ON CONFLICT DO NOTHING`,
        [JUST_RESTORED, keyCheck],
      );
      await alongWithLoad?.(runner);
    });
    await migrate(target);
  };
  if (await canLoadInPlace(connection, migrations)) await fill(connection, dropQueuedJobs);
  else await buildAside(connection, fill, dropQueuedJobs);
}

/** With no tables there is nothing to lose. With no migration to run, the load is the only transaction. */
async function canLoadInPlace(runner: SqlRunner, wanted: AppliedMigration[]): Promise<boolean> {
  const applied = await appliedMigrations(runner);
  if (applied.length === 0) return true;
  return isDeepStrictEqual(applied, wanted) && !(await awaitsUpgrade(runner));
}

/** They belong to the data that is being replaced. */
async function dropQueuedJobs(runner: SqlRunner): Promise<void> {
  await runner.run('DROP SCHEMA IF EXISTS pgboss CASCADE');
}
