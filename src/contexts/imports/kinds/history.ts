import type { PastRepair } from '../../../generated/prisma/client.js';
import { LIMITS } from '../../../platform/config/limits.js';
import { sum, times } from '../../../platform/money/cents.js';
import { digestOf, sha256 } from '../../../platform/secrets/digests.js';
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
import { namesAnAsset, StagedAssets } from '../staging/staged-assets.js';
import { StagedCustomers } from '../staging/staged-customers.js';
import { RejectedRow, StagedTable, type Stored } from '../staging/staged-table.js';
import type { Kind } from './kind.js';
import { required } from './kind.js';
import { OWNER_FIELDS, OWNER_NAMES, ownerIn, VEHICLE_FIELDS, vehicleIn } from './shared-fields.js';

export interface PastLine {
  job?: string;
  description?: string;
  type?: string;
  technician?: string;
  hours?: number;
  quantity?: number;
  amountCents?: number;
}

type StagedRepair = Stored & Partial<Omit<PastRepair, 'shopId' | 'lines'>>;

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
  totalCents: importField(
    'Order total',
    asAmount,
    'Invoice total, RO total, Grand total, Total, Total amount, Total sale',
  ),
};

const FIELDS = {
  ...ORDER_FIELDS,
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

function linesOf(rows: Values[]): PastLine[] {
  return rows
    .map((values) => {
      const { job, description, type, technician, hours, quantity } = values;
      return { job, description, type, technician, hours, quantity, amountCents: amountOf(values) };
    })
    .filter((line) => Object.values(line).some((value) => value !== undefined));
}

/** A digest of all the lines, then a short one of what each is for, by which a lost line is known. */
function fingerprintOf(lines: PastLine[]): string {
  return [
    digestOf(lines),
    ...lines.map(({ job, description }) => sha256(`${job}\t${description}`).slice(0, 8)),
  ].join(' ');
}

function orderIn(rows: Values[]): Values {
  const order: Record<string, unknown> = {};
  for (const field of Object.keys(ORDER_FIELDS) as (keyof Values)[]) {
    const given = new Set(
      rows.map((values) => values[field]).filter((value) => value !== undefined),
    );
    const remedy =
      field === 'totalCents'
        ? "If this is each line's own total, match the column to Line amount."
        : 'Make them agree, or leave the column out.';
    if (given.size > 1)
      throw new RejectedRow(field, `The rows of this order differ here. ${remedy}`);
    [order[field]] = given;
  }
  return order;
}

export const historyKind: Kind<typeof FIELDS> = {
  fields: FIELDS,
  table: 'PastRepair',
  needs: [['number'], ['completedOn'], [...OWNER_NAMES, 'phone', 'email', 'vin']],
  groupBy: 'number',

  async plan(session) {
    const customers = await StagedCustomers.load(session, { byContactAlone: true });
    const assets = await StagedAssets.load(session);
    const repairs = await new StagedTable<StagedRepair>({
      table: 'PastRepair',
      noun: 'order',
      keysOf: ({ number }) => [number],
    }).load(
      session.pages((db, window) =>
        db.pastRepair.findMany({ ...window, omit: { shopId: true, lines: true } }),
      ),
    );

    return {
      tables: [...customers.tables, ...assets.tables, repairs],
      take(rows) {
        const order = orderIn(rows);
        const [number, completedOn] = [
          required(order.number, 'number'),
          required(order.completedOn, 'completedOn'),
        ];
        const lines = linesOf(rows);
        const linesCents = sumOfKnown(lines.map(({ amountCents }) => amountCents));
        const totalCents =
          order.totalCents ??
          (linesCents === undefined ? undefined : linesCents + (order.taxCents ?? 0));
        if (Math.abs(totalCents ?? 0) > LIMITS.cents)
          throw new RejectedRow('amountCents', 'This order adds up to more than can be stored.');

        const [named, clues] = [ownerIn(order), vehicleIn(order)];
        const owner = customers.find(named);
        const knownId = owner?.id ?? (named.name ? undefined : assets.byVin(clues.vin)?.customerId);
        const known = repairs.find([number], 'number');
        if (known && known.customerId !== knownId)
          throw new RejectedRow(
            'number',
            "Another customer's past repair has this number. Give this one a prefix.",
          );

        const linesDigest = fingerprintOf(lines);
        if (
          known?.linesDigest
            ?.split(' ')
            .slice(1)
            .some((line) => !linesDigest.includes(line))
        )
          throw new RejectedRow(
            'number',
            'This order is on file with lines that are missing here. Import all of its rows together.',
          );
        const customerId = knownId ?? customers.add(named, completedOn).id;
        const asset = namesAnAsset(clues)
          ? (assets.find(customerId, clues) ??
            assets.add(customerId, clues, undefined, completedOn))
          : undefined;
        if (asset) assets.change(asset, { odometer: order.odometer }, undefined, completedOn);

        const facts = {
          number,
          completedOn,
          odometer: order.odometer,
          taxCents: order.taxCents,
          totalCents,
        };
        const repair = { ...facts, customerId, assetId: asset?.id, linesDigest };
        const outcome = known ? repairs.change(known, repair, undefined, { lines }) : 'new';
        if (!known) repairs.add(repair, { lines });
        return {
          outcome,
          shown: {
            ...facts,
            customer: owner?.name ?? named.name,
            vehicle: asset && [asset.year, asset.make, asset.model].filter(Boolean).join(' '),
            lines,
          },
        };
      },
    };
  },
};
