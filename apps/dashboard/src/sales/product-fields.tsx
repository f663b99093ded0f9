import type { ReactNode } from 'react';
import { Field, LongField, MoneyField, NumberField, Row } from '../kit/fields.js';
import type { FormValues } from '../kit/form-values.js';
import { RowsField } from '../kit/RowsField.js';
import type { Product, Variant, VariantInput } from './products.js';

export function ProductFields({ of }: { of?: Product }): ReactNode {
  return (
    <>
      <Field name="name" label="Name" required autoFocus initial={of?.name} />
      <LongField name="description" label="Description" initial={of?.description} />
    </>
  );
}

export function productFrom(values: FormValues): Pick<Product, 'name' | 'description'> {
  return { name: values.text('name'), description: values.optional('description') };
}

export function VariantFields({ of }: { of?: Partial<Variant> }): ReactNode {
  return (
    <>
      <Row>
        <Field name="variant" label="Variant" placeholder="Standard" required initial={of?.name} />
        <MoneyField name="price" label="Price" required cents={of?.priceCents} />
      </Row>
      <Row>
        <NumberField
          name="inShowroom"
          label="In the showroom"
          step={1}
          required
          initial={of?.inShowroom ?? 0}
        />
        <NumberField name="leadDays" label="Days to get one" step={1} initial={of?.leadDays} />
      </Row>
      <RowsField
        name="specs"
        label="Specifications"
        noun="a specification"
        initial={of?.specs ?? []}
      >
        {(nameOf, spec) => (
          <>
            <Field
              name={nameOf('name')}
              aria-label="Specification"
              placeholder="Range"
              required
              initial={spec?.name}
            />
            <Field
              name={nameOf('value')}
              aria-label="Value"
              placeholder="150 km"
              required
              initial={spec?.value}
            />
          </>
        )}
      </RowsField>
    </>
  );
}

export function variantFrom(values: FormValues): VariantInput {
  return {
    name: values.text('variant'),
    priceCents: values.cents('price') ?? 0,
    inShowroom: values.number('inShowroom') ?? 0,
    leadDays: values.number('leadDays'),
    specs: values
      .rows('specs')
      .map((row) => ({ name: row.text('name'), value: row.text('value') })),
  };
}
