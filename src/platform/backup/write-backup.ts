import { randomUUID } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { VERSION } from '../config/package.js';
import { Settings } from '../config/settings.js';
import { type Table, quoted, tablesOf } from '../database/catalog.js';
import type { Connection, SqlRunner } from '../database/connection.js';
import { EmbeddedConnection } from '../database/embedded-connection.js';
import { type AppliedMigration, appliedMigrations, awaitsUpgrade } from '../database/migrations.js';
import { SecretBox } from '../secrets/secret-box.js';
import { type BackupHeader, FORMAT, type TableStart, writeBackupFile } from './backup-file.js';

export interface WrittenBackup {
  path: string;
  createdAt: Date;
  bytes: number;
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

/** Every table of every shop, as it was at one instant. */
export async function writeBackup(
  connection: Connection,
  settings: Settings,
  path: string,
  createdAt: Date,
): Promise<WrittenBackup> {
  const keyCheck = new SecretBox(settings).seal(FORMAT.format);
  await withSnapshot(connection, (runner, { migrations, tables }) => {
    const header: BackupHeader = {
      ...FORMAT,
      release: VERSION,
      createdAt: createdAt.toISOString(),
      keyCheck,
      migrations,
    };
    return writeBackupFile(path, textOf(runner, header, tables));
  });
  return { path, createdAt, bytes: (await stat(path)).size };
}

async function withSnapshot(
  connection: Connection,
  read: (runner: SqlRunner, snapshot: Snapshot) => Promise<void>,
): Promise<void> {
  if (!(connection instanceof EmbeddedConnection)) {
    return connection.inTransaction(async (runner) =>
      read(runner, await openCursors(runner, 'WITHOUT HOLD')),
    );
  }

  // The shop needs the only connection back, so the rows are set aside and read between its requests.
  const snapshot = await connection.inTransaction((runner) => openCursors(runner, 'WITH HOLD'));
  try {
    await read(connection, snapshot);
  } finally {
    for (const { cursor } of snapshot.tables) await connection.run(`CLOSE ${cursor}`);
  }
}

async function openCursors(runner: SqlRunner, hold: string): Promise<Snapshot> {
  await runner.run('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; SET LOCAL DateStyle = ISO');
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

/** A server's database is its operator's to back up. The embedded one has only us. */
export async function backUpBeforeUpgrade(
  connection: Connection,
  settings: Settings,
): Promise<void> {
  if (settings.databaseUrl || !(await awaitsUpgrade(connection))) return;
  const now = new Date();
  await writeBackup(connection, settings, backupPath(settings, 'before-upgrade', now), now);
}
