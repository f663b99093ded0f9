import Papa from 'papaparse';

// papaparse's own pattern misses a formula that has a line break in it.
// A negative number is no formula, and text that already begins '= needs a second mark to come back whole.
const FORMULA = /^(?!-\d+([.,]\d+)?$)'*[=+\-@\t\r]/;

/** A cell that begins like a formula gets a leading apostrophe, so that a spreadsheet keeps it as text. */
export function toCsv(rows: (string | number)[][]): string {
  return `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}

/** With the byte-order mark by which Excel knows UTF-8. */
export function toSpreadsheetCsv(rows: string[][]): string {
  return Papa.BYTE_ORDER_MARK + toCsv(rows);
}
