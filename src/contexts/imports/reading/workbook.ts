import { on } from 'node:events';
import type { Readable } from 'node:stream';
import { text as textOf } from 'node:stream/consumers';
import { promisify } from 'node:util';
import readXlsxFile from 'read-excel-file/node';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { LIMITS } from '../../../platform/config/limits.js';
import { DomainError } from '../../../platform/index.js';
import { sum } from '../../../platform/money/cents.js';
import {
  isErrorTag,
  markErrors,
  type Place,
  SHEET_FILES,
  SHEET_LIST,
  sheetPaths,
} from './error-cells.js';
import {
  type Cell,
  isFilled,
  pastLimit,
  refusal,
  requireRoomFor,
  type Sheet,
  tidyText,
} from './sheet.js';

const FILLED_CELL = /<(?:\w+:)?c\b[^>]{0,200}?\br="([A-Z]+)(\d+)"[^>]{0,200}(?<!\/)>/g;
const LONGEST_TAG = 450;
const LETTERS = 26;
const MOST_ENTRIES = 2_000;

export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  try {
    const errorsBySheet = await survey(bytes);
    const sheets = await readXlsxFile(bytes);
    sheets.forEach(({ data }, place) => markErrors(data, errorsBySheet[place] ?? []));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data
        .map((cells, place) => ({ number: place + 1, cells: cells.map(toCell) }))
        .filter(({ cells }) => cells.some(isFilled)),
    }));
  } catch (error) {
    if (error instanceof DomainError) throw error;
    throw refusal(
      'This file is damaged, or is an archive but not an xlsx workbook. Save it again as xlsx or CSV.',
    );
  }
}

function toCell(value: unknown): Cell {
  return typeof value === 'string' ? tidyText(value) : ((value ?? '') as Cell);
}

/**
 * The reader unpacks everything, and fills the rectangle up to the farthest cell. So measure first.
 * This also finds each sheet's error cells.
 */
async function survey(bytes: Buffer): Promise<Place[][]> {
  const archive = await promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(bytes, {
    lazyEntries: true,
  });
  if (archive.entryCount > MOST_ENTRIES) throw pastLimit(`${MOST_ENTRIES} files inside a workbook`);

  const entries: Entry[] = [];
  const found = on(archive, 'entry') as AsyncIterator<[Entry], [Entry]>;
  while (entries.length < archive.entryCount) {
    archive.readEntry();
    entries.push((await found.next()).value[0]);
  }
  if (sum(entries.map((entry) => entry.uncompressedSize)) > LIMITS.importUnpackedBytes) {
    throw pastLimit(`${LIMITS.importUnpackedBytes / 1024 / 1024} MB once a workbook is unpacked`);
  }

  // An entry that is longer than it claims fails as it is read.
  const open = promisify<Entry, Readable>(archive.openReadStream.bind(archive));
  let cells = 0;
  const errorsByPath = new Map<string | undefined, Place[]>();
  for (const entry of entries) {
    const { spanned, errors } = await surveyEntry(await open(entry), cells);
    cells += spanned;
    errorsByPath.set(entry.fileName, errors);
  }

  const textAt = async (path: string): Promise<string> => {
    const entry = entries.find(({ fileName }) => fileName === path);
    return entry ? textOf(await open(entry)) : '';
  };
  const paths = sheetPaths(await textAt(SHEET_LIST), await textAt(SHEET_FILES));
  return paths.map((path) => errorsByPath.get(path) ?? []);
}

async function surveyEntry(
  xml: Readable,
  cellsSoFar: number,
): Promise<{ spanned: number; errors: Place[] }> {
  const errors: Place[] = [];
  let [filledRows, lastRow, lastColumn] = [0, 0, 0];
  let tail = '';
  for await (const chunk of xml as AsyncIterable<Buffer>) {
    const text = tail + chunk.toString('latin1');
    for (const [tag, letters = '', row] of text.matchAll(FILLED_CELL)) {
      if (Number(row) > lastRow) [filledRows, lastRow] = [filledRows + 1, Number(row)];
      const column = columnNumber(letters);
      lastColumn = Math.max(lastColumn, column);
      if (isErrorTag(tag)) errors.push([Number(row), column]);
    }
    requireRoomFor(filledRows, cellsSoFar + lastRow * lastColumn);
    tail = text.slice(-LONGEST_TAG);
  }
  return { spanned: lastRow * lastColumn, errors };
}

function columnNumber(letters: string): number {
  return [...letters].reduce(
    (number, letter) => number * LETTERS + Number.parseInt(letter, 36) - 9,
    0,
  );
}
