import { parentPort } from 'node:worker_threads';

/** Work that a thread of the pool can do. */
export type Task = (input: never) => unknown;

/** Stands for a value that a thread has been sent. */
export interface Handle<T> {
  id: number;
  /** Never present. It only carries the type. */
  type?: T;
}

export type Request = { id: number; name: string; input: unknown } | { id: number; value: unknown };

export type Reply = { id: number; result: unknown } | { id: number; failure: unknown };

/** A thread lives for one build, and so does this. */
const values = new Map<number, unknown>();

/** On a thread of the pool: the value that was shared with it, which is the same object each time. */
export function received<T>({ id }: Handle<T>): T {
  return values.get(id) as T;
}

/** On a thread of the pool: answers calls, one after another. A task's code is loaded when it is first called. */
export function serve(tasks: Record<string, () => Promise<Task>>): void {
  let last = Promise.resolve();
  parentPort?.on('message', (request: Request) => {
    const { id } = request;
    if ('value' in request) return void values.set(id, request.value);
    last = last.then(async () => {
      try {
        const task = (await tasks[request.name]?.()) as Task;
        parentPort?.postMessage({ id, result: await task(request.input as never) });
      } catch (failure) {
        parentPort?.postMessage({ id, failure });
      }
    });
  });
}
