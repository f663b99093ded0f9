import { graphql, type ResultOf } from '../api/graphql.js';

export const OrderFields = graphql(`
  fragment OrderFields on PurchaseOrder {
    id
    number
    status
    totalCents
    expectedAt
    problem
    supplierOrderId
    workOrderNumber
    supplier {
      name
      kind
      phone
    }
    lines {
      description
      supplierSku
      quantity
    }
  }
`);

export type Order = ResultOf<typeof OrderFields>;
