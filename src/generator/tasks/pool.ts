import { Worker } from 'node:worker_threads';
import { remember } from '../../shared/memo.ts';
import { packageFile } from '../package.ts';
import { spareCores } from './cores.ts';
import type { Handle, Reply, Request, Task } from './serve.ts';

export interface Thread {
  /** Runs the task that `worker.ts` lists under `name`. Its input and its result are plain data. */
  call<T extends Task>(name: string, input: Parameters<T>[0]): Promise<Awaited<ReturnType<T>>>;
  /** Sends what many calls need, once for each `owner`. A task gets it back with `received`. */
  share<T>(owner: object, make: () => T): Handle<T>;
  /** How many calls have no result yet. */
  backlog(): number;
}

/** Where part of some work has been done already. */
export type Home = Thread | 'main';

/** The threads of one build. None starts before it is asked for, and each keeps what it has been sent. */
export interface Pool {
  /** As many as are `wanted`, if there are cores for them. */
  threads(wanted: number): Thread[];
  /** Those that have been asked for so far. */
  running(): Thread[];
  close(): void;
}

/** Newer versions of Node would give each thread four times this, which takes memory and saves no time. */
const resourceLimits = { maxYoungGenerationSizeMb: 48 };

function threadOf(worker: Worker, closed: AbortSignal): Thread {
  const waiting = new Map<number, (reply: Reply) => void>();
  const handles = new Map<object, Handle<unknown>>();
  const send = (request: Request): void => worker.postMessage(request);
  let calls = 0;
  let crash: Error | undefined;
  worker.on('message', (reply: Reply) => waiting.get(reply.id)?.(reply));
  const fail = (failure: Error): void => {
    // A build that ends early leaves calls behind that nothing waits for.
    if (closed.aborted) return;
    crash ??= failure;
    for (const [id, answer] of waiting) answer({ id, failure: crash });
  };
  worker.on('error', fail);
  worker.on('exit', (code) => fail(new Error(`A thread of the build ended with exit code ${code}.`)));
  return {
    call: (name, input) =>
      new Promise((resolve, reject) => {
        if (crash) throw crash;
        const id = calls++;
        send({ id, name, input });
        waiting.set(id, (reply) => {
          waiting.delete(id);
          if ('failure' in reply) reject(reply.failure);
          else resolve(reply.result as never);
        });
      }),
    share: <T>(owner: object, make: () => T) =>
      remember(handles, owner, () => {
        const value = make();
        send({ id: handles.size, value });
        return { id: handles.size };
      }) as Handle<T>,
    backlog: () => waiting.size,
  };
}

export function createPool(): Pool {
  const workers: Worker[] = [];
  const threads: Thread[] = [];
  const closing = new AbortController();
  return {
    threads(wanted) {
      const count = Math.min(Math.floor(wanted), spareCores());
      while (threads.length < count) {
        const worker = new Worker(packageFile('bin/dist/worker.js'), { execArgv: [], resourceLimits });
        workers.push(worker);
        threads.push(threadOf(worker, closing.signal));
      }
      return threads.slice(0, count);
    },
    running: () => [...threads],
    close() {
      closing.abort();
      for (const worker of workers) void worker.terminate();
    },
  };
}
