import { setImmediate } from 'node:timers/promises';
import { remember } from '../../shared/memo.ts';
import type { Thread } from './pool.ts';

/** How to get a result for each item of a batch, on this thread or on another. Both ways must give the same. */
export interface Work<Item, Result> {
  threads: Thread[];
  batchSize: number;
  here(batch: Item[]): Result[] | Promise<Result[]>;
  there(batch: Item[], thread: Thread): Promise<Result[]>;
  /** The thread that has done part of an item's work already, and so should do the rest. */
  homeOf?(item: Item): Thread | undefined;
  onProgress?(done: number, total: number): void;
}

/** Enough that a thread is not idle while this one does a batch, and so few that all finish together. */
const longestBacklog = 4;

/** Indexes in batches, with those that have a home first. */
function batchesOf<Item>(items: Item[], { batchSize, homeOf }: Work<Item, unknown>): [number[], Thread?][] {
  const byHome = new Map<Thread | undefined, number[]>();
  for (const [index, item] of items.entries()) remember(byHome, homeOf?.(item), () => []).push(index);
  return [...byHome]
    .sort(([a], [b]) => Number(!a) - Number(!b))
    .flatMap(([home, indexes]) =>
      Array.from({ length: Math.ceil(indexes.length / batchSize) }, (_, at): [number[], Thread?] => [
        indexes.slice(at * batchSize, (at + 1) * batchSize),
        home,
      ]),
    );
}

/**
 * Gives each batch to the least busy thread, or does it here when all have enough. Results are in the items' order.
 * Even after a failure, it ends only when the threads have.
 */
export async function spread<Item, Result>(items: Item[], work: Work<Item, Result>): Promise<Result[]> {
  const results: Result[] = [];
  const failures: unknown[] = [];
  const sent: Promise<unknown>[] = [];
  let done = 0;

  async function perform(indexes: number[], thread: Thread | undefined): Promise<void> {
    const batch = indexes.map((index) => items[index] as Item);
    try {
      const made = await (thread ? work.there(batch, thread) : work.here(batch));
      for (const [at, index] of indexes.entries()) results[index] = made[at] as Result;
      done += batch.length;
      work.onProgress?.(done, items.length);
    } catch (failure) {
      failures.push(failure);
    }
  }

  if (items.length > 0) work.onProgress?.(0, items.length);
  for (const [indexes, home] of batchesOf(items, work)) {
    // Lets in the threads' results, and signals.
    await setImmediate();
    if (failures.length > 0) break;
    const free = work.threads.filter((thread) => thread.backlog() < longestBacklog);
    const thread = home ?? free.sort((a, b) => a.backlog() - b.backlog())[0];
    if (thread) sent.push(perform(indexes, thread));
    else await perform(indexes, undefined);
  }
  await Promise.all(sent);
  if (failures.length > 0) throw failures[0];
  return results;
}
