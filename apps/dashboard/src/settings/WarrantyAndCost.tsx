import type { ReactNode } from 'react';
import { viewer } from '../api/viewer.js';
import { Field, MoneyField, NumberField, Row } from '../kit/fields.js';
import type { FormValues } from '../kit/form-values.js';
import { RowsField } from '../kit/RowsField.js';
import { type ShopChanges, ShopForm } from './ShopForm.js';

function termsFrom(values: FormValues): ShopChanges {
  return {
    warrantyTerms: values.rows('terms').map((row) => ({
      category: row.optional('category'),
      months: row.number('months') ?? 0,
      distance: row.number('distance'),
    })),
  };
}

export function WarrantyTerms(): ReactNode {
  return (
    <ShopForm
      title="Warranty"
      hint="From the purchase date, until either limit is passed"
      changes={termsFrom}
    >
      {(shop) => (
        <RowsField name="terms" label="Terms" noun="a term" initial={shop.warrantyTerms}>
          {(nameOf, term) => (
            <>
              <Field
                name={nameOf('category')}
                label="Service category"
                placeholder="Everything else"
                initial={term?.category}
              />
              <NumberField
                name={nameOf('months')}
                label="Months"
                step={1}
                required
                initial={term?.months}
              />
              <NumberField
                name={nameOf('distance')}
                label={`Distance (${viewer().shop.distanceUnit})`}
                placeholder="No limit"
                step={1}
                initial={term?.distance}
              />
            </>
          )}
        </RowsField>
      )}
    </ShopForm>
  );
}

function costFrom(values: FormValues): ShopChanges {
  const kmPerLitre = values.number('kmPerLitre');
  const litrePriceCents = values.cents('litrePrice');
  const kwhPer100Km = values.number('kwhPer100Km');
  const kwhPriceCents = values.cents('kwhPrice');
  if (
    kmPerLitre !== null &&
    litrePriceCents !== null &&
    kwhPer100Km !== null &&
    kwhPriceCents !== null
  )
    return { runningCost: { kmPerLitre, litrePriceCents, kwhPer100Km, kwhPriceCents } };
  if ((kmPerLitre ?? litrePriceCents ?? kwhPer100Km ?? kwhPriceCents) !== null)
    throw new Error('Fill in all four, or empty them all to give no running cost.');
  return { runningCost: null };
}

export function RunningCost(): ReactNode {
  return (
    <ShopForm
      title="Running cost"
      hint="Visitors hear these assumptions with each comparison"
      changes={costFrom}
    >
      {({ runningCost }) => (
        <Row>
          <NumberField name="kmPerLitre" label="Km a litre" initial={runningCost?.kmPerLitre} />
          <MoneyField
            name="litrePrice"
            label="Price of a litre"
            cents={runningCost?.litrePriceCents}
          />
          <NumberField
            name="kwhPer100Km"
            label="kWh per 100 km"
            initial={runningCost?.kwhPer100Km}
          />
          <MoneyField name="kwhPrice" label="Price of a kWh" cents={runningCost?.kwhPriceCents} />
        </Row>
      )}
    </ShopForm>
  );
}
