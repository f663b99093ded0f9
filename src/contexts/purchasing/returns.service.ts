import { Injectable } from '@nestjs/common';
import { ReturnKind, type SupplierReturn } from '../../generated/prisma/client.js';
import { DomainError, found, type Tx } from '../../platform/index.js';
import { times } from '../../platform/money/cents.js';
import { formatMoney } from '../../platform/money/format-money.js';
import { StockService } from '../parts/index.js';
import { about, type About } from '../work-orders/index.js';
import {
  kept,
  linesNamed,
  onlyLine,
  type LineOfOrder,
  type OrderLine,
  type OrderLineReference,
} from './order-lines.js';
import { ReceivingService } from './receiving.service.js';

export interface ReturnRequest extends OrderLineReference {
  kind?: ReturnKind | null;
  quantity?: number | null;
  reason?: string | null;
}

export type Returned = SupplierReturn &
  Partial<About> & { description: string; supplierName: string; currency: string };

/** What goes back to a supplier, and what the supplier owes for it. The customer's bill is no part of this. */
@Injectable()
export class ReturnsService {
  constructor(
    private readonly receiving: ReceivingService,
    private readonly stock: StockService,
  ) {}

  async record(tx: Tx, request: ReturnRequest): Promise<Returned> {
    const kind = request.kind ?? 'part';
    const { orders, workOrder } = await this.receiving.lockOrders(tx, request);
    const returnable = (line: OrderLine): number =>
      kind === 'core' && line.coreChargeCents === 0 ? 0 : kept(line, ['part', 'core']);
    const candidates = linesNamed(orders, request.part).filter((line) => returnable(line) > 0);
    if (candidates.length === 0) {
      throw new DomainError(
        'INVALID_STATE',
        kind === 'core'
          ? 'No core is owed on that. A part has one once it is received, if the catalog gives it a core charge.'
          : 'Nothing that was received is left to return.',
      );
    }

    const line = onlyLine(candidates);
    const { description, order } = line;
    const quantity = request.quantity ?? returnable(line);
    if (quantity > returnable(line))
      throw new DomainError(
        'VALIDATION_ERROR',
        `At most ${returnable(line)} of the ${description} can go back.`,
      );
    if (kind === 'part') await this.takeFromShelf(tx, line, quantity);

    const creditCents = times(
      kind === 'core' ? line.coreChargeCents : line.unitCostCents,
      quantity,
    );
    const returned = await tx.db.supplierReturn.create({
      data: {
        orderLineId: line.id,
        kind,
        quantity,
        reason: request.reason,
        creditCents,
        createdAt: tx.now,
      },
    });
    tx.record({
      action: `${kind}.returned`,
      summary: `Returning ${kind === 'core' ? 'the core' : quantity} of ${description} to ${order.supplierName}`,
      workOrderId: order.workOrderId,
      details: returned,
    });
    return {
      ...returned,
      ...(workOrder && about(workOrder)),
      description,
      supplierName: order.supplierName,
      currency: tx.shop.currency,
    };
  }

  async markCredited(tx: Tx, id: string): Promise<SupplierReturn> {
    const returned = found(await tx.db.supplierReturn.findUnique({ where: { id } }), 'return');
    if (returned.creditedAt) return returned;
    tx.record({
      action: 'return.credited',
      summary: `A supplier credited ${formatMoney(returned.creditCents, tx.shop)}`,
      details: { id },
    });
    return tx.db.supplierReturn.update({ where: { id }, data: { creditedAt: tx.now } });
  }

  private async takeFromShelf(tx: Tx, line: LineOfOrder, quantity: number): Promise<void> {
    const { partId, liveLineKey, order } = line;
    if (!partId) return;
    await this.stock.move(tx, {
      partId,
      quantity: -quantity,
      reason: 'returned',
      reference: order.number,
    });
    if ((await this.stock.levelOf(tx, partId)).onHand < 0) {
      throw new DomainError(
        'INVALID_STATE',
        `The shelf doesn't have ${quantity} of the ${line.description}. If it came back off the vehicle, count it first.`,
      );
    }
    if (!liveLineKey) return;

    const [held] = await this.stock.reservationsOf(tx, [liveLineKey]);
    if (held)
      await this.stock.reserve(tx, held.workOrderId, {
        lineKey: liveLineKey,
        partId,
        quantity: held.quantity.minus(quantity).toNumber(),
      });
  }
}
