import { randomUUID } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { VERSION } from '../config/package.js';
import { Settings } from '../config/settings.js';
import { type Table, quoted, tablesOf } from '../database/catalog.js';
import type { Connection, SqlRunner } from '../database/connection.js';
import { explainDatabaseError } from '../database/database-errors.js';
import { EmbeddedConnection } from '../database/embedded-connection.js';
import { type AppliedMigration, appliedMigrations } from '../database/migrations.js';
import { onSameDisk } from '../files/disk-space.js';
import { keyCheckOf, newKeyCheck } from '../secrets/stored-secrets.js';
import { type BackupHeader, FORMAT, type TableStart, writeBackupFile } from './backup-file.js';
import { encrypts } from './encryption.js';

export interface WrittenBackup {
  path: string;
  createdAt: Date;
  bytes: number;
  encrypted: boolean;
}

interface Snapshot {
  migrations: AppliedMigration[];
  tables: (Table & { cursor: string })[];
}

const ROWS_AT_ONCE = 1_000;
const PHOTOS_AT_ONCE = 4;

export function backupPath(settings: Settings, occasion: string, at: Date): string {
  const stamp = at.toISOString().replace(/[-:]|\.\d+/g, '');
  return join(settings.backupFolder, `${occasion}-${stamp}.bayline`);
}

/** Every table of every shop, as it was at one instant. The path may depend on that instant's migrations. */
export async function writeBackup(
  connection: Connection,
  settings: Settings,
  destination: string | ((migrations: AppliedMigration[]) => string),
  createdAt: Date,
): Promise<WrittenBackup> {
  const keyCheck = (await keyCheckOf(connection, settings)) ?? newKeyCheck(settings);
  const path = await withSnapshot(connection, async (runner, { migrations, tables }) => {
    const file = typeof destination === 'string' ? destination : destination(migrations);
    const header: BackupHeader = {
      ...FORMAT,
      release: VERSION,
      createdAt: createdAt.toISOString(),
      keyCheck,
      migrations,
    };
    const text = leavingRoom(connection, file, textOf(runner, header, tables));
    await writeBackupFile(file, text, settings.backupKeys);
    return file;
  }).catch((error: unknown) => {
    throw explainDatabaseError(error) ?? error;
  });
  return {
    path,
    createdAt,
    bytes: (await stat(path)).size,
    encrypted: encrypts(settings.backupKeys),
  };
}

/** A backup must not be what fills the disk under the database. */
async function* leavingRoom(
  connection: Connection,
  path: string,
  text: AsyncIterable<string>,
): AsyncGenerator<string> {
  const sharesDisk = connection.folder !== undefined && onSameDisk(connection.folder, path);
  for await (const lines of text) {
    if (sharesDisk) connection.requireRoom('forBulk');
    yield lines;
  }
}

async function withSnapshot<Result>(
  connection: Connection,
  read: (runner: SqlRunner, snapshot: Snapshot) => Promise<Result>,
): Promise<Result> {
  if (!(connection instanceof EmbeddedConnection)) {
    return connection.inTransaction(async (runner) =>
      read(runner, await openCursors(runner, 'WITHOUT HOLD')),
    );
  }

  // The shop needs the only connection back, so the rows are set aside and read between its requests.
  const snapshot = await connection.inTransaction((runner) => openCursors(runner, 'WITH HOLD'));
  try {
    return await read(connection, snapshot);
  } finally {
    for (const { cursor } of snapshot.tables) await connection.run(`CLOSE ${cursor}`);
  }
}

async function openCursors(runner: SqlRunner, hold: string): Promise<Snapshot> {
  await runner.run('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; SET LOCAL DateStyle = ISO');
  // Before the first read, so that another process's migration is wholly in the snapshot or waits.
  await runner.run('LOCK TABLE _prisma_migrations IN SHARE MODE');
  const tables = (await tablesOf(runner)).map((table) => ({
    ...table,
    cursor: quoted(randomUUID()),
  }));
  for (const { name, columns, cursor } of tables) {
    const values = columns.map((column) => `${quoted(column.name)}::text`).join(', ');
    await runner.run(
      `DECLARE ${cursor} NO SCROLL CURSOR ${hold} FOR SELECT array_to_json(ARRAY[${values}])::text AS line FROM ${quoted(name)}`,
    );
  }
  return { tables, migrations: await appliedMigrations(runner) };
}

async function* textOf(
  runner: SqlRunner,
  header: BackupHeader,
  tables: Snapshot['tables'],
): AsyncGenerator<string> {
  yield `${JSON.stringify(header)}\n`;
  for (const { name, columns, cursor } of tables) {
    const start: TableStart = { table: name, columns: columns.map((column) => column.name) };
    yield `${JSON.stringify(start)}\n`;

    const count = columns.some(({ type }) => type === 'bytea') ? PHOTOS_AT_ONCE : ROWS_AT_ONCE;
    let rows: { line: string }[];
    do {
      rows = await runner.run(`FETCH ${count} FROM ${cursor}`);
      yield rows.map(({ line }) => `${line}\n`).join('');
      await letOthersRun();
    } while (rows.length === count);
  }
}
