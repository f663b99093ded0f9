import fc from 'fast-check';
import { sum } from '../../platform/money/cents.js';
import { price } from '../estimates/index.js';
import { netted, postPayment, postSale } from './journal.js';

const cents = fc.integer({ min: 0, max: 500_000 });
const date = fc.constantFrom('2027-03-12', '2027-03-13', '2027-03-14');
const name = fc.constantFrom('Ann', 'Bo');
const line = fc.record({
  kind: fc.constantFrom('part', 'labor', 'sublet', 'fee', 'discount', 'core'),
  quantity: fc.constantFrom(1, 0.3, 4.5),
  unitPriceCents: cents,
  shippingCents: fc.constantFrom(0, 1_500),
});
const TERMS = {
  suppliesFlatCents: 0,
  suppliesPercent: '8',
  suppliesCapCents: 3_500,
  taxPercent: '8.875',
  taxedCharges: ['parts', 'supplies'],
};

const sale = fc
  .record({
    date,
    name,
    lines: fc.array(line),
    depositCents: cents,
    paidCents: cents,
    sign: fc.constantFrom(1, -1),
  })
  .map(({ lines, depositCents, paidCents, ...rest }) =>
    postSale(
      { ...rest, invoice: { ...price([{ lines }], TERMS), depositCents, voiding: { paidCents } } },
      rest.name,
    ),
  );
const payment = fc
  .record({
    date,
    name,
    method: fc.constantFrom('cash', 'card', 'check'),
    amountCents: fc.integer(),
    invoiceId: fc.option(fc.uuid()),
  })
  .map((one) => postPayment(one.date, one, one.name));

test("every day's entry balances", () => {
  const balances = fc.property(fc.array(fc.oneof(sale, payment)), date, (events, day) => {
    const entry = netted(events.flat()).filter((posting) => posting.date === day);
    expect(sum(entry.map((posting) => posting.cents))).toBe(0);
  });
  fc.assert(balances, { seed: 6 });
});
