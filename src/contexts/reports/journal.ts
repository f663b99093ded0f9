import { PaymentMethod, type Payment } from '../../generated/prisma/client.js';
import { otherFeesOf } from '../estimates/index.js';
import { type Sale } from './sales.service.js';

/** A debit is positive and a credit negative. */
export interface Posting {
  date: string;
  account: string;
  /** The customer, which QuickBooks needs on receivables. */
  name?: string;
  cents: number;
}

const RECEIVABLE = 'Accounts Receivable (A/R)';
const DEPOSITS = 'Customer Deposits';
const DRAWERS: Record<PaymentMethod, string> = {
  cash: 'Cash on Hand',
  card: 'Card Clearing',
  check: 'Checks to Deposit',
};

export function postSale({ date, sign, invoice }: Sale, name: string): Posting[] {
  const deposit = sign > 0 ? invoice.depositCents : (invoice.voiding?.paidCents ?? 0);
  const postings = [
    { account: RECEIVABLE, name, cents: invoice.totalCents - deposit },
    { account: DEPOSITS, cents: deposit },
    { account: 'Discounts Given', cents: invoice.discountCents },
    { account: 'Parts Sales', cents: -invoice.partsCents },
    { account: 'Labor Sales', cents: -invoice.laborCents },
    { account: 'Sublet Sales', cents: -invoice.subletCents },
    { account: 'Shipping Income', cents: -invoice.shippingCents },
    { account: 'Shop Supplies Income', cents: -invoice.suppliesCents },
    { account: 'Fees Income', cents: -otherFeesOf(invoice) },
    { account: 'Sales Tax Payable', cents: -invoice.taxCents },
  ];
  return postings.map((posting) => ({ ...posting, date, cents: sign * posting.cents }));
}

export function postPayment(
  date: string,
  { method, amountCents, invoiceId }: Pick<Payment, 'method' | 'amountCents' | 'invoiceId'>,
  name: string,
): Posting[] {
  const source = invoiceId ? { account: RECEIVABLE, name } : { account: DEPOSITS };
  return [
    { date, account: DRAWERS[method], cents: amountCents },
    { date, ...source, cents: -amountCents },
  ];
}

/** One line for each day, account and customer, debits first. What cancels out within a day is left out. */
export function netted(postings: Posting[]): Posting[] {
  const lines = new Map<string, Posting>();
  for (const posting of postings) {
    const key = JSON.stringify([posting.date, posting.account, posting.name]);
    lines.set(key, { ...posting, cents: posting.cents + (lines.get(key)?.cents ?? 0) });
  }
  return [...lines.values()]
    .filter(({ cents }) => cents !== 0)
    .sort((a, b) => a.date.localeCompare(b.date) || Math.sign(b.cents) - Math.sign(a.cents));
}
