import type { SqlRunner } from './connection.js';

export interface Column {
  name: string;
  /** As SQL spells it, such as `numeric(12,3)`. */
  type: string;
}

export interface Table {
  name: string;
  columns: Column[];
}

export interface ForeignKey {
  name: string;
  table: string;
  parent: string;
  /** The column that holds the parent's `id`, if one does. */
  column: string | null;
  definition: string;
}

export function quoted(identifier: string): string {
  return `"${identifier.replaceAll('"', '""')}"`;
}

/** Asked of the database itself, so that no table can be forgotten. */
export async function tablesOf(runner: SqlRunner): Promise<Table[]> {
  const rows = await runner.run<{ name: string; columns: string }>(`
    SELECT relname::text AS name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum)::text AS columns
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND relname <> '_prisma_migrations'
      AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    GROUP BY relname ORDER BY relname`);
  return rows.map(({ name, columns }) => ({ name, columns: JSON.parse(columns) as Column[] }));
}

export function foreignKeysOf(runner: SqlRunner): Promise<ForeignKey[]> {
  return runner.run<ForeignKey>(`
    SELECT conname::text AS name, child.relname::text AS "table", parent.relname::text AS parent,
      pg_get_constraintdef(link.oid) AS definition,
      (SELECT own.attname::text FROM unnest(conkey, confkey) pair(own_place, parent_place)
        JOIN pg_attribute own ON own.attrelid = conrelid AND own.attnum = own_place
        JOIN pg_attribute target ON target.attrelid = confrelid AND target.attnum = parent_place
        WHERE target.attname = 'id') AS "column"
    FROM pg_constraint link
    JOIN pg_class child ON child.oid = conrelid
    JOIN pg_class parent ON parent.oid = confrelid
    WHERE contype = 'f' AND connamespace = 'public'::regnamespace ORDER BY conname`);
}
