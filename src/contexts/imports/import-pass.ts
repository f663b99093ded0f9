import { setImmediate as letOthersRun } from 'node:timers/promises';
import { toSpreadsheetCsv } from '../../platform/files/csv.js';
import type { Kind, Planner } from './kinds/kind.js';
import { RowReader, type ImportProblem } from './reading/row-reader.js';
import { cellText, type SheetRow } from './reading/sheet.js';
import { type ImportTable } from './reading/table.js';
import { RejectedRow, type Outcome } from './staging/staged-table.js';

export type Counts = Record<Outcome | 'rejected', number>;

/** The heading of the column in which a rejected row says why. No field has it. */
const PROBLEM_HEADING = 'Problem';
const ROWS_A_BATCH = 500;

/** One pass over a file's rows. A preview and an import differ only in what they do after each batch. */
export class ImportPass {
  readonly counts: Counts = { new: 0, changed: 0, unchanged: 0, rejected: 0 };
  readonly shown: object[] = [];
  readonly problems: ImportProblem[] = [];
  private readonly rejected: { row: SheetRow; why: string }[] = [];

  constructor(
    private readonly kind: Kind,
    private readonly table: ImportTable,
    private readonly reader: RowReader,
    private readonly planner: Planner<object>,
    private readonly mostShown: number,
  ) {}

  /** Stages a batch, then gives the number of rows that are done. */
  async *batches(): AsyncGenerator<number> {
    let [done, reported] = [0, 0];
    for (const rows of this.records()) {
      this.take(rows);
      done += rows.length;
      if (done - reported < ROWS_A_BATCH && done < this.table.rows.length) continue;
      yield (reported = done);
      await letOthersRun();
    }
    this.problems.sort((a, b) => a.row - b.row);
  }

  /** The rejected rows as they came, to be mended and imported again. */
  rejectedCsv(decimalMark: string): string | null {
    if (this.rejected.length === 0) return null;
    const kept = this.table.columns
      .map(({ heading }) => heading)
      .filter((heading) => heading !== PROBLEM_HEADING);
    const problemPlace = this.table.columns.findIndex(({ heading }) => heading === PROBLEM_HEADING);
    const lines = this.rejected.map(({ row, why }) => {
      const cells = row.cells.filter((_, place) => place !== problemPlace);
      return [
        why,
        ...cells.map((cell) =>
          typeof cell === 'number' ? String(cell).replace('.', decimalMark) : cellText(cell),
        ),
      ];
    });
    return toSpreadsheetCsv([[PROBLEM_HEADING, ...kept], ...lines]);
  }

  private *records(): Generator<SheetRow[]> {
    const place = this.table.columns.findIndex(({ field }) => field && field === this.kind.groupBy);
    const groups = new Map<string | number, SheetRow[]>();
    for (const row of this.table.rows) {
      if (place < 0) {
        yield [row];
        continue;
      }
      const key = cellText(row.cells[place] ?? '') || row.number;
      const group = groups.get(key);
      if (group) group.push(row);
      else groups.set(key, [row]);
    }
    yield* groups.values();
  }

  private take(rows: SheetRow[]): void {
    const read = rows.map((row) => this.reader.read(row));
    const problems = read.flatMap((one) => one.problems);
    if (problems.length > 0) return this.reject(rows, problems);

    const row = rows[0]?.number ?? 0;
    try {
      const { outcome, shown } = this.planner.take(
        read.map(({ values }) => values) as [object],
        row,
      );
      this.counts[outcome] += rows.length;
      if (this.shown.length < this.mostShown) this.shown.push({ row, outcome, ...shown });
    } catch (error) {
      if (!(error instanceof RejectedRow)) throw error;
      const column =
        this.table.columns.find(({ field }) => field && field === error.field)?.heading ?? null;
      this.reject(rows, [{ row, column, message: error.message }]);
    }
  }

  private reject(rows: SheetRow[], problems: ImportProblem[]): void {
    const reasons = new Map<number, string>();
    for (const problem of problems) {
      const reason = [problem.column, problem.message].filter(Boolean).join(': ');
      reasons.set(problem.row, `${reasons.get(problem.row) ?? ''} ${reason}`.trim());
      this.problems.push(problem);
    }
    for (const row of rows)
      this.rejected.push({
        row,
        why: reasons.get(row.number) ?? 'Another row of this order has a problem.',
      });
    this.counts.rejected += rows.length;
  }
}
