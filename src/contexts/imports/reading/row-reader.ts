import type { Shop } from '../../../generated/prisma/client.js';
import { minorDigitsOf } from '../../../platform/money/format-money.js';
import { checkLocale } from '../../shops/index.js';
import { DateReader } from './dates.js';
import { asDate, type Conventions, type ImportField, Unreadable } from './field-types.js';
import { NumberReader } from './numbers.js';
import { type Cell, cellText, isFilled, type SheetRow } from './sheet.js';
import type { ImportTable } from './table.js';

export interface ImportProblem {
  row: number;
  /** The file's own heading. Null when the fault is the whole row's. */
  column: string | null;
  message: string;
}

export interface ReadRow {
  values: Record<string, unknown>;
  problems: ImportProblem[];
}

export type ShopRegion = Pick<
  Shop,
  'country' | 'currency' | 'distanceUnit' | 'locale' | 'timeZone'
>;

const TOTAL_OR_NOTE =
  /^((grand |sub-?)?totals?( ?[:(].*| \d+.*)?|page \d+( of \d+)?|(generated|printed|exported) (on|at|by)\b.*|end of report|# .*)$/i;
const SPREADSHEET_ERROR = /^#(N\/A|NAME\?|(REF|DIV\/0|VALUE|NUM|NULL|SPILL|CALC|ERROR)!)$/;
const LONGEST_QUOTE = 40;

/** Turns a row's cells into values, or into problems that name the row and the column. */
export class RowReader {
  private readonly conventions: Conventions;

  /** `locale` is the file's, when someone has named it. */
  constructor(
    private readonly table: ImportTable,
    private readonly fields: Record<string, ImportField>,
    shop: ShopRegion,
    now: Date,
    locale?: string,
  ) {
    const style = { locale: checkLocale(locale ?? shop.locale), currency: shop.currency };
    const dates = new DateReader(style.locale, shop.timeZone, now.getUTCFullYear());
    this.conventions = {
      shop,
      dates,
      locale: style.locale,
      minorDigits: minorDigitsOf(style),
      numbers: new NumberReader(style),
      swappedDate: locale ? undefined : this.findSwappedDate(dates),
    };
  }

  read({ number: row, cells }: SheetRow): ReadRow {
    const fault = this.faultInShape(cells);
    if (fault) return { values: {}, problems: [{ row, column: null, message: fault }] };

    const { values, problems }: ReadRow = { values: {}, problems: [] };
    for (const [place, { heading, field }] of this.table.columns.entries()) {
      const cell = cells[place];
      if (!field || !isFilled(cell)) continue;
      try {
        if (typeof cell === 'string' && SPREADSHEET_ERROR.test(cell))
          throw new Unreadable(
            'is a formula that failed in the spreadsheet. Mend it, or empty the cell.',
          );
        const value = this.fields[field]?.read(cell, this.conventions);
        if (value !== undefined) values[field] = value;
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        problems.push({ row, column: heading, message: `${quote(cell)} ${error.message}` });
      }
    }
    return { values, problems };
  }

  private faultInShape(cells: Cell[]): string | undefined {
    const first = cells.find(isFilled);
    if (typeof first === 'string' && TOTAL_OR_NOTE.test(first))
      return `${quote(first)} looks like a total or a note, not a record.`;
    if (!cells.slice(this.table.columns.length).some(isFilled)) return undefined;
    return 'This row has more cells than the header. Put quotation marks around a cell that holds the separator.';
  }

  private findSwappedDate(dates: DateReader): string | undefined {
    const { columns, rows } = this.table;
    for (const [place, { field }] of columns.entries()) {
      if (!field || this.fields[field]?.read !== asDate) continue;
      const swapped = rows.find(({ cells }) => dates.contradicts(cellText(cells[place] ?? '')));
      if (swapped) return `${quote(swapped.cells[place] ?? '')} in row ${swapped.number}`;
    }
    return undefined;
  }
}

function quote(cell: Cell): string {
  const text = cellText(cell);
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}
