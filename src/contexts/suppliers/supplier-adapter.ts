export interface PartNumber {
  brand: string;
  partNumber: string;
}

export interface Quote extends PartNumber {
  supplierSku: string;
  unitCostCents: number;
  /** For the order line, whatever its quantity. */
  shippingCents: number;
  /** Null when the supplier doesn't say. */
  quantityAvailable: number | null;
  leadDays: number;
}

export interface OrderRequest {
  /** Our order's id, which is also its idempotency key. */
  reference: string;
  lines: { supplierSku: string; quantity: number; unitCostCents: number; shippingCents: number }[];
}

export type OrderOutcome =
  | { status: 'placed'; supplierOrderId: string }
  | { status: 'refused'; reason: string; offerChanged: boolean }
  | { status: 'to_phone' };

/** The supplier gave no usable answer. After `order`, that means it may or may not have the order. */
export class SupplierSilence extends Error {}

/** One supplier. Each method answers within its deadline or throws `SupplierSilence`. */
export interface SupplierAdapter {
  /** Whether sending one order twice buys it once. If not, an unclear order goes to a person. */
  readonly deduplicates: boolean;
  search(parts: PartNumber[]): Promise<Quote[]>;
  offer(supplierSku: string): Promise<Quote | undefined>;
  order(request: OrderRequest): Promise<OrderOutcome>;
  /** Undefined when the supplier has no such order. */
  status(reference: string): Promise<OrderOutcome | undefined>;
  /** Whether the order is now cancelled. */
  cancel(reference: string): Promise<boolean>;
}
