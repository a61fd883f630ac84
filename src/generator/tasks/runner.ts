import { Worker } from 'node:worker_threads';
import type { SiteModule } from '../config/module.ts';
import { fingerprintOf } from '../hash.ts';
import { packageFile } from '../package.ts';
import type { SiteFolder } from '../sources/folder.ts';
import type { Entries, Entry } from './cache.ts';
import { spareCores } from './cores.ts';
import { fingerprintRead, type Heads, type Job, type Settings } from './jobs.ts';
import { drain, type Queue } from './queue.ts';

export interface WorkerInput {
  queue: Queue;
  root: string;
  named: string[];
  settings: Omit<Settings, 'remarkPlugins' | 'rehypePlugins'>;
  configCode?: string;
}

export type Result<T extends Job['task']> = Entry<Heads[T]> & {
  /** Changes whenever the result may have. */
  hash: string;
};

export interface RunOptions {
  /** Keep this thread free for other work, if there is a second core. */
  background?: boolean;
  onProgress?(done: number, total: number): void;
}

/** Runs jobs, or finds their results in the cache. Results never depend on which it was, or on the thread. */
export interface Runner {
  run<J extends Job>(jobs: J[], options?: RunOptions): Promise<Result<J['task']>[]>;
  /** The entries that this build used: the next build's cache. */
  used: Entries;
}

/** A thread takes about as long to start and warm up as this many guides take to parse. */
const jobsPerWorker = 150;

export function createRunner(
  folder: SiteFolder,
  settings: Settings,
  module: SiteModule | undefined,
  cache: Entries,
): Runner {
  const { remarkPlugins, rehypePlugins, ...plain } = settings;
  const pluginsFrom = remarkPlugins.length + rehypePlugins.length > 0 ? module : undefined;
  const settingsKey = fingerprintOf(plain, pluginsFrom?.hash);
  const used: Entries = new Map();
  const fingerprints = new Map<string, string>();

  function isUnchanged([file, recorded]: [string, string]): boolean {
    if (!fingerprints.has(file)) fingerprints.set(file, fingerprintRead(folder.read(file)));
    return fingerprints.get(file) === recorded;
  }

  async function compute(jobs: Job[], { background, onProgress }: RunOptions): Promise<Entry[]> {
    const entries: Entry[] = [];
    const queue = { jobs, next: new Int32Array(new SharedArrayBuffer(4)) };
    const workerData: WorkerInput = {
      queue,
      root: folder.root,
      named: folder.named,
      settings: plain,
      configCode: pluginsFrom?.code,
    };
    const count = Math.min(spareCores(), background ? 1 : Math.floor(jobs.length / jobsPerWorker));
    const workers = Array.from(
      { length: count },
      () => new Worker(packageFile('bin/dist/worker.js'), { workerData, execArgv: [] }),
    );
    let done = 0;
    try {
      await new Promise<void>((resolve, reject) => {
        const deliver = (index: number, entry: Entry): void => {
          entries[index] = entry;
          onProgress?.(Math.min(Atomics.load(queue.next, 0), jobs.length), jobs.length);
          if (++done === jobs.length) resolve();
        };
        for (const worker of workers)
          worker.on('error', reject).on('message', ([index, entry]) => deliver(index, entry));
        if (!background || count === 0) drain(queue, settings, folder.read, deliver).catch(reject);
      });
      return entries;
    } finally {
      for (const worker of workers) void worker.terminate();
    }
  }

  async function run<J extends Job>(jobs: J[], options: RunOptions = {}): Promise<Result<J['task']>[]> {
    const keyOf = (job: Job): string => settingsKey + JSON.stringify({ ...job, specs: undefined });
    const pending = new Map<string, Job>();
    const keys = jobs.map((job) => {
      const key = keyOf(job);
      const entry = cache.get(key);
      if (entry?.reads.every(isUnchanged)) used.set(key, entry);
      else pending.set(key, job);
      return key;
    });
    const entries = pending.size > 0 ? await compute([...pending.values()], options) : [];
    for (const [index, key] of [...pending.keys()].entries()) used.set(key, entries[index] as Entry);
    return keys.map((key) => {
      const entry = used.get(key) as Entry<Heads[J['task']]>;
      return { ...entry, hash: fingerprintOf(key, entry.reads) };
    });
  }

  return { run, used };
}
