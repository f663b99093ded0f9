import { graphql } from '../api/graphql.js';

export const CreateCustomer = graphql(`
  mutation CreateCustomer($input: CreateCustomerInput!) {
    createCustomer(input: $input) {
      id
      warnings
    }
  }
`);
export const UpdateCustomer = graphql(`
  mutation UpdateCustomer($id: ID!, $input: UpdateCustomerInput!) {
    updateCustomer(id: $id, input: $input) {
      id
    }
  }
`);
export const CreateAsset = graphql(`
  mutation CreateAsset($customerId: ID!, $input: AssetInput!) {
    saved: createAsset(customerId: $customerId, input: $input) {
      asset {
        id
      }
      warnings
    }
  }
`);
export const UpdateAsset = graphql(`
  mutation UpdateAsset($id: ID!, $input: AssetInput!) {
    saved: updateAsset(id: $id, input: $input) {
      asset {
        id
      }
      warnings
    }
  }
`);
