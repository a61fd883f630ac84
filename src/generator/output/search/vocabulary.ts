/** Numbers the terms of an edition in the order that they are met. */
export interface Vocabulary {
  terms: string[];
  /** The number of each term in a line of terms, each followed by a space. */
  numberLine(line: string): Int32Array;
}

/**
 * A thousand pages name half a million terms, nearly all seen before. A `Map` would need a string for each; this
 * open-addressed table reads them in place, several times faster.
 */
export function createVocabulary(): Vocabulary {
  const terms: string[] = [];
  const hashes: number[] = [];
  /** A term's number plus one, or 0 in a free slot. */
  let slots = new Int32Array(1024);

  function grow(): void {
    slots = new Int32Array(slots.length * 4);
    hashes.forEach((hash, id) => {
      let slot = hash & (slots.length - 1);
      while (slots[slot]) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = id + 1;
    });
  }

  function isAt(term: string, line: string, from: number, to: number): boolean {
    if (term.length !== to - from) return false;
    for (let at = from; at < to; at++) if (line.charCodeAt(at) !== term.charCodeAt(at - from)) return false;
    return true;
  }

  function numberOf(hash: number, line: string, from: number, to: number): number {
    let slot = hash & (slots.length - 1);
    for (let taken = slots[slot]; taken; taken = slots[slot]) {
      if (hashes[taken - 1] === hash && isAt(terms[taken - 1] ?? '', line, from, to)) return taken - 1;
      slot = (slot + 1) & (slots.length - 1);
    }
    hashes.push(hash);
    slots[slot] = terms.push(line.slice(from, to));
    if (terms.length * 2 > slots.length) grow();
    return terms.length - 1;
  }

  let ids = new Int32Array(0);
  function numberLine(line: string): Int32Array {
    if (ids.length < line.length) ids = new Int32Array(line.length);
    let count = 0;
    for (let at = 0, from = 0, hash = 0; at < line.length; at++) {
      const code = line.charCodeAt(at);
      if (code !== 32) hash = Math.imul(hash ^ code, 0x9e3779b1);
      else {
        ids[count++] = numberOf(hash >>> 8, line, from, at);
        from = at + 1;
        hash = 0;
      }
    }
    return ids.slice(0, count);
  }

  return { terms, numberLine };
}
