import { parentPort, Worker } from 'node:worker_threads';
import type { Entry } from './cache.ts';

/** Jobs that several threads share. Each takes the next by raising the counter, so none waits to be fed. */
export interface Queue<Job> {
  jobs: Job[];
  next: Int32Array;
}

export type Perform<Job> = (job: Job) => Promise<Entry>;

export interface PoolOptions<Job> {
  /** The script of a thread. It finds `data` and the `queue` in its `workerData`, and calls `serveQueue`. */
  script: string;
  data: object;
  threads: number;
  /** Does a job on this thread. Without it, the other threads do them all. */
  perform?: Perform<Job>;
  onProgress?(done: number, total: number): void;
}

async function drain<Job>(
  { jobs, next }: Queue<Job>,
  perform: Perform<Job>,
  deliver: (index: number, entry: Entry) => void,
): Promise<void> {
  for (;;) {
    const index = Atomics.add(next, 0, 1);
    const job = jobs[index];
    if (!job) return;
    deliver(index, await perform(job));
  }
}

/** On a thread of the pool: does jobs until none is left. */
export function serveQueue<Job>(queue: Queue<Job>, perform: Perform<Job>): Promise<void> {
  return drain(queue, perform, (index, entry) => {
    parentPort?.postMessage(
      [index, entry],
      entry.parts.map((part) => part.buffer as ArrayBuffer),
    );
  });
}

/** Does the jobs on several threads, and gives their results in order. */
export async function runPool<Job>(jobs: Job[], options: PoolOptions<Job>): Promise<Entry[]> {
  const { script, data, threads, perform, onProgress } = options;
  const entries: Entry[] = [];
  const queue = { jobs, next: new Int32Array(new SharedArrayBuffer(4)) };
  const workerData = { ...data, queue };
  const workers = Array.from({ length: threads }, () => new Worker(script, { workerData, execArgv: [] }));
  let done = 0;
  try {
    await new Promise<void>((resolve, reject) => {
      const deliver = (index: number, entry: Entry): void => {
        entries[index] = entry;
        onProgress?.(Math.min(Atomics.load(queue.next, 0), jobs.length), jobs.length);
        if (++done === jobs.length) resolve();
      };
      for (const worker of workers) worker.on('error', reject).on('message', ([index, entry]) => deliver(index, entry));
      if (perform) drain(queue, perform, deliver).catch(reject);
    });
    return entries;
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}
