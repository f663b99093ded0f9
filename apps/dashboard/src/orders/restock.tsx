import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql, type ResultOf, type VariablesOf } from '../api/graphql.js';
import { useData } from '../api/use-data.js';
import { can } from '../api/viewer.js';
import { Action } from '../kit/Action.js';
import { askToConfirm, PreparedFields } from '../kit/confirm.js';
import { BoxedTable, type TableColumn } from '../kit/DataTable.js';
import { openDialog } from '../kit/dialogs.js';
import { Choice, NumberField } from '../kit/fields.js';
import { Section } from '../kit/layout.js';
import { RecordLink } from '../kit/records.js';
import { RowsField } from '../kit/RowsField.js';
import { Loaded } from '../kit/states.js';
import { PartField, partIdFrom } from '../parts/PartField.js';
import { usePhoneSuppliers } from '../suppliers/operations.js';

const Low = graphql(`
  query LowStock {
    lowStock {
      available
      onOrder
      suggestedQuantity
      part {
        id
        name
        brand
        reorderPoint
      }
    }
  }
`);
const Restock = graphql(
  `
    mutation PrepareRestock($input: RestockInput!) {
      prepared: prepareRestock(input: $input) {
        ...PreparedFields
      }
    }
  `,
  [PreparedFields],
);

const COLUMNS: TableColumn<ResultOf<typeof Low>['lowStock'][number]>[] = [
  {
    title: 'Part',
    kind: 'wide',
    cell: ({ part }) => (
      <RecordLink to={`/parts/${part.id}`}>
        {part.brand} {part.name}
      </RecordLink>
    ),
  },
  { title: 'Free', kind: 'figure', cell: ({ available }) => available },
  { title: 'Reorder at', kind: 'figure extra', cell: ({ part }) => part.reorderPoint },
  { title: 'On order', kind: 'figure', cell: ({ onOrder }) => onOrder },
  { title: 'To order', kind: 'figure strong', cell: ({ suggestedQuantity }) => suggestedQuantity },
];

async function review(lines: VariablesOf<typeof Restock>['input']['lines']): Promise<void> {
  askToConfirm('Order for the shelf', (await write(Restock, { input: { lines } })).prepared);
}

function Lines(): ReactNode {
  const suppliers = usePhoneSuppliers();
  return (
    <RowsField name="lines" label="Parts" noun="a part" initial={[undefined]}>
      {(nameOf) => (
        <>
          <div className="grows">
            <PartField name={nameOf('part')} />
          </div>
          <NumberField name={nameOf('quantity')} label="Quantity" required initial={1} />
          <Choice name={nameOf('supplier')} label="From" none="Cheapest" options={suppliers} />
        </>
      )}
    </RowsField>
  );
}

export function orderForShelf(): void {
  openDialog({
    title: 'Order for the shelf',
    lead: 'Prices come from the price lists. Each supplier gets an order of its own.',
    submit: 'Review',
    wide: true,
    fields: <Lines />,
    action: (values) =>
      review(
        values.rows('lines').map((line) => ({
          partId: partIdFrom(line),
          quantity: line.number('quantity') ?? 0,
          supplierId: line.optional('supplier'),
        })),
      ),
  });
}

export function RunningLow(): ReactNode {
  return (
    <Loaded from={useData(Low, {})}>
      {({ lowStock }) => (
        <Section
          title="Running low"
          actions={
            can('orders:manage') &&
            lowStock.some((low) => low.suggestedQuantity > 0) && (
              <Action run={() => review([])}>Order these</Action>
            )
          }
        >
          <BoxedTable
            rows={lowStock}
            columns={COLUMNS}
            empty="Nothing is at its reorder point. Set one by editing a part."
          />
        </Section>
      )}
    </Loaded>
  );
}
