import { Injectable } from '@nestjs/common';
import type { Tx } from '../../platform/index.js';
import { StockService } from '../parts/index.js';
import type { DraftJob, DraftLine } from './draft.js';

export type ShelfLine = DraftLine & { partId: string };

/** A catalog part with no supplier comes from the shop's own stock. */
export function isFromShelf(line: DraftLine): line is ShelfLine {
  return line.kind === 'part' && line.partId !== null && line.supplierId === null;
}

/** Keeps stock set aside for the parts on an estimate. */
@Injectable()
export class ShelfService {
  constructor(private readonly stock: StockService) {}

  /** Only lines that changed are touched, so a declined job doesn't take its stock back. Gives a warning a shortage. */
  async follow(
    tx: Tx,
    workOrderId: string,
    before: DraftJob[],
    after: DraftJob[],
  ): Promise<string[]> {
    const [old, current] = [linesOf(before), linesOf(after)];
    const gone = old.filter(
      (line) => !current.some(({ id, partId }) => id === line.id && partId === line.partId),
    );
    await this.release(tx, gone);
    const isKnown = (line: DraftLine): boolean =>
      old.some(
        ({ id, partId, quantity }) =>
          id === line.id && partId === line.partId && quantity === line.quantity,
      );
    return this.reserve(
      tx,
      workOrderId,
      current.filter((line) => !isKnown(line)),
    );
  }

  async reserve(tx: Tx, workOrderId: string, lines: DraftLine[]): Promise<string[]> {
    const warnings: string[] = [];
    for (const { id, partId, quantity, description } of lines.filter(isFromShelf)) {
      const missing = await this.stock.reserve(tx, workOrderId, { lineKey: id, partId, quantity });
      if (missing > 0)
        warnings.push(
          `The shelf is short ${missing} of the ${description}, which must be ordered.`,
        );
    }
    return warnings;
  }

  async release(tx: Tx, lines: DraftLine[]): Promise<void> {
    if (lines.length > 0)
      await this.stock.release(tx, { lineKey: { in: lines.map((line) => line.id) } });
  }
}

export function linesOf<Line>(jobs: { lines: Line[] }[]): Line[] {
  return jobs.flatMap((job) => job.lines);
}
