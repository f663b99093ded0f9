import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { onTopics, useData } from '../api/use-data.js';
import { can } from '../api/viewer.js';
import { Action, RowAction } from '../kit/Action.js';
import { DataTable, type TableColumn } from '../kit/DataTable.js';
import { openDialog } from '../kit/dialogs.js';
import { Form } from '../kit/Form.js';
import { money } from '../kit/format.js';
import { Facts, Section } from '../kit/layout.js';
import { RecordLink, Records } from '../kit/records.js';
import { Empty, Loaded } from '../kit/states.js';
import { Tag } from '../kit/Tag.js';
import { ProductFields, productFrom, VariantFields, variantFrom } from './product-fields.js';
import {
  changeProduct,
  inputOf,
  onSale,
  type Product,
  Products,
  SaveProduct,
  type Variant,
  type VariantInput,
} from './products.js';
import { SalesTabs } from './SalesTabs.js';

const COLUMNS: TableColumn<Product>[] = [
  {
    title: 'Product',
    cell: ({ id, name, active }) => (
      <>
        <RecordLink to={`/sales/products/${id}`}>{name}</RecordLink>&ensp;
        {!active && <Tag state="withdrawn" />}
      </>
    ),
  },
  {
    title: 'Variants',
    kind: 'wide dim',
    cell: (product) =>
      onSale(product)
        .map(({ name }) => name)
        .join(', '),
  },
  {
    title: 'In the showroom',
    kind: 'figure',
    cell: (product) => onSale(product).reduce((sum, { inShowroom }) => sum + inShowroom, 0),
  },
];

export default function ProductsScreen(): ReactNode {
  const all = useData(Products, {}, onTopics('showroom', 'lead'));
  const list = (selectedId?: string): ReactNode => (
    <Loaded from={all}>
      {({ products }) =>
        products.length === 0 ? (
          <Empty title="No products yet">
            Add what you sell, and visitors can compare variants, check stock and book a test ride.
          </Empty>
        ) : (
          <DataTable rows={products} columns={COLUMNS} selectedId={selectedId} />
        )
      }
    </Loaded>
  );
  const panel = (id: string): ReactNode => {
    const product = all.data?.products.find((one) => one.id === id);
    return product && <ProductPanel product={product} />;
  };
  const form = (show: (id: string) => Promise<void>): ReactNode => (
    <Section title="New product">
      <Form
        submit="Add the product"
        action={async (values) => {
          const input = { ...productFrom(values), active: true, variants: [variantFrom(values)] };
          await show((await write(SaveProduct, { input })).saveProduct.id);
        }}
      >
        <ProductFields />
        <VariantFields />
      </Form>
    </Section>
  );
  return (
    <Records
      title="Sales"
      path="/sales/products"
      toolbar={<SalesTabs />}
      list={list}
      panel={panel}
      add={{ title: 'New product', permission: 'catalog:write', form }}
    />
  );
}

/** Puts `input` in the place of the variant with that id. With none, the variant is withdrawn. */
function putVariant(product: Product, id?: string, input?: VariantInput): Promise<void> {
  return changeProduct(product.id, (variants) => ({
    variants: [
      ...variants.filter((other) => other.id !== id),
      ...(input ? [{ ...input, id }] : []),
    ],
  }));
}

function editVariant(product: Product, variant?: Variant): void {
  openDialog({
    title: variant ? `Edit the ${variant.fullName}` : `Add a variant of the ${product.name}`,
    submit: 'Save',
    fields: <VariantFields of={variant ?? { specs: product.variants[0]?.specs }} />,
    action: (values) => putVariant(product, variant?.id, variantFrom(values)),
  });
}

function ProductPanel({ product }: { product: Product }): ReactNode {
  const { id, active } = product;
  const mayEdit = can('catalog:write');
  const edit = (): void =>
    openDialog({
      title: 'Edit the product',
      submit: 'Save',
      fields: <ProductFields of={product} />,
      action: (values) => changeProduct(id, () => productFrom(values)),
    });
  const actions = (
    <>
      <RowAction run={() => changeProduct(id, () => ({ active: !active }))}>
        {active ? 'Withdraw' : 'Sell again'}
      </RowAction>
      <Action run={edit}>Edit</Action>
    </>
  );
  const variantActions = (variant: Variant): ReactNode =>
    variant.active ? (
      <>
        <RowAction run={() => putVariant(product, variant.id)}>Withdraw</RowAction>
        <RowAction run={() => editVariant(product, variant)}>Edit</RowAction>
      </>
    ) : (
      <RowAction run={() => putVariant(product, variant.id, inputOf(variant))}>
        Sell again
      </RowAction>
    );
  return (
    <>
      <Section title={product.name} actions={mayEdit && actions}>
        <div className="dim prose">{product.description}</div>
      </Section>
      {product.variants.map((variant) => (
        <Section
          key={variant.id}
          title={variant.name}
          hint={variant.active ? money(variant.priceCents) : 'Withdrawn'}
          actions={mayEdit && variantActions(variant)}
        >
          <div className="box card roomy">
            <Facts
              of={{
                'In the showroom': String(variant.inShowroom),
                'Days to get one': variant.leadDays?.toString(),
                ...Object.fromEntries(variant.specs.map(({ name, value }) => [name, value])),
              }}
            />
          </div>
        </Section>
      ))}
      {mayEdit && (
        <div>
          <Action run={() => editVariant(product)}>Add a variant</Action>
        </div>
      )}
    </>
  );
}
