// The workbook library reads a formula's error as an empty cell, and has no option to say where one is.
import { posix } from 'node:path';

export type Place = [row: number, column: number];

export const SHEET_LIST = 'xl/workbook.xml';
export const SHEET_FILES = 'xl/_rels/workbook.xml.rels';

/** Stands for any error. A file of rejected rows that still has it is rejected again. */
const ERROR = '#ERROR!';

export function isErrorTag(cellTag: string): boolean {
  return cellTag.includes(' t="e"');
}

/** The file of each sheet within the archive, in the workbook's order. */
export function sheetPaths(sheetList: string, sheetFiles: string): (string | undefined)[] {
  const targets = new Map(
    tagsIn(sheetFiles, 'Relationship').map((tag) => [valueOf(tag, 'Id'), valueOf(tag, 'Target')]),
  );
  return tagsIn(sheetList, 'sheet').map((tag) => {
    const target = targets.get(valueOf(tag, '\\w+:id'));
    return target && posix.resolve('/xl', target).slice(1);
  });
}

/** Changes `rows`. A column with nothing but errors has no heading either, and stays out. */
export function markErrors(rows: unknown[][], places: Place[]): void {
  const width = rows[0]?.length ?? 0;
  for (const [row, column] of places) {
    if (column > width) continue;
    while (rows.length < row) rows.push(Array<null>(width).fill(null));
    rows[row - 1]?.splice(column - 1, 1, ERROR);
  }
}

function tagsIn(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(?:\\w{1,20}:)?${name}\\s[^<]*`, 'g')) ?? [];
}

function valueOf(tag: string, attribute: string): string | undefined {
  return new RegExp(`\\s${attribute}="([^"]*)"`).exec(tag)?.[1];
}
