import type { TadaDocumentNode } from 'gql.tada';
import {
  type AnyVariables,
  cacheExchange,
  Client,
  type CombinedError,
  fetchExchange,
  mapExchange,
  type OperationResult,
} from 'urql';
import { v4 as newKey } from 'uuid';
import { keepUnansweredKey, takeUnansweredKey } from './attempts.js';
import { csrfHeader, post, requireSession, UNREACHABLE } from './session.js';
import { Store } from './store.js';

const SESSION_CODES = ['UNAUTHENTICATED', 'PERMISSION_DENIED'];
const PASSING_CODES = ['INTERNAL_ERROR', 'RATE_LIMITED'];
const SAVED_WITHOUT_CHANGES =
  'Your earlier try did go through, without what you have changed since. Check it before you send this again.';

/** The server's refusal, in its own sentence. */
export class Refusal extends Error {
  readonly code?: string;
  readonly recovery: string[];
  readonly details: Record<string, unknown>;

  constructor({ graphQLErrors: [cause] }: CombinedError) {
    super(cause?.message ?? UNREACHABLE);
    const { code, recovery = [], details = {} } = (cause?.extensions ?? {}) as Partial<Refusal>;
    this.code = code;
    this.recovery = recovery.filter((line) => !this.message.includes(line));
    this.details = details;
  }
}

/** Whether the request itself was never judged, so that it is worth sending again. */
export function isPassing(error: unknown): boolean {
  return error instanceof Refusal && (!error.code || PASSING_CODES.includes(error.code));
}

function recheckSession(error: CombinedError): void {
  if (SESSION_CODES.includes(new Refusal(error).code ?? ''))
    requireSession().catch(() => undefined);
}

export const client = new Client({
  url: '/graphql',
  preferGetMethod: false,
  // A screen that was seen before shows at once, and is then brought up to date.
  requestPolicy: 'cache-and-network',
  exchanges: [mapExchange({ onError: recheckSession }), cacheExchange, fetchExchange],
  fetchOptions: () => ({ headers: csrfHeader() }),
});

/** Counts this page's own writes, so that screens refresh even while the socket is down. */
export const writes = new Store(0);

function dataOf<Data>({ data, error }: OperationResult<Data>): Data {
  if (error) throw new Refusal(error);
  return data as Data;
}

export async function read<Data, Variables extends AnyVariables>(
  query: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Data> {
  return dataOf(await client.query(query, variables, { requestPolicy: 'network-only' }));
}

export async function write<Data, Variables extends AnyVariables>(
  mutation: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Data> {
  const key = takeUnansweredKey(mutation) ?? newKey();
  const headers = { ...csrfHeader(), 'idempotency-key': key };
  const result = await client.mutation(mutation, variables, { fetchOptions: { headers } });
  // A refusal often means that the screen is out of date.
  writes.set(writes.get() + 1);

  const refusal = result.error && new Refusal(result.error);
  if (isPassing(refusal)) keepUnansweredKey(mutation, key);
  if (refusal?.details.keyReused) throw new Error(SAVED_WITHOUT_CHANGES);
  return dataOf(result);
}

export async function upload(path: string, file: File): Promise<void> {
  await post(path, file);
  writes.set(writes.get() + 1);
}
