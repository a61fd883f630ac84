import { numberBytes, writeNumber } from '../../../shared/search/format.ts';

/** The weights of some sections, which are numbered from `first`. */
export interface Batch {
  first: number;
  /** The edition's number for each of the batch's terms. */
  ids: number[];
  /** As in `Weights`. */
  numbers: Int32Array;
}

/** Room for the postings of each term, end to end: where each starts, then the end of the last. */
function allot(batches: Batch[], termCount: number): Int32Array {
  const starts = new Int32Array(termCount + 1);
  for (const { ids, numbers } of batches) {
    for (let at = 0; at < numbers.length; ) {
      const end = at + 1 + 2 * (numbers[at] ?? 0);
      for (at++; at < end; at += 2) {
        const next = (ids[numbers[at] ?? 0] ?? 0) + 1;
        starts[next] = (starts[next] ?? 0) + numberBytes + 2;
      }
    }
  }
  for (let id = 0; id < termCount; id++) starts[id + 1] = (starts[id + 1] ?? 0) + (starts[id] ?? 0);
  return starts;
}

/**
 * Turns terms by section into sections by term, and gives a term's encoded postings by its number. This runs on every
 * build, so it is a counting sort into one buffer and makes no object per posting.
 */
export function invert(batches: Batch[], termCount: number): (id: number) => string {
  const starts = allot(batches, termCount);
  const bytes = Buffer.allocUnsafe(starts[termCount] ?? 0);
  const ends = starts.slice();
  const previous = new Int32Array(termCount);
  batches.forEach(({ first, ids, numbers }) => {
    for (let at = 0, section = first; at < numbers.length; section++) {
      const end = at + 1 + 2 * (numbers[at] ?? 0);
      for (at++; at < end; at += 2) {
        const id = ids[numbers[at] ?? 0] ?? 0;
        const middle = writeNumber(bytes, ends[id] ?? 0, section - (previous[id] ?? 0));
        ends[id] = writeNumber(bytes, middle, numbers[at + 1] ?? 0);
        previous[id] = section;
      }
    }
  });
  return (id) => bytes.toString('latin1', starts[id], ends[id]);
}
