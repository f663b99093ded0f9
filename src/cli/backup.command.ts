import { Command } from 'commander';
import { readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { WrittenBackup } from '../platform/backup/write-backup.js';
import { Settings } from '../platform/config/settings.js';
import { explainFileError } from '../platform/files/file-errors.js';
import { whereTheKeyIs } from '../platform/secrets/key-file.js';
import { runOperatorCommand } from './operator-client.js';

interface RestoreOptions {
  replace?: boolean;
  latest?: boolean;
  identity?: string;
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
    .option('--latest', 'no invoice was issued after this backup, so its numbers carry on')
    .option('--identity <file>', 'the age private key that an encrypted backup needs')
    .option('--json', 'print JSON')
    .action(restore);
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
  const privacy = written.encrypted
    ? 'It is encrypted, and nobody can restore it without its passphrase or private key.'
    : "It isn't encrypted, and holds customers' details and password hashes, so keep it private.";
  console.log(`Wrote and checked ${written.path} (${(written.bytes / 1024 / 1024).toFixed(1)} MB).
${privacy}
Keep a copy of ${whereTheKeyIs(settings)} too: stored API keys can't be read without it.`);
}

async function restore(file: string, options: RestoreOptions): Promise<void> {
  const { replace = false, latest, identity, json } = options;
  const settings = new Settings('real', process.env);
  const { restoreBackup } = await import('../platform/backup/restore.js');
  const restored = await restoreBackup(settings, resolve(file), replace, {
    isLatest: latest,
    identities: identity ? identitiesIn(identity) : [],
  });
  if (json) return console.log(JSON.stringify(restored));

  console.log(
    `Restored ${restored.shops.join(', ') || 'an empty server'} as of ${restored.createdAt}.`,
  );
  if (restored.replacedCopy) console.log(`What was here before is in ${restored.replacedCopy}.`);
  if (restored.invoicingWaits)
    console.log('Invoicing waits until a manager confirms the next number, in the inbox.');
  if (restored.mayReviveAccess) {
    console.log(
      'Nothing here knows what came after the backup. Repeat any later change of password or role, deactivation, revocation, withdrawal of consent or erasure.',
    );
  }
  if (restored.hasKey) return;
  console.log(`${whereTheKeyIs(settings)} is not the key that this backup was made with.
Bayline won't start until that key is there. If it is lost for good, run: bayline forget-secrets`);
}

/** As `age-keygen` writes them: one a line, among comments. */
function identitiesIn(path: string): string[] {
  try {
    return readFileSync(path, 'utf8').match(/^AGE-SECRET-KEY-\S+/gm) ?? [];
  } catch (error) {
    throw explainFileError(error, path);
  }
}
