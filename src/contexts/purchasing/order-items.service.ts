import { Injectable } from '@nestjs/common';
import { type Caller, DomainError, type Tx } from '../../platform/index.js';
import { sum, times } from '../../platform/money/cents.js';
import { formatMoney } from '../../platform/money/format-money.js';
import { ApprovalsService } from '../approvals/index.js';
import { checkChoice, EstimatesService } from '../estimates/index.js';
import { PartsService } from '../parts/index.js';
import { type Offer, OffersService } from '../suppliers/index.js';
import type { WorkOrderView } from '../work-orders/index.js';

/** One approved part that a supplier must send. */
export interface OrderItem {
  lineId: string;
  contentHash: string;
  description: string;
  supplierId: string;
  supplierSku: string;
  quantity: number;
  unitCostCents: number;
  shippingCents: number;
}

export interface QuotedItem extends OrderItem {
  supplierName: string;
  arrivesAt: Date;
}

export function costOf(
  items: Pick<OrderItem, 'unitCostCents' | 'quantity' | 'shippingCents'>[],
): number {
  return sum(items.map((item) => times(item.unitCostCents, item.quantity) + item.shippingCents));
}

export function lastArrival(items: QuotedItem[]): Date {
  return new Date(Math.max(...items.map((item) => item.arrivesAt.getTime())));
}

/** Decides what may be bought for a work order, and at what price. */
@Injectable()
export class OrderItemsService {
  constructor(
    private readonly estimates: EstimatesService,
    private readonly approvals: ApprovalsService,
    private readonly parts: PartsService,
    private readonly offers: OffersService,
  ) {}

  /** The parts that are approved, fit, and are not yet on order. With none, it says why. */
  async toOrder(tx: Tx, workOrder: WorkOrderView, onlySku?: string | null): Promise<OrderItem[]> {
    const { assetName } = workOrder;
    const { jobs } = await this.approvals.of(tx, await this.estimates.latest(tx, workOrder.id));
    const sourced = jobs
      .flatMap((job) => job.lines.map((line) => ({ job, line })))
      .filter(
        ({ line }) =>
          line.supplierSku &&
          (!onlySku || line.supplierSku.toLowerCase() === onlySku.toLowerCase()),
      );
    if (sourced.length === 0) {
      const what = onlySku ? "That part isn't" : "No supplier's part is";
      throw new DomainError(
        'NO_SELECTED_PART',
        `${what} on the estimate for the ${assetName}. Compare parts and add one first.`,
      );
    }

    const live = await tx.db.purchaseOrderLine.findMany({
      where: { liveLineKey: { in: sourced.map(({ line }) => line.id) } },
    });
    const unordered = sourced.filter(
      ({ line }) => !live.some((ordered) => ordered.liveLineKey === line.id),
    );
    const approved = unordered.filter(({ job }) => job.consent === 'approved');
    if (
      approved.length === 0 &&
      live.length > 0 &&
      unordered.every(({ job }) => job.consent === 'declined')
    ) {
      throw new DomainError(
        'ALREADY_ORDERED',
        `The ${assetName} already has an order for that, so nothing more was bought.`,
        {
          recovery: [
            'Ask for the order status.',
            'To buy a different part, have an advisor cancel that order first.',
          ],
        },
      );
    }
    if (approved.length === 0) {
      throw new DomainError(
        'APPROVAL_REQUIRED',
        `The customer hasn't approved that work on the ${assetName}, so nothing was ordered. Get their approval first.`,
      );
    }

    const items: OrderItem[] = [];
    for (const { job, line } of approved) {
      const {
        id: lineId,
        description,
        quantity,
        shippingCents,
        partId,
        supplierId,
        supplierSku,
      } = line;
      if (!partId || !supplierId || !supplierSku) continue;
      checkChoice(await this.parts.get(tx, partId), workOrder);
      items.push({
        lineId,
        contentHash: job.contentHash,
        description,
        supplierId,
        supplierSku,
        quantity,
        shippingCents,
        unitCostCents: line.unitCostCents ?? 0,
      });
    }
    return items;
  }

  /** Checks that what was planned is still exactly what may be bought. */
  async requireUnchanged(tx: Tx, workOrder: WorkOrderView, planned: OrderItem[]): Promise<void> {
    for (const item of planned) {
      const current = await this.toOrder(tx, workOrder, item.supplierSku);
      const isSame = (other: OrderItem): boolean =>
        other.lineId === item.lineId &&
        other.contentHash === item.contentHash &&
        other.supplierId === item.supplierId;
      if (!current.some(isSame)) {
        throw new DomainError(
          'INVALID_STATE',
          `The estimate for the ${workOrder.assetName} has changed, so nothing was ordered. Ask for the order again.`,
        );
      }
    }
  }

  /** Asks the suppliers again. A lower price is taken, unless the person has already heard the old one. */
  quote(
    caller: Caller,
    items: OrderItem[],
    price: 'same' | 'same_or_lower',
  ): Promise<QuotedItem[]> {
    return Promise.all(
      items.map(async (item) => {
        const offer = requireInStock(
          item,
          await this.offers.bySku(caller, item.supplierSku, item.supplierId),
        );
        const { supplierName, arrivesAt, unitCostCents, shippingCents } = offer;
        const quoted = { ...item, supplierName, arrivesAt, unitCostCents, shippingCents };
        const [was, now] = [costOf([item]), costOf([quoted])];
        if (now === was || (now < was && price === 'same_or_lower')) return quoted;

        const change = `from ${formatMoney(was, caller.shop)} to ${formatMoney(now, caller.shop)}`;
        throw new DomainError(
          'OFFER_CHANGED',
          `The price at ${supplierName} moved ${change}, so nothing was ordered. ${now > was ? 'Update the estimate and ask the customer again.' : 'Ask for the order again.'}`,
          {
            details: { wasCents: was, nowCents: now, currency: caller.shop.currency },
          },
        );
      }),
    );
  }
}

function requireInStock(item: OrderItem, offer: Offer | undefined): Offer {
  if (offer && (offer.quantityAvailable ?? Infinity) >= item.quantity) return offer;
  throw new DomainError(
    'OFFER_CHANGED',
    `The ${item.description} is no longer in stock there, so nothing was ordered. Compare parts again.`,
  );
}
