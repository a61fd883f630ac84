// The files of a search index. docs/search.md describes them.

export const manifestName = 'index.json';

export const kinds = ['guide', 'operation', 'parameter', 'field', 'schema', 'response'] as const;

export type Kind = (typeof kinds)[number];

/** The only file with a fixed name. The others are named by their content, so two deployments never mix. */
export interface Manifest {
  /** How many sections each page has. Sections are numbered through the whole edition. */
  pages: number[];
  /** The first term and the file of each shard, in order. */
  shards: [string, string][];
  /** The first section and the file of each run of texts, in order. */
  texts: [number, string][];
  /** For each subject that has synonyms, the keys of its phrases, with spaces between. */
  subjects: string[];
}

/** For each term, numbers in pairs: the distance from the section before, and the term's weight in this one. */
export type Shard = Record<string, string>;

export type StoredSection = [anchor: string, title: string, text: string, kind: number, context: string];

export type StoredPage = [url: string, title: string, trail: string[], sections: StoredSection[]];

/** Weights in a section are below this. It is added to those in a page's title, which count for all its sections. */
export const pageWeight = 32;

/** The shard entry that lists the words of one length and last letter, for mending typos. No term starts with `#`. */
export function wordListKey(word: string, length = word.length): string {
  return `#${word.at(-1)}${length}`;
}

/** The shard entry that lists the characters that stand before a pair's second, for mending slips. */
export function pairListKey(pair: string): string {
  return `#${pair[1]}`;
}

/** Whether a word is all Korean or all kana. A wrong kanji is another word, and no slip. */
export function isPhonetic(word: string): boolean {
  return /^(?:[가-힣]+|[ぁ-ゖァ-ヶー]+)$/.test(word);
}

/** The term that stands for all the phrases of a subject. */
export function subjectTerm(index: number): string {
  return `%${index}`;
}

/** Whether a term is a word that may be mistyped. Numbers are not: 428 is no typo of 429. */
export function isSpelled(term: string): boolean {
  return /^[a-z\u00df-\u052f]{3,24}$/.test(term);
}

// Numbers are written five bits to a character, in two ranges that JSON does not escape.
const more = 40;
const last = 93;

/** The most characters that a number takes. */
export const numberBytes = 5;

/** Gives the position after the number. */
export function writeNumber(bytes: Uint8Array, position: number, value: number): number {
  let at = position;
  let rest = value;
  for (; rest > 31; rest >>= 5) bytes[at++] = more + (rest & 31);
  bytes[at] = last + rest;
  return at + 1;
}

export function readNumbers(text: string): Int32Array {
  const numbers = new Int32Array(text.length);
  let count = 0;
  for (let index = 0, value = 0, shift = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < last) {
      value |= (code - more) << shift;
      shift += 5;
    } else {
      numbers[count++] = value | ((code - last) << shift);
      value = shift = 0;
    }
  }
  return numbers.subarray(0, count);
}

/** The numbers of the sections in a term's postings. */
export function sectionsIn(postings: string): number[] {
  let section = 0;
  return [...readNumbers(postings)].flatMap((step, at) => {
    if (at % 2 === 1) return [];
    section += step;
    return section;
  });
}
