import { type ReactNode, useId } from 'react';
import { type Enum, graphql } from '../api/graphql.js';
import { onTopics, useData } from '../api/use-data.js';
import { Choice, Field, MoneyField, NumberField, Row } from '../kit/fields.js';
import type { FormValues } from '../kit/form-values.js';

export const Categories = graphql(`
  query Categories {
    partCategories
  }
`);

export const UpdatePart = graphql(`
  mutation UpdatePart($id: ID!, $input: UpdatePartInput!) {
    updatePart(id: $id, input: $input) {
      id
    }
  }
`);
export const ABOUT_STOCK = onTopics(
  'part',
  'parts',
  'stock',
  'job',
  'estimate',
  'approval',
  'work_order',
);

export const CONDITIONS: Enum<'PartCondition'>[] = ['new', 'used', 'rebuilt', 'reconditioned'];
const QUALITIES: Enum<'PartQuality'>[] = ['standard', 'economy', 'premium', 'oem'];

interface PartDetails {
  name: string;
  brand: string;
  partNumber: string;
  category: string;
  quality: Enum<'PartQuality'>;
  condition: Enum<'PartCondition'>;
  warrantyMonths: number;
  costCents: number | null;
  coreChargeCents: number;
  reorderPoint: number | null;
  reorderQuantity: number | null;
}

export function useCategories(): string[] {
  return useData(Categories, {}, onTopics('part')).data?.partCategories ?? [];
}

/** Suggests the categories in use, and accepts a new one. */
export function CategoryField({ initial }: { initial?: string }): ReactNode {
  const list = useId();
  const categories = useCategories();
  return (
    <div>
      <Field
        name="category"
        label="Category"
        placeholder="alternator"
        required
        list={list}
        initial={initial}
      />
      <datalist id={list}>
        {categories.map((category) => (
          <option key={category} value={category} />
        ))}
      </datalist>
    </div>
  );
}

export function PartFields({ of }: { of?: PartDetails }): ReactNode {
  return (
    <>
      <Row>
        <Field name="name" label="Name" required autoFocus initial={of?.name} />
        <CategoryField initial={of?.category} />
      </Row>
      <Row>
        <Field name="brand" label="Brand" required initial={of?.brand} />
        <Field name="partNumber" label="Part number" required initial={of?.partNumber} />
      </Row>
      <Row>
        <Choice name="quality" label="Quality" options={QUALITIES} defaultValue={of?.quality} />
        <Choice
          name="condition"
          label="Condition"
          options={CONDITIONS}
          defaultValue={of?.condition}
        />
      </Row>
      <Row>
        <NumberField
          name="warranty"
          label="Warranty (months)"
          step={1}
          required
          initial={of?.warrantyMonths ?? 12}
        />
        <MoneyField name="cost" label="Cost from stock" cents={of?.costCents} />
      </Row>
      <Row>
        <MoneyField name="core" label="Core charge" cents={of?.coreChargeCents} />
        <NumberField name="reorderPoint" label="Reorder at" initial={of?.reorderPoint} />
        <NumberField
          name="reorderQuantity"
          label="Reorder quantity"
          initial={of?.reorderQuantity}
        />
      </Row>
    </>
  );
}

export function partFrom(values: FormValues): PartDetails {
  return {
    name: values.text('name'),
    brand: values.text('brand'),
    partNumber: values.text('partNumber'),
    category: values.text('category'),
    quality: values.text('quality'),
    condition: values.text('condition'),
    warrantyMonths: values.number('warranty') ?? 0,
    costCents: values.cents('cost'),
    coreChargeCents: values.cents('core') ?? 0,
    reorderPoint: values.number('reorderPoint'),
    reorderQuantity: values.number('reorderQuantity'),
  };
}
