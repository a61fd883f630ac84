import { splitRuns, termsOf } from '../../../shared/search/tokenise.ts';
import { createInterner } from './interner.ts';

/** The tokeniser, with terms as numbers, and with a memory so that each distinct word is tokenised once. */
export interface Lexicon {
  terms: string[];
  idOf(term: string): number;
  /** The terms of `text`, with repeats. */
  read(text: string): number[];
  /** Whether it has learnt so much that a new one should take over. */
  isFull(): boolean;
}

/** The bytes that may be inside a run. Cutting at the others first changes nothing that `splitRuns` finds. */
const inWord = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(byte > 127 || /[\w-]/.test(String.fromCharCode(byte))),
);
/** A longer stretch is a sentence without spaces, which will not come again. */
const longestWord = 40;
const capacity = 200_000;

export function createLexicon(): Lexicon {
  const terms: string[] = [];
  const ids = new Map<string, number>();
  const words = createInterner();
  const idsByWord: number[][] = [];
  let bytes = Buffer.allocUnsafe(0);

  function idOf(term: string): number {
    let id = ids.get(term);
    if (id === undefined) {
      id = terms.push(term) - 1;
      ids.set(term, id);
    }
    return id;
  }

  function tokenise(word: string): number[] {
    const found: number[] = [];
    for (const run of splitRuns(word)) for (const term of termsOf(run)) found.push(idOf(term));
    return found;
  }

  function idsOfWord(from: number, to: number): number[] {
    if (to - from > longestWord) return tokenise(bytes.toString('utf8', from, to));
    const word = words.numberOf(bytes, from, to);
    idsByWord[word] ??= tokenise(words.strings[word] ?? '');
    return idsByWord[word];
  }

  function read(text: string): number[] {
    if (bytes.length < text.length * 3) bytes = Buffer.allocUnsafe(text.length * 6);
    const end = bytes.write(text);
    const found: number[] = [];
    for (let at = 0; at < end; at++) {
      const from = at;
      while (at < end && inWord[bytes[at] ?? 0]) at++;
      if (at > from) for (const id of idsOfWord(from, at)) found.push(id);
    }
    return found;
  }

  return { terms, idOf, read, isFull: () => terms.length + words.strings.length > capacity };
}
