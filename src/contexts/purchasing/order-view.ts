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
