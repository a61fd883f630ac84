import { writeFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../package.ts';
import { spareCores } from '../tasks/cores.ts';

export type Batch = [path: string, content: string | Uint8Array][];

/** Writes files into folders that exist. A failure may surface only in `finish`. */
export interface Writer {
  write(batch: Batch): void;
  finish(): Promise<void>;
  /** After this settles, nothing more is written. */
  close(): Promise<unknown>;
}

/** With fewer files, a thread takes longer to start than it saves. */
const filesForThread = 400;

/** A thread that is this many batches behind gets no more, so that a slow disk cannot fill the memory. */
const longestBacklog = 16;

export function writeBatch(batch: Batch): void {
  for (const [path, content] of batch) writeFileSync(path, content);
}

export function createWriter(files: number): Writer {
  if (files < filesForThread || spareCores() === 0) {
    return { write: writeBatch, finish: async () => {}, close: async () => {} };
  }
  const worker = new Worker(packageFile('bin/dist/writer.js'), { execArgv: [] });
  const ended = new Promise<unknown>((resolve) => worker.on('error', resolve).on('exit', () => resolve(undefined)));
  let backlog = 0;
  worker.on('message', () => backlog--);
  return {
    write(batch) {
      if (backlog >= longestBacklog) return writeBatch(batch);
      // Bytes may be a view of a far larger buffer, which would be copied whole.
      writeBatch(batch.filter(([, content]) => typeof content !== 'string'));
      worker.postMessage(batch.filter(([, content]) => typeof content === 'string'));
      backlog++;
    },
    async finish() {
      worker.postMessage(undefined);
      const failure = await ended;
      if (failure) throw failure;
    },
    close: () => worker.terminate(),
  };
}
