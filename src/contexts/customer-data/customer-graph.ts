import { foreignKeysOf, type Table, tablesOf } from '../../platform/database/catalog.js';
import type { SqlRunner } from '../../platform/database/connection.js';
import { PERSONAL_TABLES } from './personal-tables.js';

export interface Link {
  column: string;
  parent: string;
}

export interface LinkedTable extends Table {
  links: Link[];
}

/** These point at their table even where no foreign key says so. */
const BY_NAME: Record<string, string> = {
  customerId: 'Customer',
  assetId: 'Asset',
  workOrderId: 'WorkOrder',
};

/** Every table that leads to a customer, each after the tables that it points at. */
export async function customerGraph(runner: SqlRunner): Promise<LinkedTable[]> {
  const foreignKeys = await foreignKeysOf(runner);
  const tables = new Map(
    (await tablesOf(runner)).map((table) => {
      const links = table.columns.flatMap(({ name: column }) => {
        const parent =
          foreignKeys.find((key) => key.table === table.name && key.column === column)?.parent ??
          BY_NAME[column];
        return parent ? { column, parent } : [];
      });
      return [table.name, { ...table, links }];
    }),
  );

  const reached = new Map<string, LinkedTable>();
  const visited = new Set<string>();
  const visit = (name: string): boolean => {
    const table = tables.get(name);
    if (!table || visited.has(name)) return reached.has(name);
    visited.add(name);
    // A conversation's turns go with it, and name it by more than an id.
    const links = table.links.filter(({ parent }) => parent !== 'Conversation' && visit(parent));
    if (links.length > 0 || name === 'Customer' || PERSONAL_TABLES[name]?.by)
      reached.set(name, { ...table, links });
    return reached.has(name);
  };
  for (const name of tables.keys()) visit(name);
  return [...reached.values()];
}
