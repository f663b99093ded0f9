import type { Settings } from '../config/settings.js';
import { quoted, tablesOf } from '../database/catalog.js';
import type { SqlRunner } from '../database/connection.js';
import { DomainError } from '../errors/domain-error.js';
import { readKey, whereTheKeyIs } from './key-file.js';
import { SecretBox } from './secret-box.js';

/** An `InstanceValue`: a word sealed with the key that this data belongs to. */
export const KEY_CHECK = 'key-check';

// Such as the OAuth keys. Nothing else there is a long run of base64.
const SEALED_INSTANCE_VALUES = `SELECT value #>> '{}' FROM "InstanceValue" WHERE value #>> '{}' ~ '^[A-Za-z0-9+/=]{40,}$'`;

export interface SealedColumn {
  table: string;
  column: string;
}

/** A column whose name begins with "sealed" holds what `SecretBox` sealed. */
export async function sealedColumnsOf(runner: SqlRunner): Promise<SealedColumn[]> {
  return (await tablesOf(runner)).flatMap(({ name: table, columns }) =>
    columns
      .filter(({ name }) => name.startsWith('sealed'))
      .map(({ name: column }) => ({ table, column })),
  );
}

/** One value from each place that holds a secret. */
export async function sampleSecrets(runner: SqlRunner): Promise<string[]> {
  const selects = (await sealedColumnsOf(runner)).map(
    ({ table, column }) =>
      `(SELECT ${quoted(column)} AS sealed FROM ${quoted(table)} WHERE ${quoted(column)} <> '' LIMIT 1)`,
  );
  if (selects.length === 0) return [];
  selects.push(SEALED_INSTANCE_VALUES);
  const rows = await runner.run<{ sealed: string }>(selects.join(' UNION ALL '));
  return rows.map(({ sealed }) => sealed);
}

/** It makes no key where there is none. */
export function keyOpens(settings: Settings, sealed: string): boolean {
  return readKey(settings) !== undefined && new SecretBox(settings).canOpen(sealed);
}

/** Something that only this data's key opens, unless it has never had one. */
export async function keyCheckOf(
  runner: SqlRunner,
  settings: Settings,
): Promise<string | undefined> {
  const [table] = await runner.run<{ exists: boolean }>(
    `SELECT to_regclass('"InstanceValue"') IS NOT NULL AS exists`,
  );
  if (!table?.exists) return undefined;
  const [stored] = await runner.run<{ sealed: string }>(
    `SELECT value #>> '{}' AS sealed FROM "InstanceValue" WHERE name = $1`,
    [KEY_CHECK],
  );
  if (stored) return stored.sealed;

  // The first release stored no check, so its secrets must tell.
  const samples = await sampleSecrets(runner);
  return samples.find((sealed) => keyOpens(settings, sealed)) ?? samples[0];
}

/** With a new key, the server would start and then fail wherever it needs a secret. */
export async function requireKey(runner: SqlRunner, settings: Settings): Promise<void> {
  const check = await keyCheckOf(runner, settings);
  if (!check || keyOpens(settings, check)) return;

  const fault = readKey(settings) ? 'is another key' : 'is missing';
  throw new DomainError(
    'INVALID_STATE',
    `This data's secrets were encrypted with a key, and ${whereTheKeyIs(settings)} ${fault}. Put the right key there. If it is lost for good, give those secrets up with: bayline forget-secrets`,
  );
}

/** The first check stands. */
export async function storeKeyCheck(runner: SqlRunner, sealed: string): Promise<void> {
  await runner.run(
    `INSERT INTO "InstanceValue" (name, value) VALUES ($1, to_jsonb($2::text)) ON CONFLICT DO NOTHING`,
    [KEY_CHECK, sealed],
  );
}

export function newKeyCheck(settings: Settings): string {
  return new SecretBox(settings).seal(KEY_CHECK);
}
