import { useSyncExternalStore } from 'react';

/** A value that lives outside React, and that components can follow. */
export class Store<Value> {
  private readonly listeners = new Set<(value: Value) => void>();

  constructor(private value: Value) {}

  readonly get = (): Value => this.value;

  readonly listen = (listener: (value: Value) => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  set(value: Value): void {
    this.value = value;
    for (const listener of [...this.listeners]) listener(value);
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.listen, store.get);
}
