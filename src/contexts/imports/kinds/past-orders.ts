import { LIMITS } from '../../../platform/config/limits.js';
import { sum, times } from '../../../platform/money/cents.js';
import {
  asCents,
  asCode,
  asDate,
  asLongText,
  asNumber,
  asText,
  importField,
  type ValuesOf,
} from '../reading/field-types.js';
import { RejectedRow } from '../staging/staged-table.js';
import { OWNER_FIELDS, VEHICLE_FIELDS } from './shared-fields.js';

export interface PastLine {
  job?: string;
  description?: string;
  type?: string;
  technician?: string;
  hours?: number;
  quantity?: number;
  amountCents?: number;
}

const asAmount = asCents({ signed: true });
const asCount = asNumber({
  least: -LIMITS.quantity,
  most: LIMITS.quantity,
  places: 3,
  unit: /(h|hrs?|hours?)\.?$/i,
});

/** Given once, or repeated on each of an order's rows. */
const ORDER_FIELDS = {
  number: importField(
    'Order number',
    asCode,
    'Repair order number, RO number, RO, Repair order, Work order number, Work order, WO number, Order, Invoice number, Invoice, Ticket number, Job number, Number',
  ),
  completedOn: importField(
    'Date',
    asDate,
    'RO completed date, Completed date, Date completed, Completed, Invoiced date, Invoice date, Date closed, Closed date, Posted date, Service date, Order date, RO date',
  ),
  ...OWNER_FIELDS,
  ...VEHICLE_FIELDS,
  taxCents: importField('Order tax', asAmount, 'Tax, Sales tax, Total tax, Taxes, VAT, GST'),
  totalCents: importField('Order total', asAmount, 'Invoice total, RO total, Grand total'),
};

export const FIELDS = {
  ...ORDER_FIELDS,
  // These headings don't say whether it is the order's total or the line's.
  plainTotalCents: importField(
    'Total, if there is no order total',
    asAmount,
    'Total, Total amount, Total sale',
  ),
  job: importField('Job', asLongText, 'Job name, Service, Service name'),
  description: importField(
    'Description',
    asLongText,
    'Part description, Line description, Work performed, Work done, Item, Complaint, Concern, Notes',
  ),
  type: importField('Type', asText, 'Line type, Item type'),
  technician: importField('Technician', asText, 'Tech, Mechanic'),
  hours: importField('Hours', asCount, 'Billed hours, Labor hours, Labour hours'),
  rateCents: importField('Rate', asAmount, 'Labor rate, Hourly rate'),
  quantity: importField('Quantity', asCount, 'Qty'),
  priceCents: importField('Price', asAmount, 'Unit price, Retail'),
  laborCents: importField('Labor sale', asAmount, 'Labor, Labour, Labor total'),
  partsCents: importField('Parts sale', asAmount, 'Parts, Parts total'),
  subletCents: importField('Sublet sale', asAmount, 'Sublet, Sublet total'),
  amountCents: importField(
    'Line amount',
    asAmount,
    'Line total, Amount, Job total, Extended price',
  ),
};

type Values = ValuesOf<typeof FIELDS>;

function sumOfKnown(amounts: (number | undefined)[]): number | undefined {
  const known = amounts.filter((amount) => amount !== undefined);
  return known.length > 0 ? sum(known) : undefined;
}

/** What the file says the line came to. Only without that is it worked out. */
function amountOf({
  amountCents,
  laborCents,
  partsCents,
  subletCents,
  hours,
  rateCents,
  quantity,
  priceCents,
}: Values): number | undefined {
  const stated = amountCents ?? sumOfKnown([laborCents, partsCents, subletCents]);
  if (stated !== undefined) return stated;
  const labor = hours && rateCents ? times(rateCents, hours) : undefined;
  // Beside labor, a price counts only with a quantity: alone, it may repeat the labor's.
  const isPriced = priceCents !== undefined && (labor === undefined || quantity !== undefined);
  return sumOfKnown([labor, isPriced ? times(priceCents, quantity ?? 1) : undefined]);
}

export function linesOf(rows: Values[]): PastLine[] {
  return rows
    .map((values) => {
      const { job, description, type, technician, hours, quantity } = values;
      return { job, description, type, technician, hours, quantity, amountCents: amountOf(values) };
    })
    .filter((line) => Object.values(line).some((value) => value !== undefined));
}

export function orderIn(rows: Values[]): Values {
  const order: Record<string, unknown> = {};
  for (const field of Object.keys(ORDER_FIELDS) as (keyof Values)[]) {
    const given = new Set(
      rows.map((values) => values[field]).filter((value) => value !== undefined),
    );
    if (given.size > 1)
      throw new RejectedRow(
        field,
        'The rows of this order differ here. Make them agree, or leave the column out.',
      );
    [order[field]] = given;
  }
  return order;
}

/** What the file says the order came to, or else its lines and its tax. */
export function totalOf(order: Values, rows: Values[]): number | undefined {
  if (order.totalCents !== undefined) return order.totalCents;
  const linesCents = sumOfKnown(rows.map(amountOf));
  const workedOut = linesCents === undefined ? undefined : linesCents + (order.taxCents ?? 0);

  const plain = rows.flatMap(({ plainTotalCents }) => plainTotalCents ?? []);
  const [first] = plain;
  if (first === undefined) return workedOut;
  // Two tires at one price look just like one total that is repeated, unless the lines bear it out.
  const readsOneWay = plain.length === 1 || first === 0 || first === workedOut;
  if (readsOneWay && plain.every((cents) => cents === first)) return first;
  throw new RejectedRow(
    'plainTotalCents',
    "This could be each line's total or the whole order's. Match the column to Line amount or to Order total.",
  );
}
