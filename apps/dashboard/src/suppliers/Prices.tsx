import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { can } from '../api/viewer.js';
import { Action, RowAction } from '../kit/Action.js';
import { Pager } from '../kit/DataTable.js';
import { openDialog } from '../kit/dialogs.js';
import { Choice, Field, MoneyField, NumberField, Row } from '../kit/fields.js';
import { joined, money } from '../kit/format.js';
import { Item, Items, Section } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';
import { useUrlState } from '../kit/url-state.js';
import { PartField, partIdFrom } from '../parts/PartField.js';
import { usePhoneSuppliers } from './operations.js';

const PriceList = graphql(`
  query PriceList($partId: ID, $supplierId: ID, $cursor: ID) {
    priceList(partId: $partId, supplierId: $supplierId, cursor: $cursor) {
      nextCursor
      items {
        id
        supplierSku
        unitCostCents
        shippingCents
        leadDays
        part {
          id
          name
          brand
        }
        supplier {
          id
          name
        }
      }
    }
  }
`);
const SetPrice = graphql(`
  mutation SetPrice($input: PriceListEntryInput!) {
    setPriceListEntry(input: $input) {
      id
    }
  }
`);
const RemovePrice = graphql(`
  mutation RemovePrice($id: ID!) {
    removePriceListEntry(id: $id) {
      id
    }
  }
`);

type Entry = ResultOf<typeof PriceList>['priceList']['items'][number];

interface Scope {
  partId?: string;
  supplierId?: string;
}

function SupplierField(): ReactNode {
  return (
    <Choice
      name="supplier"
      label="Supplier"
      description="One that you order from by phone"
      required
      options={usePhoneSuppliers()}
    />
  );
}

function editPrice({ partId, supplierId }: Scope, entry?: Entry): void {
  const fields = (
    <>
      {!partId && <PartField />}
      {!supplierId && <SupplierField />}
      <Row>
        <Field
          name="sku"
          label="Their SKU"
          required
          readOnly={Boolean(entry)}
          initial={entry?.supplierSku}
        />
        <NumberField
          name="leadDays"
          label="Days to arrive"
          step={1}
          required
          initial={entry?.leadDays ?? 1}
        />
      </Row>
      <Row>
        <MoneyField name="cost" label="Cost" required cents={entry?.unitCostCents} />
        <MoneyField name="shipping" label="Shipping" cents={entry?.shippingCents} />
      </Row>
    </>
  );
  openDialog({
    title: entry ? 'Change the price' : 'Add a price',
    submit: 'Save',
    fields,
    action: async (values) => {
      await write(SetPrice, {
        input: {
          partId: partId ?? partIdFrom(values),
          supplierId: supplierId ?? values.text('supplier'),
          supplierSku: values.text('sku'),
          leadDays: values.number('leadDays') ?? 0,
          unitCostCents: values.cents('cost') ?? 0,
          shippingCents: values.cents('shipping') ?? 0,
        },
      });
    },
  });
}

/** One supplier's price list, or what each supplier asks for one part. */
export function Prices(scope: Scope): ReactNode {
  const [{ prices: cursor }] = useUrlState();
  const mayEdit = can('catalog:write');
  return (
    <Section
      title="Price list"
      actions={mayEdit && <Action run={() => editPrice(scope)}>Add a price</Action>}
    >
      <Loaded from={useData(PriceList, { ...scope, cursor }, onTopics('price'))}>
        {({ priceList: { items, nextCursor } }) => (
          <>
            <Items empty="No prices are listed.">
              {items.map((entry) => {
                const { id, part, supplier, leadDays } = entry;
                return (
                  <Item
                    key={id}
                    title={scope.partId ? supplier.name : `${part.brand} ${part.name}`}
                    detail={joined(
                      entry.supplierSku,
                      money(entry.unitCostCents),
                      entry.shippingCents > 0 && `shipping ${money(entry.shippingCents)}`,
                      leadDays === 1 ? '1 day' : `${leadDays} days`,
                    )}
                  >
                    {mayEdit && (
                      <>
                        <RowAction
                          run={() => editPrice({ partId: part.id, supplierId: supplier.id }, entry)}
                        >
                          Edit
                        </RowAction>
                        <RowAction run={() => write(RemovePrice, { id })}>Remove</RowAction>
                      </>
                    )}
                  </Item>
                );
              })}
            </Items>
            <Pager name="prices" next={nextCursor} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
