import { graphql } from '../support/built-server.js';

const TOTALS = `partsCents laborCents subletCents discountCents subtotalCents shippingCents
  suppliesCents feesCents taxCents totalCents`;

const QUERIES = {
  invoices: `{ invoices(limit: 20) { items {
    id number workOrderNumber customerName assetName issuedAt issuedBy ${TOTALS}
    costCents laborHours paidCents jobs { name amountCents } voiding { reason } } } }`,
  payments: `{ workOrders(limit: 10) { items {
    number payments { id amountCents method reference invoiceId takenBy createdAt } } } }`,
  estimates: `{ workOrders(limit: 10) { items { number complaint estimate {
    id revision authorName createdAt ${TOTALS}
    jobs { id name amountCents lines { kind description quantity unitPriceCents amountCents } } } } } }`,
  consent: `{ workOrders(limit: 10) { items {
    number approval { jobs { name amountCents done } }
    authorizations { id decidedBy channel contact takenBy approvedTotalCents createdAt
      consents { jobName state amountCents } } } } }`,
  customers: `{ customers(limit: 10) { items {
    id name phone email textConsent { state takenBy changedAt } assets { id vin plate } } } }`,
  bookings: `{ workOrders(limit: 10) { items {
    number appointments { id start end status bay { name } } } } }`,
  orders: `{ purchaseOrders(limit: 10) { items {
    number status totalCents workOrderNumber supplier { name } } } }`,
  stock: `{ parts(limit: 10) { items { id partNumber onHand reserved costCents } } }`,
  ledgerKey: `{ ledgerPublicKey }`,
  ledger: `{ ledgerEntries(limit: 200) { items { sequence at actor action summary hash } } }`,
};

/** What a shop's administrator can read of it, by queries that every release answers. */
export async function readRecords(url, token) {
  const records = {};
  for (const [subject, query] of Object.entries(QUERIES)) {
    const [answer] = Object.values(await graphql(url, token, query));
    records[subject] = answer.items ?? answer;
  }
  // Oldest first, so that later entries only add to the end.
  records.ledger.reverse();
  return records;
}
