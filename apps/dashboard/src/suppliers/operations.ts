import { graphql, type ResultOf } from '../api/graphql.js';

export const Suppliers = graphql(`
  query Suppliers {
    suppliers {
      id
      name
      kind
      phone
      apiUrl
      active
      reliabilityPercent
      deduplicatesOrders
    }
  }
`);
export const CreateSupplier = graphql(`
  mutation CreateSupplier($input: CreateSupplierInput!) {
    createSupplier(input: $input) {
      id
    }
  }
`);
export const UpdateSupplier = graphql(`
  mutation UpdateSupplier($id: ID!, $input: UpdateSupplierInput!) {
    updateSupplier(id: $id, input: $input) {
      id
    }
  }
`);

export type Supplier = ResultOf<typeof Suppliers>['suppliers'][number];
