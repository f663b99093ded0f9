import type { TadaDocumentNode } from 'gql.tada';
import { useEffect, useEffectEvent } from 'react';
import { type AnyVariables, useQuery } from 'urql';
import { Refusal, writes } from './client.js';
import { type Change, changes } from './live.js';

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

/** A query that stays up to date. */
export function useData<Data, Variables extends AnyVariables>(
  query: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  { pause, staleAfter }: Options = {},
): Loading<Data> {
  const [{ data, error, fetching }, execute] = useQuery<Data, AnyVariables>({
    query,
    variables,
    pause,
  });
  const refresh = (): void => execute({ requestPolicy: 'network-only' });
  const refreshNow = useEffectEvent(refresh);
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

  return { data: data ?? undefined, error: error && new Refusal(error), fetching, refresh };
}

export function onTopics(...topics: string[]): Options {
  return { staleAfter: (change) => change.topics.some((topic) => topics.includes(topic)) };
}

/** For a form's first values. The cache could fill it with old ones, which saving would then restore. */
export function useFreshData<Data, Variables extends AnyVariables>(
  query: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Loading<Data> {
  const [{ data, error }, refresh] = useQuery<Data, AnyVariables>({
    query,
    variables,
    requestPolicy: 'network-only',
  });
  return { data: data ?? undefined, error: error && new Refusal(error), refresh: () => refresh() };
}
