import {
  type DocumentNode,
  getNullableType,
  type GraphQLSchema,
  isListType,
  Kind,
  type SelectionSetNode,
} from 'graphql';
import { type ComplexityEstimatorArgs, getComplexity } from 'graphql-query-complexity';
import { LIMITS } from '../config/limits.js';
import { DEFAULT_PAGE_ROWS } from '../database/paging.js';
import { DomainError } from '../errors/domain-error.js';

export interface Operation {
  schema: GraphQLSchema;
  document: DocumentNode;
  operationName?: string;
  variables?: Record<string, unknown>;
}

const ASSUMED_LIST_ROWS = 5;

export function enforceQueryLimits({
  schema,
  document,
  operationName,
  variables,
}: Operation): void {
  if (depthOf(document) > LIMITS.graphqlDepth) {
    throw new DomainError(
      'LIMIT_EXCEEDED',
      `A query can be at most ${LIMITS.graphqlDepth} levels deep. Split it up.`,
    );
  }
  if (costOf({ schema, document, operationName, variables }) > LIMITS.graphqlCost) {
    throw new DomainError(
      'LIMIT_EXCEEDED',
      `A query can cost at most ${LIMITS.graphqlCost.toLocaleString('en-US')} fields times rows. Ask for fewer.`,
    );
  }
}

function costOf({ schema, document, operationName, variables }: Operation): number {
  try {
    return getComplexity({
      schema,
      query: document,
      operationName,
      variables,
      estimators: [fieldCost],
    });
  } catch (error) {
    // The estimator gives up on too many nodes. Its other complaints are about bad variables.
    if ((error as Error).message.includes('number of nodes')) return Infinity;
    throw new DomainError('VALIDATION_ERROR', (error as Error).message);
  }
}

function fieldCost({ field, args, childComplexity }: ComplexityEstimatorArgs): number {
  if (field.args.some((argument) => argument.name === 'limit')) {
    const asked = (args.limit as number | null | undefined) ?? DEFAULT_PAGE_ROWS;
    return 1 + Math.min(Math.max(asked, 1), LIMITS.pageRows) * childComplexity;
  }
  const isUnpagedList = isListType(getNullableType(field.type)) && field.name !== 'items';
  return 1 + (isUnpagedList ? ASSUMED_LIST_ROWS : 1) * childComplexity;
}

/** Validation has already refused cycles of fragments. Introspection is deep by nature, and exempt. */
function depthOf(document: DocumentNode): number {
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  const known = new Map<SelectionSetNode, number>();

  const measure = (set: SelectionSetNode | undefined): number => {
    if (!set) return 0;
    const depth =
      known.get(set) ??
      Math.max(
        ...set.selections.map((node) => {
          if (node.kind === Kind.FIELD)
            return node.name.value.startsWith('__') ? 0 : 1 + measure(node.selectionSet);
          if (node.kind === Kind.INLINE_FRAGMENT) return measure(node.selectionSet);
          return measure(
            fragments.find((fragment) => fragment.name.value === node.name.value)?.selectionSet,
          );
        }),
      );
    known.set(set, depth);
    return depth;
  };

  const operations = document.definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION);
  return Math.max(0, ...operations.map((operation) => measure(operation.selectionSet)));
}
