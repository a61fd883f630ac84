import { parentPort } from 'node:worker_threads';
import { type Batch, writeBatch } from './writer.ts';

parentPort?.on('message', (batch: Batch | undefined) => {
  if (!batch) return parentPort?.close();
  writeBatch(batch);
  parentPort?.postMessage('written');
});
