import type { SiteModule } from '../config/module.ts';
import type { Viewer } from '../gate/marks.ts';
import { fingerprint, fingerprintOf } from '../hash.ts';
import type { Session } from '../session.ts';
import type { SiteFolder } from '../sources/folder.ts';
import type { Entries, Entry } from '../tasks/cache.ts';
import { createPool, type Thread } from '../tasks/pool.ts';
import { spread } from '../tasks/spread.ts';
import { fingerprintRead, type Heads, type Job, type JobEntry, runJob, type Settings } from './jobs.ts';
import type { runJobs, SiteInput } from './thread-jobs.ts';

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
  /** Whether `run` would have to do the job. */
  isStale(job: Job): boolean;
  /** The entries that this build used: the next build's cache. */
  used: Entries;
  /** A runner for another viewer, whose entries are `used` too. */
  forViewer(viewer: Viewer, cache: Entries): Runner;
}

/** A thread takes about as long to start and warm up as this many guides take to parse. */
export const jobsPerThread = 150;

export function createRunner(
  folder: SiteFolder,
  settings: Settings,
  module: SiteModule | undefined,
  { cache, pool: shared }: Pick<Session, 'cache' | 'pool'>,
  cachePlugins: boolean,
  used: Entries = new Map(),
): Runner {
  const { remarkPlugins, rehypePlugins, ...plain } = settings;
  const pluginsFrom = remarkPlugins.length + rehypePlugins.length > 0 ? module : undefined;
  const { declared, ...viewer } = plain.viewer;
  const settingsKey = fingerprintOf({ ...plain, viewer: declared }, pluginsFrom?.hash, cachePlugins);
  const viewerKey = JSON.stringify(viewer);
  // A plugin may read any file, the clock or the network, and nothing records it.
  const isVolatile = (job: Job): boolean => job.task === 'guide' && pluginsFrom !== undefined && !cachePlugins;
  const fingerprints = new Map<string, string>();

  function isUnchanged([file, recorded]: [string, string]): boolean {
    if (!fingerprints.has(file)) fingerprints.set(file, fingerprintRead(folder.read(file)));
    return fingerprints.get(file) === recorded;
  }

  const keyOf = (job: Job): string => settingsKey + JSON.stringify({ ...job, spec: undefined });

  const entryAt = (key: string): Entry | undefined => used.get(key) ?? cache.get(key);

  /** The key under which this build or the cache has a job's result, if that still holds. */
  function findStored(job: Job, key = keyOf(job)): string | undefined {
    return [key, key + viewerKey].find((one) => !isVolatile(job) && entryAt(one)?.reads.every(isUnchanged));
  }

  const site: SiteInput = { root: folder.root, named: folder.named, settings: plain, configCode: pluginsFrom?.code };

  const there = (jobs: Job[], thread: Thread): Promise<JobEntry[]> =>
    thread.call<typeof runJobs>('runJobs', { site: thread.share(site, () => site), jobs });

  async function compute(jobs: Job[], { background, onProgress }: RunOptions): Promise<JobEntry[]> {
    const own = { ...settings, reuse: {} };
    async function here(batch: Job[]): Promise<JobEntry[]> {
      const entries: JobEntry[] = [];
      for (const job of batch) entries.push(await runJob(job, own, folder.read));
      return entries;
    }
    const pool = shared ?? createPool();
    try {
      const threads = pool.threads(background ? 1 : jobs.length / jobsPerThread);
      if (background && threads[0]) {
        onProgress?.(0, jobs.length);
        return await there(jobs, threads[0]);
      }
      return await spread(jobs, { threads, batchSize: 8, here, there, onProgress });
    } finally {
      if (!shared) pool.close();
    }
  }

  async function run<J extends Job>(jobs: J[], options: RunOptions = {}): Promise<Result<J['task']>[]> {
    const pending = new Map<string, Job>();
    const storedUnder = new Map<string, string>();
    const keep = (key: string, stored: string, entry: Entry): void => {
      storedUnder.set(key, stored);
      used.set(stored, entry);
    };
    const keys = jobs.map((job) => {
      const key = keyOf(job);
      const stored = findStored(job, key);
      if (stored) keep(key, stored, entryAt(stored) as Entry);
      else pending.set(key, job);
      return key;
    });
    const entries = pending.size > 0 ? await compute([...pending.values()], options) : [];
    for (const [index, key] of [...pending.keys()].entries()) {
      const { forViewer, ...entry } = entries[index] as JobEntry;
      keep(key, forViewer ? key + viewerKey : key, entry);
    }
    return keys.map((plainKey, index) => {
      const key = storedUnder.get(plainKey) as string;
      const entry = used.get(key) as Entry<Heads[J['task']]>;
      const made = isVolatile(jobs[index] as Job) ? [entry.head, entry.parts.map(fingerprint)] : [];
      return { ...entry, hash: fingerprintOf(key, entry.reads, ...made) };
    });
  }

  const forViewer: Runner['forViewer'] = (viewer, entries) =>
    createRunner(folder, { ...settings, viewer }, module, { cache: entries, pool: shared }, cachePlugins, used);
  return { run, isStale: (job) => !findStored(job), used, forViewer };
}
