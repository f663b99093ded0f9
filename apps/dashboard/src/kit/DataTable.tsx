import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useUrlState } from './url-state.js';

export interface TableColumn<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** `figure` aligns right, `wide` takes the spare room, and `extra` is dropped where room is short. */
  kind?: string;
}

interface DataTableProps<Row> {
  rows: readonly Row[];
  columns: TableColumn<Row>[];
  selectedId?: string;
}

function idOf(row: object): string | undefined {
  return 'id' in row ? String(row.id) : undefined;
}

/** A link in a row with the class `row-link` covers the whole row. */
export function DataTable<Row extends object>({
  rows,
  columns,
  selectedId,
}: DataTableProps<Row>): ReactNode {
  return (
    <table className="data-table">
      <thead>
        <tr>
          {columns.map(({ title, kind }) => (
            <th key={title} className={kind}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr
            key={idOf(row) ?? place}
            data-selected={(selectedId && idOf(row) === selectedId) || undefined}
          >
            {columns.map(({ title, kind, cell }) => (
              <td key={title} className={kind}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A table among other things in a column. */
export function BoxedTable<Row extends object>({
  empty,
  ...table
}: DataTableProps<Row> & { empty?: string }): ReactNode {
  if (table.rows.length === 0) return <p className="nothing">{empty}</p>;
  return (
    <div className="box table-box" tabIndex={0}>
      <DataTable {...table} />
    </div>
  );
}

/** Keeps the page's cursor in the address, under `name`. */
export function Pager({
  next,
  name = 'cursor',
}: {
  next: string | null;
  name?: string;
}): ReactNode {
  const [parameters, change] = useUrlState();
  if (!next && !parameters[name]) return null;
  return (
    <Group justify="center" gap="xs" p="sm">
      <Button
        size="xs"
        variant="default"
        disabled={!parameters[name]}
        onClick={() => change({ [name]: undefined })}
      >
        First page
      </Button>
      <Button
        size="xs"
        variant="default"
        disabled={!next}
        onClick={() => change({ [name]: next ?? undefined })}
      >
        Next page
      </Button>
    </Group>
  );
}
