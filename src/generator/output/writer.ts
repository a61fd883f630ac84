import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../package.ts';
import { spareCores } from '../tasks/cores.ts';

export type Write = [path: string, content: string | Uint8Array];

export interface Writer {
  write(batch: Write[]): Promise<void>;
  /** Resolves once every file is written. */
  finish(): Promise<void>;
  close(): Promise<unknown>;
}

/** Below this, a thread costs more than it saves. */
const filesPerThread = 300;

/** More batches than this in the thread's queue would only use memory. */
const mostWaiting = 8;

const folders = new Set<string>();

export function writeBatch(batch: Write[]): void {
  for (const [path, content] of batch) {
    if (!folders.has(dirname(path))) mkdirSync(dirname(path), { recursive: true });
    folders.add(dirname(path));
    writeFileSync(path, content);
  }
}

/** Writes new files, on a thread of their own when there are many, while this one renders the next. */
export function createWriter(total: number): Writer {
  if (total < filesPerThread || spareCores() === 0) {
    return { write: async (batch) => writeBatch(batch), finish: async () => {}, close: async () => folders.clear() };
  }
  const worker = new Worker(packageFile('bin/dist/write-worker.js'), { execArgv: [] });
  let waiting = 0;
  let failure: unknown;
  let wake = (): void => {};
  worker.on('message', () => {
    waiting--;
    wake();
  });
  worker.on('error', (cause) => {
    failure = cause;
    wake();
  });
  async function until(most: number): Promise<void> {
    while (!failure && waiting > most) await new Promise<void>((resolve) => (wake = resolve));
    if (failure) throw failure;
  }
  return {
    write(batch) {
      waiting++;
      worker.postMessage(batch);
      return until(mostWaiting);
    },
    finish: () => until(0),
    close: () => worker.terminate(),
  };
}
