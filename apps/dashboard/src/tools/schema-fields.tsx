import { Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { Choice, Field } from '../kit/fields.js';
import type { FormValues } from '../kit/form-values.js';

/** As much of JSON Schema as choosing a field takes. The server checks the rest. */
export interface Schema {
  type?: string | string[];
  description?: string;
  enum?: string[];
  items?: Schema;
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
}

type Kind = 'choice' | 'text' | 'number' | 'boolean' | 'list' | 'json';

function kindOf({ type, enum: terms, items, anyOf }: Schema): Kind {
  const types = [type ?? anyOf?.map((option) => option.type)].flat(2);
  if (terms) return 'choice';
  if (types.includes('string')) return 'text';
  if (types.includes('number') || types.includes('integer')) return 'number';
  if (types.includes('boolean')) return 'boolean';
  return items && ['text', 'choice'].includes(kindOf(items)) ? 'list' : 'json';
}

export function SchemaFields({
  schema: { properties = {}, required = [] },
}: {
  schema: Schema;
}): ReactNode {
  return Object.entries(properties).map(([name, property]) => {
    const kind = kindOf(property);
    const shared = {
      name,
      label: name,
      description: property.description,
      required: required.includes(name),
      withAsterisk: required.includes(name),
    };
    if (kind === 'json') return <Textarea key={name} {...shared} placeholder="JSON" rows={3} />;
    if (kind === 'choice' || kind === 'boolean') {
      const options = (property.enum ?? ['true', 'false']).map((term) => ({
        id: term,
        name: term,
      }));
      return <Choice key={name} {...shared} none="Left out" options={options} />;
    }
    const placeholder =
      kind === 'list' ? (property.items?.enum?.join(', ') ?? 'Separated by commas') : undefined;
    return (
      <Field
        key={name}
        {...shared}
        type={kind === 'number' ? 'number' : 'text'}
        step="any"
        placeholder={placeholder}
      />
    );
  });
}

function valueOf(name: string, kind: Kind, text: string): unknown {
  if (kind === 'text' || kind === 'choice') return text;
  if (kind === 'number') return Number(text);
  if (kind === 'list') return text.split(/\s*,\s*/);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`${name} is not valid JSON.`, { cause });
  }
}

/** An empty field is left out. */
export function argumentsFrom(
  { properties = {} }: Schema,
  values: FormValues,
): Record<string, unknown> {
  const filled = Object.entries(properties).filter(([name]) => values.text(name));
  return Object.fromEntries(
    filled.map(([name, property]) => [name, valueOf(name, kindOf(property), values.text(name))]),
  );
}
