import { isPhonetic, isSpelled, pairListKey, wordListKey } from '../../shared/search/format.ts';
import { fingerprint } from '../hash.ts';

const shardSize = 20_000;

/** A file of the index, and the first term or section in it. */
export interface Part<Start> {
  start: Start;
  name: string;
  content(): string;
}

export function partName(content: string): string {
  return `${fingerprint(content).slice(0, 12)}.json`;
}

function wordLists(terms: string[]): [string, string][] {
  const lists = new Map<string, string>();
  const add = (key: string, item: string): unknown => lists.set(key, (lists.get(key) ?? '') + item);
  for (const term of terms) {
    if (isSpelled(term)) add(wordListKey(term), `${term} `);
    else if (term.length === 2 && isPhonetic(term)) add(pairListKey(term), term.slice(0, 1));
  }
  return [...lists].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Cuts the sorted terms into files of about one size, so a prefix and its completions are fetched together. */
export function shardTerms(terms: string[], postingsOf: (term: string) => string): Part<string>[] {
  const shards: Part<string>[] = [];
  let start = '';
  let entries = '';
  function close(): void {
    const json = `{${entries.slice(1)}}`;
    shards.push({ start, name: partName(json), content: () => json });
    entries = '';
  }
  // Neither terms nor postings hold a character that JSON escapes.
  function add(key: string, value: string): void {
    if (entries && entries.length + value.length > shardSize) close();
    if (!entries) start = key;
    entries += `,"${key}":"${value}"`;
  }

  const sorted = terms.toSorted();
  for (const [key, words] of wordLists(sorted)) add(key, words);
  for (const term of sorted) add(term, postingsOf(term));
  if (entries) close();
  return shards;
}
