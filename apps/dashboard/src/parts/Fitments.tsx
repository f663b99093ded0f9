import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { can } from '../api/viewer.js';
import { Action, RowAction } from '../kit/Action.js';
import { openDialog } from '../kit/dialogs.js';
import { Field, NumberField, Row } from '../kit/fields.js';
import type { FormValues } from '../kit/form-values.js';
import { joined } from '../kit/format.js';
import { Item, Items, Section } from '../kit/layout.js';
import { UpdatePart } from './part-fields.js';

export const FitmentFields = graphql(`
  fragment FitmentFields on Fitment {
    make
    model
    yearFrom
    yearTo
    engine
    trim
    modelNumber
  }
`);

type Fitment = ResultOf<typeof FitmentFields>;

const FIELDS = (
  <>
    <Row>
      <Field name="make" label="Make" />
      <Field name="model" label="Model" />
    </Row>
    <Row>
      <NumberField name="yearFrom" label="From year" step={1} />
      <NumberField name="yearTo" label="To year" step={1} />
    </Row>
    <Row>
      <Field name="engine" label="Engine" />
      <Field name="trim" label="Trim" />
      <Field name="modelNumber" label="Model number" />
    </Row>
  </>
);

function fitmentFrom(values: FormValues): Fitment {
  return {
    make: values.optional('make'),
    model: values.optional('model'),
    yearFrom: values.number('yearFrom'),
    yearTo: values.number('yearTo'),
    engine: values.optional('engine'),
    trim: values.optional('trim'),
    modelNumber: values.optional('modelNumber'),
  };
}

function yearsOf({ yearFrom, yearTo }: Fitment): string | null {
  if (yearFrom && yearTo) return `${yearFrom} to ${yearTo}`;
  return yearFrom ? `From ${yearFrom}` : yearTo === null ? null : `Until ${yearTo}`;
}

/** The client's cache adds `__typename`, which an input refuses. */
function asInput({ make, model, yearFrom, yearTo, engine, trim, modelNumber }: Fitment): Fitment {
  return { make, model, yearFrom, yearTo, engine, trim, modelNumber };
}

export function Fitments({ partId, fitments }: { partId: string; fitments: Fitment[] }): ReactNode {
  const mayEdit = can('catalog:write');
  const save = (all: Fitment[]): Promise<unknown> =>
    write(UpdatePart, { id: partId, input: { fitments: all.map(asInput) } });
  const add = (): void =>
    openDialog({
      title: 'Add what it fits',
      lead: 'A box left empty matches anything.',
      submit: 'Add',
      fields: FIELDS,
      action: (values) => save([...fitments, fitmentFrom(values)]),
    });
  return (
    <Section title="Fits" actions={mayEdit && <Action run={add}>Add a fitment</Action>}>
      <Items empty="Nothing is recorded, so its fit is unknown.">
        {fitments.map((fitment, index) => (
          <Item
            key={index}
            title={[fitment.make, fitment.model, fitment.modelNumber].join(' ').trim()}
            detail={joined(yearsOf(fitment), fitment.engine, fitment.trim)}
          >
            {mayEdit && (
              <RowAction run={() => save(fitments.toSpliced(index, 1))}>Remove</RowAction>
            )}
          </Item>
        ))}
      </Items>
    </Section>
  );
}
