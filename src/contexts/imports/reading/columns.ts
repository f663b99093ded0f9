import { LIMITS } from '../../../platform/config/limits.js';
import { wordsOf } from '../../../platform/speech/references.js';
import { type Cell, cellText, HEADER_WITHIN, isFilled, type SheetRow } from './sheet.js';

export interface Named {
  label: string;
  /** Other common headings. Where a file has several, the label and then the earliest wins. */
  aliases: string[];
}

/** A person's own matches, by `headingKey`. Null leaves the column out. */
export type Choices = Map<string, string | null>;

export interface MatchedColumn {
  heading: string;
  field: string | null;
}

export interface Header {
  /** Its place among the rows. */
  place: number;
  columns: MatchedColumn[];
  /** Higher is likelier: by the columns that are known, and then by width. */
  rating: number;
}

const WORTH_OF_A_MATCH = 100_000;

/** The same for "Part #", "PART NO." and "part_number", and with a unit such as "Cost ($)". */
export function headingKey(heading: string): string {
  const words = wordsOf(
    heading
      .replace(/\((usd|eur|gbp|cad|inr|mi|km|miles|required|optional)\)/i, '')
      .replaceAll('#', ' number '),
  );
  return words.map((word) => (/^(no|num|nbr)$/.test(word) ? 'number' : word)).join('');
}

export class ColumnMatcher {
  private readonly known = new Map<string, { field: string; rank: number }>();

  /** A match in `chosen` outranks one that is only `remembered`, and that one a common name. */
  constructor(
    fields: Record<string, Named>,
    private readonly chosen: Choices,
    private readonly remembered: Choices,
  ) {
    for (const [field, { label, aliases }] of Object.entries(fields)) {
      [label, ...aliases].forEach((name, rank) =>
        this.known.set(headingKey(name), { field, rank }),
      );
    }
    for (const [choices, rank] of [
      [remembered, -1],
      [chosen, -2],
    ] as const) {
      for (const [key, field] of choices) {
        if (field && field in fields) this.known.set(key, { field, rank });
        else this.known.delete(key);
      }
    }
  }

  /** The row that names the most columns, whatever titles lie above it. */
  findHeader(rows: SheetRow[]): Header | undefined {
    const top = rows.slice(0, HEADER_WITHIN);
    const widths = top.map(({ cells }) => cells.filter(isFilled).length);
    const widest = Math.max(...widths);

    let best: Header | undefined;
    for (const [place, { cells }] of top.entries()) {
      const width = widths[place] ?? 0;
      const columns = this.match(cells);
      const matches = columns.filter(
        ({ heading, field }) => field ?? this.isLeftOut(heading),
      ).length;
      // A title such as "Customer" may be a column's name too.
      const isTitle = width === 1 && widths.filter((other) => other > 1).length > top.length / 2;
      const rating = isTitle
        ? 0
        : matches * WORTH_OF_A_MATCH + Math.min(width, Math.ceil(widest / 2) + 1);
      if (!best || rating > best.rating) best = { place, columns, rating };
    }
    return best;
  }

  private isLeftOut(heading: string): boolean {
    const key = headingKey(heading);
    return this.chosen.has(key) || this.remembered.has(key);
  }

  private match(cells: Cell[]): MatchedColumn[] {
    const headings = distinctHeadings(cells);
    const winners = new Map<string, { place: number; rank: number }>();
    for (const [place, heading] of headings.entries()) {
      const match = this.known.get(headingKey(heading));
      if (match && match.rank < (winners.get(match.field)?.rank ?? Infinity))
        winners.set(match.field, { place, rank: match.rank });
    }
    const fieldAt = new Map([...winners].map(([field, { place }]) => [place, field]));
    return headings.map((heading, place) => ({ heading, field: fieldAt.get(place) ?? null }));
  }
}

/** Every column gets a name of its own, by which a person can match it. */
function distinctHeadings(cells: Cell[]): string[] {
  const uses = new Map<string, number>();
  return cells.map((cell, place) => {
    const heading =
      cellText(cell).slice(0, LIMITS.name).replace(/\s+/g, ' ') || `Column ${place + 1}`;
    const use = (uses.get(heading.toLowerCase()) ?? 0) + 1;
    uses.set(heading.toLowerCase(), use);
    return use === 1 ? heading : `${heading} (${use})`;
  });
}
