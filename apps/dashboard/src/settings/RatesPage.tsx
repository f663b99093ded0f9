import type { ReactNode } from 'react';
import type { Enum } from '../api/graphql.js';
import { Checks, MoneyField, NumberField, Row } from '../kit/fields.js';
import type { FormValues } from '../kit/form-values.js';
import { type ShopChanges, ShopForm } from './ShopForm.js';

const CHARGES: Enum<'Charge'>[] = ['parts', 'labor', 'sublet', 'fees', 'shipping', 'supplies'];

function changesFrom(values: FormValues): ShopChanges {
  return {
    laborRateCents: values.cents('laborRate'),
    partsMarkupPercent: values.number('markup'),
    suppliesPercent: values.number('suppliesPercent') ?? 0,
    suppliesFlatCents: values.cents('suppliesFlat') ?? 0,
    suppliesCapCents: values.cents('suppliesCap'),
    taxPercent: values.number('tax'),
    taxedCharges: values.all<Enum<'Charge'>>('taxed'),
  };
}

export default function RatesPage(): ReactNode {
  return (
    <ShopForm title="Rates and tax" changes={changesFrom}>
      {(shop) => (
        <>
          <Row>
            <MoneyField
              name="laborRate"
              label="Labor rate, per hour"
              required
              cents={shop.laborRateCents}
            />
            <NumberField
              name="markup"
              label="Parts markup (%)"
              required
              initial={shop.partsMarkupPercent}
            />
            <NumberField name="tax" label="Tax (%)" required initial={shop.taxPercent} />
          </Row>
          <Checks
            name="taxed"
            label="Tax applies to"
            options={CHARGES}
            initial={shop.taxedCharges}
          />
          <Row>
            <NumberField
              name="suppliesPercent"
              label="Supplies (% of labor)"
              initial={shop.suppliesPercent}
            />
            <MoneyField name="suppliesFlat" label="Supplies, flat" cents={shop.suppliesFlatCents} />
            <MoneyField
              name="suppliesCap"
              label="Supplies, at most"
              cents={shop.suppliesCapCents}
            />
          </Row>
        </>
      )}
    </ShopForm>
  );
}
