import { Prisma, PurchaseOrderStatus } from '../../generated/prisma/client.js';
import { shopDate } from '../../platform/clock/shop-time.js';
import { type Tx } from '../../platform/index.js';

export const PART_ORDER_STATUSES = ['queued', 'ordered', 'due', 'arrived', 'not_ordered'] as const;

export const WITH_PURCHASES = {
  workOrder: { select: { number: true, purchaseOrders: { orderBy: { id: 'desc' }, take: 1 } } },
} as const;

export interface PartOrderView {
  partName: string;
  totalCents: number;
  currency: string;
  repairNumber: string;
  status: (typeof PART_ORDER_STATUSES)[number];
  expectedOn: string | null;
}

const AS_TOLD: Record<PurchaseOrderStatus, PartOrderView['status']> = {
  submitting: 'queued',
  to_phone: 'queued',
  unclear: 'queued',
  placed: 'ordered',
  partly_received: 'ordered',
  received: 'arrived',
  refused: 'not_ordered',
  cancelled: 'not_ordered',
};

/** The purchase's true state, without its supplier or cost. It has arrived only once the shop has received it. */
export function toPartOrderView(
  {
    partName,
    totalCents,
    workOrder,
  }: Prisma.CustomerPartOrderGetPayload<{ include: typeof WITH_PURCHASES }>,
  { shop, now }: Tx,
): PartOrderView {
  const [purchase] = workOrder.purchaseOrders;
  const status = purchase ? AS_TOLD[purchase.status] : 'not_ordered';
  const expectedOn =
    status !== 'not_ordered' && purchase?.expectedAt ? shopDate(purchase.expectedAt, shop) : null;
  const isDue = status === 'ordered' && expectedOn !== null && expectedOn <= shopDate(now, shop);
  return {
    partName,
    totalCents,
    expectedOn,
    currency: shop.currency,
    repairNumber: workOrder.number,
    status: isDue ? 'due' : status,
  };
}
