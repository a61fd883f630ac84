import { numberBytes, writeNumber } from '../../shared/search/format.ts';

/** The weights of some sections, which are numbered from `first`, as the edition's weigher gives them. */
export interface Batch {
  first: number;
  numbers: Int32Array;
}

export function encodeNumbers(numbers: ArrayLike<number>): string {
  const bytes = Buffer.allocUnsafe(numbers.length * numberBytes);
  let end = 0;
  for (let index = 0; index < numbers.length; index++) end = writeNumber(bytes, end, numbers[index] ?? 0);
  return bytes.toString('latin1', 0, end);
}

function eachPosting(batches: Batch[], visit: (id: number, section: number, weight: number) => void): void {
  for (const { first, numbers } of batches) {
    for (let at = 0, section = first; at < numbers.length; section++) {
      const end = at + 1 + 2 * (numbers[at] ?? 0);
      for (at++; at < end; at += 2) visit(numbers[at] ?? 0, section, numbers[at + 1] ?? 0);
    }
  }
}

/**
 * Turns terms by section into sections by term, and gives a term's encoded postings by its number. This runs on every
 * build, so it is a counting sort into one buffer and makes no object per posting.
 */
export function invert(batches: Batch[], termCount: number): (id: number) => string {
  const starts = new Int32Array(termCount + 1);
  eachPosting(batches, (id) => {
    starts[id + 1] = (starts[id + 1] ?? 0) + numberBytes + 2;
  });
  for (let id = 0; id < termCount; id++) starts[id + 1] = (starts[id + 1] ?? 0) + (starts[id] ?? 0);

  const bytes = Buffer.allocUnsafe(starts[termCount] ?? 0);
  const ends = starts.slice();
  const previous = new Int32Array(termCount);
  eachPosting(batches, (id, section, weight) => {
    ends[id] = writeNumber(bytes, writeNumber(bytes, ends[id] ?? 0, section - (previous[id] ?? 0)), weight);
    previous[id] = section;
  });
  return (id) => bytes.toString('latin1', starts[id], ends[id]);
}
