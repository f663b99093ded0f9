import type { ImportField, ValuesOf } from '../reading/field-types.js';
import type { Session } from '../staging/session.js';
import { RejectedRow, type Flushable, type Outcome } from '../staging/staged-table.js';

export type Fields = Record<string, ImportField>;

export interface Taken {
  outcome: Outcome;
  /** What is stored, for a person to check. */
  shown: object;
}

export interface Planner<Values> {
  /** In the order in which they must be written.  */
  tables: Flushable[];
  /** Stages one record from its row, or from its rows when the kind has `groupBy`. */
  take(rows: [Values, ...Values[]], row: number): Taken;
}

export interface Kind<Own extends Fields = Fields> {
  fields: Own;
  /** The table of its own records. */
  table: string;
  /** The file needs a column for one field of each list. */
  needs: string[][];
  /** Rows that share this field are one record, and stand or fall together. */
  groupBy?: string;
  plan(session: Session, options: { supplier?: string }): Promise<Planner<ValuesOf<Own>>>;
}

export function required<Value>(value: Value | undefined, field: string): Value {
  if (value === undefined)
    throw new RejectedRow(field, 'This cell is empty, and the row needs it.');
  return value;
}
