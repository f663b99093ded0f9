import { readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Settings } from '../config/settings.js';
import type { Connection } from '../database/connection.js';
import { appliedMigrations, awaitsUpgrade } from '../database/migrations.js';
import { DomainError } from '../errors/domain-error.js';
import { backupPath, writeBackup } from './write-backup.js';

/** The file is named for the last migration that the data had. */
export async function backUpBeforeUpgrade(
  connection: Connection,
  settings: Settings,
): Promise<void> {
  if (!(await awaitsUpgrade(connection))) return;

  const lastMigration = (await appliedMigrations(connection)).at(-1)?.name;
  const occasion = `before-upgrade-from-${lastMigration}`;
  const now = new Date();
  const path = backupPath(settings, occasion, now);
  try {
    await writeBackup(connection, settings, path, now);
  } catch (error) {
    if (!(error instanceof DomainError)) throw error;
    throw new DomainError(
      'INVALID_STATE',
      `Nothing was upgraded, because the backup that comes first failed. ${error.message}`,
    );
  }

  // An upgrade that keeps failing is restarted without end, and its copies would fill the disk.
  for (const name of await readdir(settings.backupFolder)) {
    if (name.startsWith(`${occasion}-`) && name.endsWith('.bayline') && name < basename(path))
      await rm(join(settings.backupFolder, name), { force: true });
  }
}
