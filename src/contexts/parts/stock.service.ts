import { Injectable } from '@nestjs/common';
import { type Part, Prisma } from '../../generated/prisma/client.js';
import { found, type Tx } from '../../platform/index.js';
import { nameOfPart } from './parts.service.js';

export interface StockLevel {
  partId: string;
  onHand: Prisma.Decimal;
}

@Injectable()
export class StockService {
  async levels(tx: Tx, partIds: string[]): Promise<StockLevel[]> {
    const sums = await tx.db.stockMovement.groupBy({
      by: ['partId'],
      where: { partId: { in: partIds } },
      _sum: { quantity: true },
    });
    const onHand = new Map(sums.map((sum) => [sum.partId, sum._sum.quantity]));
    return partIds.map((partId) => ({
      partId,
      onHand: onHand.get(partId) ?? new Prisma.Decimal(0),
    }));
  }

  async withLevels<Item extends Part>(
    tx: Tx,
    parts: Item[],
  ): Promise<(Item & { onHand: number })[]> {
    const levels = await this.levels(
      tx,
      parts.map((part) => part.id),
    );
    return parts.map((part, place) => ({ ...part, onHand: Number(levels[place]?.onHand) }));
  }

  /** Records what is on the shelf, as the movement that takes stock there. */
  async count(tx: Tx, partId: string, counted: number): Promise<Part> {
    await tx.db.$executeRaw`SELECT FROM "Part" WHERE id = ${partId}::uuid FOR NO KEY UPDATE`;
    const part = found(await tx.db.part.findUnique({ where: { id: partId } }), 'part');
    const [level] = await this.levels(tx, [partId]);
    const quantity = new Prisma.Decimal(counted).minus(level?.onHand ?? 0);

    await tx.db.stockMovement.create({
      data: { partId, quantity, reason: 'count', createdAt: tx.now },
    });
    tx.record({
      action: 'stock.counted',
      summary: `Counted ${counted} of ${nameOfPart(part)}`,
      details: { partId, counted },
    });
    return part;
  }
}
