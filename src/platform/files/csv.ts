import Papa from 'papaparse';

// papaparse's own pattern misses a formula that has a line break in it.
const FORMULA = /^[=+\-@\t\r]/;

/** A cell that begins like a formula gets a leading apostrophe, so that a spreadsheet keeps it as text. */
export function toCsv(rows: (string | number)[][]): string {
  return `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}
