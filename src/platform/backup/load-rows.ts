import { type Table, foreignKeysOf, quoted, tablesOf } from '../database/catalog.js';
import type { SqlRunner } from '../database/connection.js';
import { DomainError } from '../errors/domain-error.js';
import type { TableStart } from './backup-file.js';

type Contents = AsyncIterable<TableStart | string>;

const CHARACTERS_AT_ONCE = 1_000_000;

/** Puts a backup's rows in place of what the tables hold. They must be the tables of its release. */
export async function loadRows(runner: SqlRunner, contents: Contents): Promise<void> {
  const tables = await tablesOf(runner);
  const foreignKeys = await foreignKeysOf(runner);

  await runner.run(`TRUNCATE ${tables.map(({ name }) => quoted(name)).join(', ')}`);
  // Without its foreign keys, tables load in any order. Adding them back checks every row.
  for (const { table, name } of foreignKeys)
    await runner.run(`ALTER TABLE ${quoted(table)} DROP CONSTRAINT ${quoted(name)}`);
  await insertRows(runner, contents, tables);
  for (const { table, name, definition } of foreignKeys)
    await runner.run(`ALTER TABLE ${quoted(table)} ADD CONSTRAINT ${quoted(name)} ${definition}`);

  await advanceSequences(runner);
}

async function insertRows(runner: SqlRunner, contents: Contents, tables: Table[]): Promise<void> {
  let insert = '';
  let rows = '';
  const flush = async (): Promise<void> => {
    if (rows) await runner.run(insert, [`[${rows}]`]);
    rows = '';
  };

  for await (const item of contents) {
    if (typeof item === 'string') {
      rows += rows ? `,${item}` : item;
      if (rows.length > CHARACTERS_AT_ONCE) await flush();
    } else {
      await flush();
      insert = insertInto(item, tables);
    }
  }
  await flush();
}

function insertInto({ table, columns }: TableStart, tables: Table[]): string {
  const known = tables.find(({ name }) => name === table)?.columns;
  const values = columns.map((column, place) => {
    const type = known?.find(({ name }) => name === column)?.type;
    if (!type)
      throw new DomainError(
        'VALIDATION_ERROR',
        `This backup holds ${table}.${column}, which no release of Bayline made.`,
      );
    return `(line->>${place})::${type}`;
  });
  return `INSERT INTO ${quoted(table)} (${columns.map(quoted).join(', ')}) SELECT ${values.join(', ')} FROM jsonb_array_elements($1::text::jsonb) line`;
}

async function advanceSequences(runner: SqlRunner): Promise<void> {
  const counted = await runner.run<{ table: string; column: string }>(`
    SELECT table_name::text AS "table", column_name::text AS "column" FROM information_schema.columns
    WHERE table_schema = 'public' AND column_default LIKE 'nextval%'`);
  for (const { table, column } of counted) {
    await runner.run(
      `SELECT setval(pg_get_serial_sequence($1, $2), max(${quoted(column)})) FROM ${quoted(table)}`,
      [quoted(table), column],
    );
  }
}
