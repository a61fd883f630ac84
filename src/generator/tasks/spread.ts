import { setImmediate } from 'node:timers/promises';
import { addTo } from '../../shared/groups.ts';
import type { Home, Thread } from './pool.ts';

/** How to get a result for each item of a batch, on this thread or on another. Both ways must give the same. */
export interface Work<Item, Result> {
  threads: Thread[];
  batchSize: number;
  here(batch: Item[]): Result[] | Promise<Result[]>;
  there(batch: Item[], thread: Thread): Promise<Result[]>;
  /** The thread that has done part of an item's work already, and so should do the rest. */
  homeOf?(item: Item): Home | undefined;
  onProgress?(done: number, total: number): void;
}

/** The indexes of some items. */
type Batch = number[];

/**
 * A thread may be sent half its share of the batches that are left, so that it stays busy while this one does other
 * work, and yet all finish together. It may always be sent this many.
 */
const shortestBacklog = 3;

/** With this many threads, feeding them gains more than doing batches here, which would keep them waiting. */
const manyThreads = 4;

function batchesOf(indexes: number[], size: number): Batch[] {
  return Array.from({ length: Math.ceil(indexes.length / size) }, (_, at) => indexes.slice(at * size, (at + 1) * size));
}

/**
 * Neighbouring items share the most work, so each thread keeps to a run of batches. This one starts with them all.
 * One that has none left takes the far half of the longest run, and works from that end.
 */
function createDealer(batches: Batch[]): (taker?: Thread) => Batch | undefined {
  const runs = new Map<Thread | undefined, Batch[]>([[undefined, batches]]);
  return (taker) => {
    if (!runs.get(taker)?.length) {
      const longest = [...runs.values()].reduce((most, run) => (run.length > most.length ? run : most));
      runs.set(taker, longest.splice(longest.length >> 1).reverse());
    }
    return runs.get(taker)?.shift();
  };
}

/**
 * Keeps each thread busy with batches, and does the others here. Results are in the items' order. The threads have
 * their first work when this returns, and even after a failure, it ends only when they have.
 */
export async function spread<Item, Result>(items: Item[], work: Work<Item, Result>): Promise<Result[]> {
  const results: Result[] = [];
  const failures: unknown[] = [];
  const awaited = new Set<Promise<unknown>>();
  let done = 0;

  async function perform(indexes: Batch, thread?: Thread): Promise<void> {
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

  function send(indexes: Batch, thread: Thread): void {
    const answer: Promise<unknown> = perform(indexes, thread).then(() => awaited.delete(answer));
    awaited.add(answer);
  }

  if (items.length > 0) work.onProgress?.(0, items.length);
  const byHome = new Map<Home | undefined, number[]>();
  for (const [index, item] of items.entries()) addTo(byHome, work.homeOf?.(item), index);
  const batchesAt = (home?: Home): Batch[] => batchesOf(byHome.get(home) ?? [], work.batchSize);
  for (const home of byHome.keys()) {
    if (home && home !== 'main') for (const batch of batchesAt(home)) send(batch, home);
  }
  const [staying, deal] = [batchesAt('main'), createDealer(batchesAt())];
  while (failures.length === 0) {
    const left = (items.length - done) / work.batchSize;
    const backlog = Math.max(shortestBacklog, left / (work.threads.length + 1) / 2);
    for (const thread of work.threads) {
      for (let room = backlog - thread.backlog(); room > 0; room--) {
        const batch = deal(thread);
        if (batch) send(batch, thread);
      }
    }
    if (staying.length === 0 && work.threads.length >= manyThreads && awaited.size > 0) {
      await Promise.race(awaited);
      continue;
    }
    const own = staying.shift() ?? deal();
    if (!own) break;
    await perform(own);
    // Lets in the threads' results, and signals.
    await setImmediate();
  }
  await Promise.all(awaited);
  if (failures.length > 0) throw failures[0];
  return results;
}
