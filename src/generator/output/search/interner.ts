/** Numbers strings in the order that they are met. */
export interface Interner {
  strings: string[];
  /** The number of the UTF-8 text between two positions. */
  numberOf(bytes: Buffer, from: number, to: number): number;
}

/**
 * A thousand pages hold a million words, nearly all seen before. A `Map` would need a new string for each; this
 * open-addressed table reads them in place.
 */
export function createInterner(): Interner {
  const strings: string[] = [];
  /** The bytes of every string, end to end, and where each starts. */
  let pool = Buffer.allocUnsafe(1 << 14);
  const starts = [0];
  const hashes: number[] = [];
  /** A string's number plus one, or 0 in a free slot. */
  let slots = new Int32Array(1 << 12);

  function place(hash: number, id: number): void {
    let slot = hash & (slots.length - 1);
    while (slots[slot]) slot = (slot + 1) & (slots.length - 1);
    slots[slot] = id + 1;
  }

  function add(hash: number, bytes: Buffer, from: number, to: number): number {
    let end = starts[strings.length] ?? 0;
    if (end + to - from > pool.length) pool = Buffer.concat([pool], 2 * (end + to - from));
    for (let at = from; at < to; at++) pool[end++] = bytes[at] ?? 0;
    starts.push(end);
    hashes.push(hash);
    const id = strings.push(bytes.toString('utf8', from, to)) - 1;
    if (strings.length * 2 < slots.length) place(hash, id);
    else {
      slots = new Int32Array(slots.length * 4);
      hashes.forEach(place);
    }
    return id;
  }

  function numberOf(bytes: Buffer, from: number, to: number): number {
    let hash = 0;
    for (let at = from; at < to; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x9e3779b1);
    hash >>>= 8;
    for (let slot = hash & (slots.length - 1); slots[slot]; slot = (slot + 1) & (slots.length - 1)) {
      const id = (slots[slot] ?? 0) - 1;
      const shift = (starts[id] ?? 0) - from;
      if (starts[id + 1] !== to + shift) continue;
      let at = from;
      while (at < to && bytes[at] === pool[at + shift]) at++;
      if (at === to) return id;
    }
    return add(hash, bytes, from, to);
  }

  return { strings, numberOf };
}
