import { renameSync } from 'node:fs';

/** What Windows answers while a virus scanner, an indexer or a server holds a file open. */
const busy = new Set(['EPERM', 'EBUSY', 'EACCES']);

const waitsMs = [10, 20, 40, 80, 160, 320, 640, 730];

/** Renames, and for two seconds tries again if the file is busy. It blocks, so no signal handler runs in between. */
export function rename(from: string, to: string): void {
  for (const wait of waitsMs) {
    try {
      renameSync(from, to);
      return;
    } catch (cause) {
      if (!busy.has((cause as NodeJS.ErrnoException).code ?? '')) throw cause;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  renameSync(from, to);
}
