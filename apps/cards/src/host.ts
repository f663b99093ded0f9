import { createContext, use } from 'react';

export type Fields = Record<string, unknown>;

export interface Host {
  /** The arguments of the call that is being shown. */
  input: Fields;
  locale?: string;
  busy: boolean;
  call: (tool: string, args: Fields) => void;
}

export const HostContext = createContext<Host | undefined>(undefined);

export function useHost(): Host {
  const host = use(HostContext);
  if (!host) throw new Error('A card was drawn outside its host.');
  return host;
}
