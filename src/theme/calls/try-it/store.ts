import { useSyncExternalStore } from 'react';
import { readStored, writeStored } from '../../client/storage.ts';

/** State that outlives the panel. A component that calls `use` renders again after each `changed`. */
export interface Changes {
  changed(): void;
  use(): void;
}

export function createChanges(): Changes {
  const listeners = new Set<() => void>();
  let version = 0;
  const subscribe = (listener: () => void): (() => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    changed() {
      version++;
      for (const listener of listeners) listener();
    },
    use: () => void useSyncExternalStore(subscribe, () => version),
  };
}

/** Reads what `keepForTab` stored. Text that is not JSON counts as nothing. */
export function keptForTab<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(readStored(key, 'sessionStorage') ?? '') ?? undefined;
  } catch {
    return undefined;
  }
}

/** A file is written as its name. `undefined` removes the key. */
export function keepForTab(key: string, value: unknown): void {
  const text = JSON.stringify(value, (_key, item) => (item instanceof File ? item.name : item));
  writeStored(key, text, 'sessionStorage');
}
