import { Command } from 'commander';
import { statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { WrittenBackup } from '../platform/backup/write-backup.js';
import { Settings } from '../platform/config/settings.js';
import { runOperatorCommand } from './operator-client.js';

interface RestoreOptions {
  replace?: boolean;
  json?: boolean;
}

export function backupCommand(): Command {
  return new Command('backup')
    .description('Write every shop to one file, while they keep working')
    .argument('[file]', 'a new file, or a folder (default: in BAYLINE_BACKUP_DIR)')
    .option('--json', 'print JSON')
    .action(backup);
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('Check a backup and load it. Stop the server first')
    .argument('<file>', 'a file that bayline backup wrote')
    .option('--replace', 'overwrite the shops that are here, after backing them up')
    .option('--json', 'print JSON')
    .action(restore);
}

function whereTheKeyIs({ secretKey, dataFolder }: Settings): string {
  return secretKey ? 'BAYLINE_SECRET_KEY' : join(dataFolder, 'secret.key');
}

async function backup(file: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const settings = new Settings('real', process.env);
  let path = file && resolve(file);
  if (path && statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    const { backupPath } = await import('../platform/backup/write-backup.js');
    path = join(path, basename(backupPath(settings, 'manual', new Date())));
  }

  const written = await runOperatorCommand<WrittenBackup>('backup', { path });
  if (json) return console.log(JSON.stringify(written));
  console.log(`Wrote and checked ${written.path} (${(written.bytes / 1024 / 1024).toFixed(1)} MB).
It holds customers' details and password hashes, so keep it private.
Keep a copy of ${whereTheKeyIs(settings)} too: stored API keys can't be read without it.`);
}

async function restore(file: string, { replace = false, json }: RestoreOptions): Promise<void> {
  const settings = new Settings('real', process.env);
  const { restoreBackup } = await import('../platform/backup/restore.js');
  const restored = await restoreBackup(settings, resolve(file), replace);
  if (json) return console.log(JSON.stringify(restored));

  console.log(
    `Restored ${restored.shops.join(', ') || 'an empty server'} as of ${restored.createdAt}.`,
  );
  if (restored.replacedCopy) console.log(`What was here before is in ${restored.replacedCopy}.`);
  if (restored.hasKey) return;
  console.log(`${whereTheKeyIs(settings)} is not the key that this backup was made with.
Put that key there before you start Bayline. Without it people can still sign in, but API keys must be
entered again and hosts linked again.`);
}
