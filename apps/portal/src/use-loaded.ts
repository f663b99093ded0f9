import { useEffect, useEffectEvent, useState } from 'react';

export interface Loaded<Data> {
  data?: Data;
  problem?: string;
  /** True until the answer for the present key is in. What was loaded before stays meanwhile. */
  stale: boolean;
  reload: () => void;
}

/** Loads again when `key` changes, and ignores an answer that a later request has overtaken. */
export function useLoaded<Data>(load: () => Promise<Data>, key = ''): Loaded<Data> {
  const [reloads, setReloads] = useState(0);
  const [result, setResult] = useState<{ request?: string; data?: Data; problem?: string }>({});
  const request = `${reloads} ${key}`;
  const start = useEffectEvent(load);

  useEffect(() => {
    let isWanted = true;
    start().then(
      (data) => isWanted && setResult({ request, data }),
      ({ message }: Error) => isWanted && setResult({ request, problem: message }),
    );
    return () => {
      isWanted = false;
    };
  }, [request]);

  return {
    data: result.data,
    problem: result.problem,
    stale: result.request !== request,
    reload: () => setReloads((count) => count + 1),
  };
}
