import { initGraphQLTada } from 'gql.tada';
import type { introspection } from './schema.js';

/** Types an operation against schema.graphql. `npm run generate` writes the typings. */
export const graphql = initGraphQLTada<{
  introspection: introspection;
  disableMasking: true;
  scalars: { DateTime: string; ID: string };
}>();

export type Enum<Name extends keyof introspection['types']> = introspection['types'][Name] extends {
  enumValues: infer Values;
}
  ? Values
  : never;

export type { ResultOf, VariablesOf } from 'gql.tada';
