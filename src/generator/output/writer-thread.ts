import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import type { Batch, WriterInput } from './writer.ts';

const { root, folders } = workerData as WriterInput;

// One level at a time, so that a root which an interrupted build has removed is never made again.
for (const folder of folders) {
  try {
    mkdirSync(join(root, folder));
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EEXIST') throw cause;
  }
}

parentPort?.on('message', (batch: Batch | undefined) => {
  if (!batch) return parentPort?.close();
  for (const [path, content] of batch) writeFileSync(join(root, path), content);
  parentPort?.postMessage('written');
});
