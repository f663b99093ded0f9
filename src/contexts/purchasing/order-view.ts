import type { Prisma } from '../../generated/prisma/client.js';

export const WITH_LINES = {
  lines: { include: { returns: true }, orderBy: { id: 'asc' } },
  supplier: true,
  workOrder: { select: { number: true } },
} as const;

export type OrderView = Prisma.PurchaseOrderGetPayload<{ include: typeof WITH_LINES }> & {
  supplierName: string;
  workOrderNumber?: string;
};

/** "po 12" and "P.O. 12" are PO-12. */
export function asOrderNumber(words?: string | null): string | undefined {
  const digits = /^p\.?o\.?[\s-]*(\d+)$/i.exec(words ?? '')?.[1];
  return digits && `PO-${digits}`;
}
