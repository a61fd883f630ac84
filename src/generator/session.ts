import type { ScriptCache } from './config/script.ts';
import type { History } from './sources/history.ts';
import type { Entries } from './tasks/cache.ts';
import type { Pool } from './tasks/pool.ts';

/** What one build hands to the next. A full build starts with an empty one, and `dev` keeps one while it runs. */
export interface Session extends ScriptCache {
  /** Threads that last until the files are written. Without it, each batch of jobs has its own. */
  pool?: Pool;
  history?: Promise<History>;
  /** Values that cannot go in the cache, such as modelled specs. Each slot keeps its latest. */
  slots: Map<string, { key: string; value: unknown }>;
}

export function createSession(cache: Entries = new Map()): Session {
  return { cache, scripts: new Map(), slots: new Map() };
}

/** Lets the session's next plan use what a plan has worked out. */
export function keepResults(session: Session, used: Entries): void {
  session.cache = new Map([...session.cache, ...used]);
}

/** The slot's value, made again only when `key` has changed. */
export function fromSlot<T>(session: Session, slot: string, key: string, make: () => T): T {
  if (session.slots.get(slot)?.key !== key) session.slots.set(slot, { key, value: make() });
  return session.slots.get(slot)?.value as T;
}
