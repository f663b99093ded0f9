import { Injectable } from '@nestjs/common';
import { Prisma } from '../../generated/prisma/client.js';
import { parseShopTime } from '../../platform/clock/shop-time.js';
import { DomainError, found, type Tx } from '../../platform/index.js';
import { isId } from '../../platform/speech/references.js';
import { StockService } from '../parts/index.js';
import { about, WorkOrderFinder, type About, type WorkOrderView } from '../work-orders/index.js';
import { OrderItemsService } from './order-items.service.js';
import {
  linesNamed,
  onlyLine,
  outstanding,
  type LineOfOrder,
  type OrderLineReference,
} from './order-lines.js';
import { asOrderNumber, type OrderView } from './order-view.js';
import { AWAITED, OrdersService } from './orders.service.js';

export interface Receipt extends OrderLineReference {
  quantity?: number | null;
  backOrderedUntil?: string | null;
}

export interface Received extends Partial<About> {
  received: { description: string; quantity: number; outstanding: number }[];
  purchaseOrders: OrderView[];
  currency: string;
}

@Injectable()
export class ReceivingService {
  constructor(
    private readonly finder: WorkOrderFinder,
    private readonly orders: OrdersService,
    private readonly items: OrderItemsService,
    private readonly stock: StockService,
  ) {}

  /** With no part and no quantity, everything that was awaited has come. */
  async receive(tx: Tx, receipt: Receipt): Promise<Received> {
    const { orders, workOrder } = await this.lockOrders(tx, receipt);
    const awaited = linesNamed(orders, receipt.part).filter(
      (line) => AWAITED.includes(line.order.status) && outstanding(line) > 0,
    );
    if (awaited.length === 0)
      throw new DomainError(
        'INVALID_STATE',
        `Nothing more is awaited for the ${workOrder?.assetName ?? 'shelf'}, so nothing was received.`,
      );

    const isAboutOne =
      receipt.part || typeof receipt.quantity === 'number' || receipt.backOrderedUntil;
    const lines = isAboutOne ? [onlyLine(awaited)] : awaited;
    const received: Received['received'] = [];
    for (const line of lines) {
      const quantity = receipt.quantity ?? (receipt.backOrderedUntil ? 0 : outstanding(line));
      received.push(await this.receiveLine(tx, line, quantity, receipt.backOrderedUntil));
    }

    const purchaseOrders: OrderView[] = [];
    for (const id of new Set(lines.map(({ orderId }) => orderId)))
      purchaseOrders.push(await this.follow(tx, id));
    return {
      ...(workOrder && about(workOrder)),
      received,
      purchaseOrders,
      currency: tx.shop.currency,
    };
  }

  async lockOrders(
    tx: Tx,
    { workOrder: reference, order }: OrderLineReference,
  ): Promise<{ orders: OrderView[]; workOrder?: WorkOrderView }> {
    const number = asOrderNumber(order);
    if (order && (number || isId(order))) {
      const [named] = await this.orders.where(tx, number ? { number } : { id: order });
      const locked = await this.orders.lock(tx, found(named, 'order').id);
      return {
        orders: [locked],
        workOrder: locked.workOrderId ? await this.finder.find(tx, locked.workOrderId) : undefined,
      };
    }
    const workOrder = await this.finder.lock(tx, reference);
    const { purchaseOrders } = await this.orders.statusFor(tx, workOrder.id, order ?? undefined);
    return { orders: purchaseOrders, workOrder };
  }

  private async receiveLine(
    tx: Tx,
    line: LineOfOrder,
    quantity: number,
    backOrderedUntil?: string | null,
  ): Promise<Received['received'][number]> {
    const { id, description, order } = line;
    if (quantity > outstanding(line)) {
      throw new DomainError(
        'VALIDATION_ERROR',
        `Only ${outstanding(line)} of the ${description} can still come, so nothing was received. Count any extra as stock.`,
      );
    }
    if (quantity === 0 && !backOrderedUntil)
      throw new DomainError(
        'VALIDATION_ERROR',
        'Say how many came, or when they are now expected.',
      );

    const rest = Prisma.Decimal.sub(outstanding(line), quantity).toNumber();
    const data = {
      receivedQuantity: { increment: quantity },
      backOrderedUntil: rest > 0 ? backOrderedUntil : null,
    };
    await tx.db.purchaseOrderLine.update({ where: { id }, data });
    if (rest > 0 && backOrderedUntil) {
      await tx.db.purchaseOrder.update({
        where: { id: order.id },
        data: { expectedAt: parseShopTime(backOrderedUntil, tx.shop) },
      });
    }
    if (quantity > 0) await this.shelve(tx, line, quantity);
    const summary =
      quantity > 0 ? `Received ${quantity} of ${description}` : `${description} is on back order`;
    tx.record({
      action: 'parts.received',
      summary,
      workOrderId: order.workOrderId,
      details: { id, quantity, backOrderedUntil },
    });
    return { description, quantity, outstanding: rest };
  }

  /** A part goes into stock, set aside for its job if that still needs it. */
  private async shelve(tx: Tx, line: LineOfOrder, quantity: number): Promise<void> {
    const {
      partId,
      order: { workOrderId, number },
    } = line;
    if (!partId) return;
    const needs = workOrderId ? await this.items.needsOf(tx, workOrderId) : [];
    const need = needs.find(
      (one) => one.line.id === line.liveLineKey && one.line.partId === partId,
    );
    // It was fitted before anyone booked it in, so it never reaches the shelf.
    if (need?.job.done && need.line.supplierId) return;

    await this.stock.move(tx, { partId, quantity, reason: 'received', reference: number });
    if (!workOrderId || !need || need.job.done || need.job.consent === 'declined') return;
    if ((await this.finder.find(tx, workOrderId)).stage === 'cancelled') return;
    const [held] = await this.stock.reservationsOf(tx, [need.line.id]);
    const wanted = Prisma.Decimal.min(
      need.line.quantity,
      Prisma.Decimal.add(held?.quantity ?? 0, quantity),
    );
    await this.stock.reserve(tx, workOrderId, {
      lineKey: need.line.id,
      partId,
      quantity: wanted.toNumber(),
    });
  }

  private async follow(tx: Tx, id: string): Promise<OrderView> {
    let order = await this.orders.get(tx, id);
    // Whatever was still in doubt, the supplier evidently has the order.
    if (order.status !== 'placed' && order.status !== 'partly_received')
      order = await this.orders.change(tx, id, { status: 'placed' });
    if (order.lines.every((line) => line.receivedQuantity.isZero())) return order;
    return this.orders.change(tx, id, {
      status: order.lines.some((line) => outstanding(line) > 0) ? 'partly_received' : 'received',
    });
  }
}
