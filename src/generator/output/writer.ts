import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../package.ts';
import { spareCores } from '../tasks/cores.ts';

export type Batch = [path: string, content: string | Uint8Array][];

export interface WriterInput {
  root: string;
  /** Below the root, each after its parent. */
  folders: string[];
}

/** Writes files below a folder that exists. A failure may surface only in `finish`. */
export interface Writer {
  write(batch: Batch): void;
  finish(): Promise<void>;
  /** After this settles, nothing more is written. */
  close(): Promise<unknown>;
}

/** With fewer files, a thread takes longer to start than it saves. */
const filesForThread = 500;

/** A thread that is this many batches behind gets no more, so that a slow disk cannot fill the memory. */
const longestBacklog = 32;

function foldersOf(paths: string[]): string[] {
  const folders = new Set<string>();
  const add = (folder: string): void => {
    if (folder === '.' || folders.has(folder)) return;
    add(dirname(folder));
    folders.add(folder);
  };
  for (const path of paths) add(dirname(path));
  return [...folders];
}

export function createWriter(root: string, paths: string[]): Writer {
  const made = new Set(['.']);
  function writeHere(batch: Batch): void {
    for (const [path, content] of batch) {
      if (!made.has(dirname(path))) mkdirSync(join(root, dirname(path)), { recursive: true });
      made.add(dirname(path));
      writeFileSync(join(root, path), content);
    }
  }
  if (paths.length < filesForThread || spareCores() === 0) {
    return { write: writeHere, finish: async () => {}, close: async () => {} };
  }

  const workerData: WriterInput = { root, folders: foldersOf(paths) };
  const worker = new Worker(packageFile('bin/dist/writer.js'), { workerData, execArgv: [] });
  const ended = new Promise<unknown>((resolve) => worker.on('error', resolve).on('exit', () => resolve(undefined)));
  let backlog = 0;
  worker.on('message', () => backlog--);
  return {
    write(batch) {
      if (backlog >= longestBacklog) return writeHere(batch);
      // Bytes may be a view of a far larger buffer, which would be copied whole.
      writeHere(batch.filter(([, content]) => typeof content !== 'string'));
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
