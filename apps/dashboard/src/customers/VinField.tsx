import { type ReactNode, useState } from 'react';
import { read } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { Field } from '../kit/fields.js';

const Decode = graphql(`
  query DecodeVin($vin: String!) {
    decodeVin(vin: $vin) {
      year
      make
      model
      engine
      checkDigitMatches
    }
  }
`);

const VIN_LENGTH = 17;
const DECODED = ['year', 'make', 'model', 'engine'] as const;

/** Once it is whole, it fills in whichever of its form's other fields are still empty. */
export function VinField({ initial }: { initial?: string | null }): ReactNode {
  const [doubt, setDoubt] = useState<string>();

  const decode = async (input: HTMLInputElement): Promise<void> => {
    const vin = input.value;
    setDoubt(undefined);
    if (vin.replace(/\W/g, '').length < VIN_LENGTH) return;
    const { decodeVin: found } = await read(Decode, { vin });
    if (input.value !== vin) return;
    if (!found.checkDigitMatches)
      setDoubt('Its check digit doesn’t match, so look for a typo. You can still save it.');
    for (const name of DECODED) {
      const field = input.form?.elements.namedItem(name);
      if (field instanceof HTMLInputElement && field !== document.activeElement)
        field.value ||= String(found[name] ?? '');
    }
  };

  return (
    <>
      <Field
        name="vin"
        label="VIN"
        placeholder="Fills in the year and make"
        initial={initial}
        onChange={({ target }) =>
          void decode(target).catch((error: Error) => setDoubt(error.message))
        }
      />
      {doubt && (
        <div role="status" className="caution">
          {doubt}
        </div>
      )}
    </>
  );
}
