// The one place where anything is priced. Screens, speech and documents only show its result.
import { Decimal } from 'decimal.js';
import { Charge, type LineKind, type Shop } from '../../generated/prisma/client.js';
import { allocate, type Exact, percentOf, sum, times } from '../../platform/money/cents.js';

export interface Terms {
  suppliesFlatCents: number;
  suppliesPercent: string;
  suppliesCapCents: number | null;
  taxPercent: string;
  taxedCharges: Charge[];
  /** Taxes the whole bill once any part is supplied, and none of it otherwise. */
  taxAllWithParts?: boolean;
  taxExempt?: boolean;
}

export interface PriceableLine {
  kind: LineKind;
  quantity: Exact;
  unitPriceCents: number;
  shippingCents: number;
}

export interface PriceableJob {
  lines: PriceableLine[];
}

export interface Totals {
  partsCents: number;
  laborCents: number;
  subletCents: number;
  discountCents: number;
  /** Parts, labor and sublet, less discounts. */
  subtotalCents: number;
  shippingCents: number;
  suppliesCents: number;
  /** Fee lines, core charges, shipping and supplies. */
  feesCents: number;
  taxCents: number;
  totalCents: number;
}

interface Discountable {
  parts: number;
  labor: number;
}

export function termsOf(shop: Shop, customer: { taxExempt: boolean }): Terms {
  return {
    suppliesFlatCents: shop.suppliesFlatCents,
    suppliesPercent: shop.suppliesPercent.toString(),
    suppliesCapCents: shop.suppliesCapCents,
    taxPercent: shop.taxPercent.toString(),
    taxedCharges: shop.taxedCharges,
    taxAllWithParts: shop.taxAllWithParts,
    taxExempt: customer.taxExempt,
  };
}

export function lineAmount(line: PriceableLine): number {
  return times(line.unitPriceCents, line.quantity);
}

/** A job's lines and shipping, less its discounts, before supplies and tax. */
export function jobAmount({ lines }: PriceableJob): number {
  return sum(
    lines.map(
      (line) => (line.kind === 'discount' ? -1 : 1) * lineAmount(line) + line.shippingCents,
    ),
  );
}

/** Each line is rounded half up, and tax is rounded once. */
export function price(jobs: PriceableJob[], terms: Terms): Totals {
  const lines = jobs.flatMap((job) => job.lines);
  const partsCents = amountOf(lines, 'part');
  const laborCents = amountOf(lines, 'labor');
  const { parts, labor } = afterDiscounts(jobs);
  const sublet = amountOf(lines, 'sublet');
  const subtotalCents = parts + labor + sublet;

  const charges: Record<Charge, number> = {
    parts,
    labor,
    sublet,
    fees: amountOf(lines, 'fee'),
    shipping: sum(lines.map((line) => line.shippingCents)),
    supplies: subtotalCents > 0 ? supplies(labor, terms) : 0,
  };
  // A core charge is taxed as its part is, but never discounted.
  const cores = amountOf(lines, 'core');
  const taxBases = { ...charges, parts: parts + cores };
  const taxable = sum(taxedAmong(lines, terms).map((charge) => taxBases[charge]));
  const taxCents = percentOf(taxable, terms.taxPercent);
  const feesCents = charges.fees + cores + charges.shipping + charges.supplies;

  return {
    partsCents,
    laborCents,
    subletCents: sublet,
    discountCents: partsCents + laborCents - parts - labor,
    subtotalCents,
    shippingCents: charges.shipping,
    suppliesCents: charges.supplies,
    feesCents,
    taxCents,
    totalCents: subtotalCents + feesCents + taxCents,
  };
}

export function amountOf(lines: PriceableLine[], kind: LineKind): number {
  return sum(lines.filter((line) => line.kind === kind).map(lineAmount));
}

/** What the shop pays for a job. A line with no known cost counts as costing nothing. */
export function jobCost({
  lines,
}: {
  lines: (PriceableLine & { unitCostCents: number | null })[];
}): number {
  return sum(
    lines.map((line) => times(line.unitCostCents ?? 0, line.quantity) + line.shippingCents),
  );
}

/** A job of nothing but discounts is a discount on the whole order. */
export function isDiscountOnly({ lines }: PriceableJob): boolean {
  return lines.every((line) => line.kind === 'discount');
}

function taxedAmong(lines: PriceableLine[], terms: Terms): Charge[] {
  if (terms.taxExempt) return [];
  if (!terms.taxAllWithParts) return [...new Set(terms.taxedCharges)];
  return lines.some((line) => line.kind === 'part') ? Object.values(Charge) : [];
}

/** A discount belongs to its job. In a job with no parts or labor, it is on the whole order. */
function afterDiscounts(jobs: PriceableJob[]): Discountable {
  const order: Discountable = { parts: 0, labor: 0 };
  let orderDiscount = 0;
  for (const { lines } of jobs) {
    const gross = { parts: amountOf(lines, 'part'), labor: amountOf(lines, 'labor') };
    const discount = amountOf(lines, 'discount');
    if (gross.parts + gross.labor === 0) orderDiscount += discount;
    const net = spread(discount, gross);
    order.parts += net.parts;
    order.labor += net.labor;
  }
  return spread(orderDiscount, order);
}

function spread(discount: number, { parts, labor }: Discountable): Discountable {
  const [onParts = 0, onLabor = 0] = allocate(Math.min(discount, parts + labor), [parts, labor]);
  return { parts: parts - onParts, labor: labor - onLabor };
}

function supplies(laborCents: number, terms: Terms): number {
  const uncapped = terms.suppliesFlatCents + percentOf(laborCents, terms.suppliesPercent);
  return Math.min(uncapped, terms.suppliesCapCents ?? uncapped);
}

export function laborHoursOf(jobs: PriceableJob[]): number {
  const labor = jobs.flatMap((job) => job.lines).filter(({ kind }) => kind === 'labor');
  return Decimal.sum(0, ...labor.map(({ quantity }) => quantity.toString())).toNumber();
}

/** Fee lines and core charges. */
export function otherFeesOf({ feesCents, shippingCents, suppliesCents }: Totals): number {
  return feesCents - shippingCents - suppliesCents;
}
