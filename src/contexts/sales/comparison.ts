import { type Spec } from './showroom.service.js';

export interface Difference {
  name: string;
  values: (string | null)[];
}

/** The specifications on which the variants differ, with a value for each in their order. */
export function differencesOf(variants: { specs: Spec[] }[]): Difference[] {
  const names = new Set(variants.flatMap(({ specs }) => specs.map(({ name }) => name)));
  return [...names]
    .map((name) => ({
      name,
      values: variants.map(({ specs }) => specs.find((spec) => spec.name === name)?.value ?? null),
    }))
    .filter(({ values }) => new Set(values).size > 1);
}
