import { read, write } from '../api/client.js';
import { graphql, type ResultOf, type VariablesOf } from '../api/graphql.js';

export const Products = graphql(`
  query Products {
    products {
      id
      name
      description
      active
      variants {
        id
        name
        fullName
        active
        priceCents
        inShowroom
        leadDays
        specs {
          name
          value
        }
      }
    }
  }
`);
export const SaveProduct = graphql(`
  mutation SaveProduct($input: ProductInput!) {
    saveProduct(input: $input) {
      id
    }
  }
`);

export type Product = ResultOf<typeof Products>['products'][number];
export type Variant = Product['variants'][number];
export type ProductInput = VariablesOf<typeof SaveProduct>['input'];
export type VariantInput = ProductInput['variants'][number];

export function onSale({ variants }: Product): Variant[] {
  return variants.filter(({ active }) => active);
}

export function inputOf({
  id,
  name,
  priceCents,
  inShowroom,
  leadDays,
  specs,
}: Variant): VariantInput {
  const plainSpecs = specs.map((spec) => ({ name: spec.name, value: spec.value }));
  return { id, name, priceCents, inShowroom, leadDays, specs: plainSpecs };
}

/** A product is saved whole, so it is read again first: a sale may have changed its stock. */
export async function changeProduct(
  id: string,
  changes: (variants: VariantInput[]) => Partial<ProductInput>,
): Promise<void> {
  const product = (await read(Products, {})).products.find((one) => one.id === id);
  if (!product) throw new Error('That product is no longer there.');
  const { name, description, active } = product;
  const variants = onSale(product).map(inputOf);
  await write(SaveProduct, {
    input: { id, name, description, active, variants, ...changes(variants) },
  });
}
