import { z } from 'zod';

const MAX_ITEMS = 200;
const MAX_DELAY_MS = 600_000;

export const searchRequest = z.object({
  parts: z.array(z.object({ brand: z.string(), partNumber: z.string() })).max(MAX_ITEMS),
});

const orderLine = z.object({
  sku: z.string().min(1),
  quantity: z.number().positive(),
  expectedUnitCostCents: z.int().nonnegative(),
  expectedShippingCents: z.int().nonnegative(),
});

export const orderRequest = z.object({ lines: z.array(orderLine).min(1).max(MAX_ITEMS) });

export const idempotencyKey = z.string('Send an Idempotency-Key header.').min(1).max(255);

/** Strict, so that a misspelt switch fails instead of leaving the supplier healthy. */
export const faultsRequest = z.strictObject({
  slowMs: z.int().min(0).max(MAX_DELAY_MS).optional(),
  down: z.boolean().optional(),
  refuses: z.boolean().optional(),
  priceChangeCents: z.int().optional(),
  outOfStock: z.boolean().optional(),
  losesReply: z.boolean().optional(),
  holdsReply: z.boolean().optional(),
});

export type WantedPart = z.infer<typeof searchRequest>['parts'][number];
export type OrderLine = z.infer<typeof orderLine>;
export type Faults = z.infer<typeof faultsRequest>;
