import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { perObject } from '../../shared/memo.ts';
import { type PageJob, renderPageJob } from '../render/thread-page.ts';
import { type Handle, received } from '../tasks/serve.ts';

/** Writes a file, and gives its size. */
export type Writer = (path: string, content: string | Uint8Array) => number;

/** Writes below a folder that exists, where other threads may be writing too. */
export function createWriter({ root }: { root: string }): Writer {
  const made = new Set(['.']);
  // One level at a time, so that a root which an interrupted build has removed is never made again.
  function makeFolder(folder: string): void {
    if (made.has(folder)) return;
    makeFolder(dirname(folder));
    try {
      mkdirSync(join(root, folder));
    } catch (cause) {
      if ((cause as NodeJS.ErrnoException).code !== 'EEXIST') throw cause;
    }
    made.add(folder);
  }
  return (path, content) => {
    makeFolder(dirname(path));
    writeFileSync(join(root, path), content);
    return Buffer.byteLength(content);
  };
}

export interface FileBatch {
  folder: Handle<{ root: string }>;
  files: [path: string, content: string | Uint8Array | PageJob][];
}

const writerOf = perObject(createWriter);

/** On a thread of the pool: gives each file's size, or nothing for one that could not be rendered or written. */
export async function writeFiles({ folder, files }: FileBatch): Promise<(number | undefined)[]> {
  const write = writerOf(received(folder));
  const sizes: (number | undefined)[] = [];
  for (const [path, content] of files) {
    try {
      const isMade = typeof content === 'string' || content instanceof Uint8Array;
      sizes.push(write(path, isMade ? content : await renderPageJob(content)));
    } catch {
      sizes.push(undefined);
    }
  }
  return sizes;
}
