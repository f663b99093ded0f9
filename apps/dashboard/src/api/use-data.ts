import type { TadaDocumentNode } from 'gql.tada';
import { useEffect, useEffectEvent, useState } from 'react';
import { type AnyVariables, useQuery, type UseQueryArgs } from 'urql';
import { isPassing, Refusal, writes } from './client.js';
import { type Change, changes, pause as wait } from './live.js';

export interface Loading<Data> {
  data?: Data;
  error?: Error & { code?: string };
  fetching?: boolean;
  refresh: () => void;
}

interface Options {
  pause?: boolean;
  /** Which of other people's changes make it out of date. By default, all of them. */
  staleAfter?: (change: Change) => boolean;
}

// In a busy shop, this keeps a screen well inside its session's rate limit.
const REST_MS = 1_000;

const RETRY_MS = 5_000;

/**
 * While the server can't be reached, this keeps what it last gave and goes on asking. Dropping the
 * data would take the screen away, and with it whatever was being typed there.
 */
function useLastingQuery<Data>(request: UseQueryArgs<AnyVariables, Data>): Loading<Data> {
  const [{ data, error, fetching, operation }, execute] = useQuery<Data, AnyVariables>(request);
  const [last, setLast] = useState<{ key?: number; data?: Data }>({});
  const refusal = error && new Refusal(error);
  if (data && data !== last.data) setLast({ key: operation?.key, data });
  // What the server now refuses to show must leave the screen.
  if (!data && last.data && refusal && !isPassing(refusal)) setLast({});

  const refresh = (): void => execute({ requestPolicy: 'network-only' });
  const retry = useEffectEvent(refresh);
  const outage = isPassing(refusal) && !request.pause ? error : undefined;
  useEffect(() => {
    let isWanted = true;
    if (outage) void wait(RETRY_MS).then(() => isWanted && retry());
    return () => {
      isWanted = false;
    };
  }, [outage]);

  const kept = last.key === operation?.key ? last.data : undefined;
  return { data: data ?? kept, error: refusal, fetching, refresh };
}

/** A query that stays up to date. */
export function useData<Data, Variables extends AnyVariables>(
  query: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  { pause, staleAfter }: Options = {},
): Loading<Data> {
  const loading = useLastingQuery<Data>({ query, variables, pause });
  const refreshNow = useEffectEvent(loading.refresh);
  const isStale = useEffectEvent(
    (change: Change) => change.catchUp || (staleAfter?.(change) ?? true),
  );

  useEffect(() => {
    if (pause) return;
    let timer: number | undefined;
    let restsUntil = 0;
    const refreshSoon = (): void => {
      timer ??= window.setTimeout(
        () => {
          timer = undefined;
          restsUntil = Date.now() + REST_MS;
          refreshNow();
        },
        Math.max(0, restsUntil - Date.now()),
      );
    };
    const stops = [
      writes.listen(() => refreshNow()),
      changes.listen((change) => isStale(change) && refreshSoon()),
    ];
    return () => {
      clearTimeout(timer);
      for (const stop of stops) stop();
    };
  }, [pause]);

  return loading;
}

export function onTopics(...topics: string[]): Options {
  return { staleAfter: (change) => change.topics.some((topic) => topics.includes(topic)) };
}

/** For a form's first values. The cache could fill it with old ones, which saving would then restore. */
export function useFreshData<Data, Variables extends AnyVariables>(
  query: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Loading<Data> {
  return useLastingQuery<Data>({ query, variables, requestPolicy: 'network-only' });
}
