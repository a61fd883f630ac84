import type { Entries } from '../tasks/cache.ts';

export interface Cached {
  /** Gives what `make` gave in the last build, if it had the same key. The value must be small, plain JSON data. */
  <T>(key: string, make: () => T): T;
  has(key: string): boolean;
}

export function createCached(cache: Entries, used: Entries): Cached {
  function cached<T>(key: string, make: () => T): T {
    // Through JSON, so that this build sees it just as the next will: no two parts are the same object.
    const entry = used.get(key) ?? cache.get(key) ?? { reads: [], head: JSON.parse(JSON.stringify(make())), parts: [] };
    used.set(key, entry);
    return entry.head as T;
  }
  return Object.assign(cached, { has: (key: string) => used.has(key) || cache.has(key) });
}
