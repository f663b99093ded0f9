import { readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Settings } from '../config/settings.js';
import type { Connection } from '../database/connection.js';
import { type AppliedMigration, awaitsUpgrade } from '../database/migrations.js';
import { DomainError } from '../errors/domain-error.js';
import { backupPath, writeBackup } from './write-backup.js';

/** The file is named for the last migration that it holds, since another process may be upgrading already. */
export async function backUpBeforeUpgrade(
  connection: Connection,
  settings: Settings,
): Promise<void> {
  if (!(await awaitsUpgrade(connection))) return;

  const now = new Date();
  const pathFor = (migrations: AppliedMigration[]): string =>
    backupPath(settings, `before-upgrade-from-${migrations.at(-1)?.name}`, now);
  const { path } = await writeBackup(connection, settings, pathFor, now).catch((error: unknown) => {
    if (!(error instanceof DomainError)) throw error;
    throw new DomainError(
      'INVALID_STATE',
      `Nothing was upgraded, because the backup that comes first failed. ${error.message}`,
    );
  });

  // An upgrade that keeps failing is restarted without end, and its copies would fill the disk.
  const written = basename(path);
  const occasion = written.slice(0, written.lastIndexOf('-') + 1);
  for (const name of await readdir(settings.backupFolder)) {
    if (name.startsWith(occasion) && name.endsWith('.bayline') && name < written)
      await rm(join(settings.backupFolder, name), { force: true });
  }
}
