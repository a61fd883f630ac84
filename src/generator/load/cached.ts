import type { Entries } from '../tasks/cache.ts';

/** Gives what `make` gave in the last build, if it had the same key. The value must be small, plain JSON data. */
export type Cached = <T>(key: string, make: () => T) => T;

export function createCached(cache: Entries, used: Entries): Cached {
  return <T>(key: string, make: () => T): T => {
    // Through JSON, so that this build sees it just as the next will: no two parts are the same object.
    const entry = used.get(key) ?? cache.get(key) ?? { reads: [], head: JSON.parse(JSON.stringify(make())), parts: [] };
    used.set(key, entry);
    return entry.head as T;
  };
}
