import type { ReadFile } from '../sources/read.ts';
import type { Entry } from './cache.ts';
import { type Job, runJob, type Settings } from './jobs.ts';

/** Jobs that several threads share. Each takes the next by raising the counter, so none waits to be fed. */
export interface Queue {
  jobs: Job[];
  next: Int32Array;
}

export async function drain(
  { jobs, next }: Queue,
  settings: Settings,
  read: ReadFile,
  deliver: (index: number, entry: Entry) => void,
): Promise<void> {
  for (;;) {
    const index = Atomics.add(next, 0, 1);
    const job = jobs[index];
    if (!job) return;
    deliver(index, await runJob(job, settings, read));
  }
}
