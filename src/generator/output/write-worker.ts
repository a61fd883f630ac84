import { parentPort } from 'node:worker_threads';
import { writeBatch } from './writer.ts';

parentPort?.on('message', (batch) => {
  writeBatch(batch);
  parentPort?.postMessage(null);
});
