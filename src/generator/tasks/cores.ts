import { availableParallelism } from 'node:os';

/** How many threads may work beside the main one. */
export function spareCores(): number {
  return Number(process.env.GATEFOLD_WORKERS ?? Math.min(availableParallelism() - 1, 7)) || 0;
}
