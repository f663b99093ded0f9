import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Connection } from '../database/connection.js';

const LOCK_NOT_AVAILABLE = '55P03';
const UNFINISHED = /\.[\da-f-]{36}\.part$/;

/** Does `work` unless some process is writing a backup, and keeps any from starting meanwhile. */
export async function unlessBackingUp(
  connection: Connection,
  work: () => Promise<void>,
): Promise<void> {
  try {
    await connection.inTransaction(async (runner) => {
      await runner.run('LOCK TABLE _prisma_migrations IN EXCLUSIVE MODE NOWAIT');
      await work();
    });
  } catch (error) {
    if ((error as { code?: string }).code !== LOCK_NOT_AVAILABLE) throw error;
  }
}

/** Removes what killed backups left: any in the backup folder, and that of `path` wherever it lies. */
export async function removeLeftovers(backupFolder: string, path?: string): Promise<void> {
  await removeUnfinished(backupFolder, '');
  if (path) await removeUnfinished(dirname(path), `${basename(path)}.`);
}

async function removeUnfinished(folder: string, prefix: string): Promise<void> {
  if (!existsSync(folder)) return;
  for (const name of await readdir(folder)) {
    if (name.startsWith(prefix) && UNFINISHED.test(name))
      await rm(join(folder, name), { force: true });
  }
}
