import { backupPath, writeBackup } from '../../platform/backup/write-backup.js';
import type { Settings } from '../../platform/config/settings.js';
import { quoted } from '../../platform/database/catalog.js';
import type { SqlRunner } from '../../platform/database/connection.js';
import { appliedMigrations, migrate } from '../../platform/database/migrations.js';
import { withStoppedDatabase } from '../../platform/database/stopped-database.js';
import { DomainError } from '../../platform/index.js';
import { SecretBox } from '../../platform/secrets/secret-box.js';
import {
  KEY_CHECK,
  newKeyCheck,
  type SealedColumn,
  sealedColumnsOf,
  storeKeyCheck,
} from '../../platform/secrets/stored-secrets.js';
import { OAUTH_KEYS } from '../oauth/index.js';

export interface Forgotten {
  /** The data as it was, in case the key turns up. */
  copy: string;
  count: number;
}

/** `$1` lists the values that can't be read. Any other row that holds one is deleted. */
const REMEDIES: Record<string, string[]> = {
  'Supplier.sealedApiKey': [
    'UPDATE "Supplier" SET "sealedApiKey" = NULL WHERE "sealedApiKey" = ANY ($1)',
  ],
  'IdempotencyRecord.sealedReply': [
    'UPDATE "IdempotencyRecord" SET "sealedReply" = NULL WHERE "sealedReply" = ANY ($1)',
  ],
  'Message.sealedLink': [
    `UPDATE "Message" SET status = 'not_sent', problem = 'its link was lost with the server''s key'
     WHERE status = 'queued' AND "sealedLink" = ANY ($1)`,
    'UPDATE "Message" SET "sealedLink" = NULL WHERE "sealedLink" = ANY ($1)',
  ],
  'Destination.sealedUrl': [
    'DELETE FROM "Delivery" WHERE "destinationId" IN (SELECT id FROM "Destination" WHERE "sealedUrl" = ANY ($1))',
    'DELETE FROM "Destination" WHERE "sealedUrl" = ANY ($1)',
  ],
  'OauthRecord.sealedPayload': [
    'DELETE FROM "LinkedHost" WHERE "grantId" IN (SELECT "grantId" FROM "OauthRecord" WHERE "sealedPayload" = ANY ($1))',
    'DELETE FROM "OauthRecord" WHERE "sealedPayload" = ANY ($1)',
  ],
};

/** Gives up the secrets that this server's key can't read, and binds the data to that key. */
export function forgetSecrets(settings: Settings): Promise<Forgotten> {
  return withStoppedDatabase(settings, async (connection) => {
    if ((await appliedMigrations(connection)).length === 0) {
      throw new DomainError(
        'INVALID_STATE',
        'There is no data here. Check BAYLINE_DATA_DIR and DATABASE_URL.',
      );
    }
    const now = new Date();
    const path = backupPath(settings, 'before-forgetting', now);
    await writeBackup(connection, settings, path, now);
    await migrate(connection);

    const secrets = new SecretBox(settings);
    return connection.inTransaction(async (runner) => {
      let count = await forgetOauthKeys(runner, secrets);
      for (const column of await sealedColumnsOf(runner))
        count += await forgetColumn(runner, secrets, column);
      await runner.run('DELETE FROM "InstanceValue" WHERE name = $1', [KEY_CHECK]);
      await storeKeyCheck(runner, newKeyCheck(settings));
      return { copy: path, count };
    });
  });
}

async function forgetOauthKeys(runner: SqlRunner, secrets: SecretBox): Promise<number> {
  const [keys] = await runner.run<{ sealed: string }>(
    `SELECT value #>> '{}' AS sealed FROM "InstanceValue" WHERE name = $1`,
    [OAUTH_KEYS],
  );
  if (!keys || secrets.canOpen(keys.sealed)) return 0;
  await runner.run('DELETE FROM "InstanceValue" WHERE name = $1', [OAUTH_KEYS]);
  await runner.run('DELETE FROM "LinkedHost"');
  return 1;
}

async function forgetColumn(
  runner: SqlRunner,
  secrets: SecretBox,
  { table, column }: SealedColumn,
): Promise<number> {
  const rows = await runner.run<{ sealed: string }>(
    `SELECT ${quoted(column)} AS sealed FROM ${quoted(table)} WHERE ${quoted(column)} <> ''`,
  );
  const lost = rows.map(({ sealed }) => sealed).filter((sealed) => !secrets.canOpen(sealed));
  if (lost.length === 0) return 0;

  const statements = REMEDIES[`${table}.${column}`] ?? [
    `DELETE FROM ${quoted(table)} WHERE ${quoted(column)} = ANY ($1)`,
  ];
  for (const statement of statements) await runner.run(statement, [lost]);
  return lost.length;
}
