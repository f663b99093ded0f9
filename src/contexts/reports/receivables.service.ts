import { Injectable } from '@nestjs/common';
import { daysBetween } from '../../platform/clock/shop-time.js';
import { type Tx } from '../../platform/index.js';
import { sum } from '../../platform/money/cents.js';

export interface Receivable {
  invoiceId: string;
  number: string;
  workOrderId: string;
  workOrderNumber: string;
  customerName: string;
  issuedAt: Date;
  ageDays: number;
  balanceCents: number;
}

export interface Receivables {
  totalCents: number;
  ages: { label: string; balanceCents: number }[];
  /** Oldest first. */
  items: Receivable[];
}

const AGES = [
  { label: '0 to 30 days', upTo: 30 },
  { label: '31 to 60 days', upTo: 60 },
  { label: '61 to 90 days', upTo: 90 },
  { label: 'Over 90 days', upTo: Infinity },
];

@Injectable()
export class ReceivablesService {
  async report(tx: Tx): Promise<Receivables> {
    const rows = await tx.db.$queryRaw<Omit<Receivable, 'ageDays'>[]>`
      SELECT invoice.id AS "invoiceId", invoice.number, invoice."workOrderId", invoice."issuedAt",
        invoice.content->>'workOrderNumber' AS "workOrderNumber",
        invoice.content->'customer'->>'name' AS "customerName",
        (invoice."totalCents" - coalesce(paid.cents, 0))::int AS "balanceCents"
      FROM "Invoice" invoice
      LEFT JOIN (SELECT "workOrderId", sum("amountCents") AS cents FROM "Payment" GROUP BY 1) paid USING ("workOrderId")
      WHERE invoice."totalCents" > coalesce(paid.cents, 0)
        AND NOT EXISTS (SELECT FROM "InvoiceVoiding" WHERE "invoiceId" = invoice.id)
      ORDER BY invoice."issuedAt"`;
    const items = rows.map((row) => ({
      ...row,
      ageDays: daysBetween(row.issuedAt, tx.now, tx.shop),
    }));
    const owed = (some: Receivable[]): number => sum(some.map(({ balanceCents }) => balanceCents));
    const ages = AGES.map((age) => ({
      label: age.label,
      balanceCents: owed(
        items.filter(({ ageDays }) => AGES.find(({ upTo }) => ageDays <= upTo) === age),
      ),
    }));
    return { totalCents: owed(items), ages, items };
  }
}
