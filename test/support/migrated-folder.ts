import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';
import { EmbeddedConnection } from '../../src/platform/database/embedded-connection.js';
import { migrate } from '../../src/platform/database/migrations.js';

// Installing empties this folder, so a template never outlives the PGlite that made it.
const CACHE = 'node_modules/.cache/bayline';
const MIGRATIONS = 'prisma/migrations';

function migrationsDigest() {
  const hash = createHash('sha256');
  for (const name of readdirSync(MIGRATIONS, { recursive: true }).sort()) {
    if (name.endsWith('.sql')) hash.update(name).update(readFileSync(join(MIGRATIONS, name)));
  }
  return hash.digest('hex');
}

async function makeTemplate(template) {
  mkdirSync(CACHE, { recursive: true });
  const unfinished = mkdtempSync(join(CACHE, 'unfinished-'));
  const connection = await EmbeddedConnection.open(unfinished);
  await migrate(connection).finally(() => connection.close());
  try {
    renameSync(join(unfinished, 'database'), template);
  } catch (error) {
    // Another worker may have finished first.
    if (!existsSync(template)) throw error;
  }
  rmSync(unfinished, { recursive: true });
}

/** Puts an empty, migrated embedded database in a data folder: copying is ten times faster than making one. */
export async function copyMigratedDatabase(dataFolder) {
  const template = join(CACHE, migrationsDigest());
  if (!existsSync(template)) await makeTemplate(template);
  cpSync(template, join(dataFolder, 'database'), { recursive: true });
}
