import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { useData } from '../api/use-data.js';
import { can } from '../api/viewer.js';
import { Action } from '../kit/Action.js';
import { openDialog } from '../kit/dialogs.js';
import { NumberField } from '../kit/fields.js';
import { joined, label, money } from '../kit/format.js';
import { Facts, Section } from '../kit/layout.js';
import { Loaded } from '../kit/states.js';
import { Prices } from '../suppliers/Prices.js';
import { FitmentFields, Fitments } from './Fitments.js';
import { ABOUT_STOCK, PartFields, partFrom, UpdatePart } from './part-fields.js';
import { StockMovements } from './StockMovements.js';

const PartQuery = graphql(
  `
    query Part($id: ID!) {
      part(id: $id) {
        id
        name
        brand
        partNumber
        category
        quality
        condition
        warrantyMonths
        costCents
        coreChargeCents
        reorderPoint
        reorderQuantity
        reserved
        onHand
        fitments {
          ...FitmentFields
        }
      }
    }
  `,
  [FitmentFields],
);
const CountStock = graphql(`
  mutation CountStock($input: StockCountInput!) {
    countStock(input: $input) {
      id
    }
  }
`);

export function PartPanel({ id }: { id: string }): ReactNode {
  const mayEdit = can('catalog:write');
  return (
    <Loaded from={useData(PartQuery, { id }, ABOUT_STOCK)}>
      {({ part }) => {
        const edit = (): void =>
          openDialog({
            title: 'Edit the part',
            submit: 'Save',
            fields: <PartFields of={part} />,
            action: (values) => write(UpdatePart, { id, input: partFrom(values) }),
          });
        const count = (): void =>
          openDialog({
            title: 'Count the stock',
            submit: 'Save the count',
            fields: (
              <NumberField name="onHand" label="On the shelf now" required initial={part.onHand} />
            ),
            action: (values) =>
              write(CountStock, { input: { partId: id, onHand: values.number('onHand') ?? 0 } }),
          });
        return (
          <>
            <Section title={part.name} actions={mayEdit && <Action run={edit}>Edit</Action>}>
              <Facts
                of={{
                  Brand: part.brand,
                  Number: part.partNumber,
                  Category: label(part.category),
                  Grade: joined(label(part.quality), label(part.condition)),
                  Warranty: `${part.warrantyMonths} months`,
                  Cost: part.costCents !== null && money(part.costCents),
                  Core: part.coreChargeCents > 0 && money(part.coreChargeCents),
                }}
              />
            </Section>
            <Section title="Stock" actions={mayEdit && <Action run={count}>Count</Action>}>
              <Facts
                of={{
                  'On hand': String(part.onHand),
                  Reserved: String(part.reserved),
                  'Reorder at': part.reorderPoint?.toString(),
                }}
              />
              <StockMovements partId={id} />
            </Section>
            <Fitments partId={id} fitments={part.fitments} />
            <Prices partId={id} />
          </>
        );
      }}
    </Loaded>
  );
}
