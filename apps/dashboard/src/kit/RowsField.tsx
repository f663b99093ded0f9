import { CloseButton } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Action } from './Action.js';

interface RowsFieldProps<Value> {
  name: string;
  label: string;
  /** What one row is, as in "Add a tier". */
  noun: string;
  initial: readonly (Value | undefined)[];
  /** One row's fields. Each takes its name from `nameOf`, and `FormValues.rows` reads them back. */
  children: (nameOf: (field: string) => string, value?: Value) => ReactNode;
}

/** A list that grows and shrinks inside a form. */
export function RowsField<Value>({
  name,
  label,
  noun,
  initial,
  children,
}: RowsFieldProps<Value>): ReactNode {
  const [keys, setKeys] = useState(initial.map((_, index) => index));
  const add = (): void => setKeys([...keys, Math.max(initial.length - 1, ...keys) + 1]);
  return (
    <fieldset className="rows-field">
      <legend>{label}</legend>
      {keys.map((key, index) => (
        <div key={key} role="group" aria-label={`${label} ${index + 1}`}>
          <input type="hidden" name={name} value={key} />
          {children((field) => `${name}.${key}.${field}`, initial[key])}
          <CloseButton
            size="sm"
            mb={5}
            aria-label={`Remove ${noun}`}
            onClick={() => setKeys(keys.filter((other) => other !== key))}
          />
        </div>
      ))}
      <Action run={add}>Add {noun}</Action>
    </fieldset>
  );
}
