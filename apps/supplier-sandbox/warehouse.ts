import { Decimal } from 'decimal.js';
import { randomUUID } from 'node:crypto';
import { ApiError } from './api-error.js';
import { APPLIANCE_CATALOG } from './appliance-catalog.js';
import { CATALOG } from './catalog.js';
import type { BookedOrder, OrderBook } from './order-book.js';
import type { Faults, OrderLine, WantedPart } from './requests.js';
import type { SandboxSupplier } from './suppliers.js';

const OPENING_STOCK = 500;

export interface Offer {
  sku: string;
  brand: string;
  partNumber: string;
  unitCostCents: number;
  shippingCents: number;
  currency: 'USD';
  quantityAvailable: number;
  leadDays: number;
}

type Listing = Omit<Offer, 'currency' | 'quantityAvailable'>;

const LISTINGS = [...CATALOG, ...APPLIANCE_CATALOG].flatMap(({ brand, partNumber, offers }) =>
  offers.map((offer) => ({ ...offer, brand, partNumber })),
);

function sameText(left: string, right: string): boolean {
  return left.toUpperCase() === right.toUpperCase();
}

function quantityOf(sku: string, lines: OrderLine[]): Decimal {
  return lines
    .filter((line) => sameText(line.sku, sku))
    .reduce((sum, line) => sum.plus(line.quantity), new Decimal(0));
}

function lineTotalCents(line: OrderLine): number {
  const goods = new Decimal(line.quantity).times(line.expectedUnitCostCents).round();
  return goods.toNumber() + line.expectedShippingCents;
}

/** One supplier's prices, stock and orders. Stock is derived from the orders, so it is durable too. */
export class Warehouse {
  faults: Faults = {};
  private readonly listings: Listing[];

  constructor(
    readonly supplier: SandboxSupplier,
    private readonly book: OrderBook,
  ) {
    this.listings = LISTINGS.filter((listing) => listing.supplier === supplier.slug);
  }

  search(parts: WantedPart[]): Offer[] {
    const isWanted = ({ brand, partNumber }: Listing): boolean =>
      parts.some((part) => sameText(part.brand, brand) && sameText(part.partNumber, partNumber));
    return this.listings.filter(isWanted).map((listing) => this.quote(listing));
  }

  findOffer(sku: string): Offer | undefined {
    const listing = this.listings.find((candidate) => sameText(candidate.sku, sku));
    return listing && this.quote(listing);
  }

  findOrder(reference: string): BookedOrder | undefined {
    return this.orders().find((order) => order.reference === reference);
  }

  accept(reference: string, lines: OrderLine[]): BookedOrder {
    if (this.faults.refuses) {
      throw new ApiError('refused', `${this.supplier.name} is not taking orders.`);
    }
    const offers = lines.map((line) => this.offerThatFills(line, lines));
    const order: BookedOrder = {
      orderId: randomUUID(),
      reference,
      status: 'accepted',
      totalCents: lines.reduce((sum, line) => sum + lineTotalCents(line), 0),
      leadDays: Math.max(...offers.map((offer) => offer.leadDays)),
      supplier: this.supplier.slug,
      lines,
    };
    this.book.save(order);
    return order;
  }

  cancel(order: BookedOrder): BookedOrder {
    if (order.status === 'cancelled') return order;
    if (this.faults.refuses) throw new ApiError('refused', 'It is too late to cancel this order.');
    const cancelled: BookedOrder = { ...order, status: 'cancelled' };
    this.book.save(cancelled);
    return cancelled;
  }

  private offerThatFills(line: OrderLine, wholeOrder: OrderLine[]): Offer {
    const offer = this.findOffer(line.sku);
    if (!offer) throw new ApiError('unknown_sku', `${line.sku} is not sold here.`);

    const { sku, unitCostCents, shippingCents, quantityAvailable } = offer;
    if (quantityOf(sku, wholeOrder).greaterThan(quantityAvailable)) {
      throw new ApiError('out_of_stock', `${sku} has ${quantityAvailable} in stock.`);
    }
    if (
      line.expectedUnitCostCents !== unitCostCents ||
      line.expectedShippingCents !== shippingCents
    ) {
      const price = `${unitCostCents} cents, with ${shippingCents} cents of shipping`;
      throw new ApiError('price_changed', `${sku} now costs ${price}.`);
    }
    return offer;
  }

  private quote(listing: Listing): Offer {
    return {
      sku: listing.sku,
      brand: listing.brand,
      partNumber: listing.partNumber,
      unitCostCents: Math.max(0, listing.unitCostCents + (this.faults.priceChangeCents ?? 0)),
      shippingCents: listing.shippingCents,
      currency: 'USD',
      quantityAvailable: this.faults.outOfStock ? 0 : this.wholeUnitsLeft(listing.sku),
      leadDays: listing.leadDays,
    };
  }

  private wholeUnitsLeft(sku: string): number {
    const soldLines = this.orders()
      .filter((order) => order.status === 'accepted')
      .flatMap((order) => order.lines);
    return OPENING_STOCK - quantityOf(sku, soldLines).ceil().toNumber();
  }

  private orders(): BookedOrder[] {
    return this.book.all().filter((order) => order.supplier === this.supplier.slug);
  }
}
