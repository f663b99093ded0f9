import { graphql, type ResultOf } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';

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

/** Those that have a price list. */
export function usePhoneSuppliers(): Supplier[] {
  const suppliers = useData(Suppliers, {}, onTopics('supplier')).data?.suppliers ?? [];
  return suppliers.filter(({ kind, active }) => active && kind === 'phone');
}
