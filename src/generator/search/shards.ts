import { isSpelled, wordListKey } from '../../shared/search/format.ts';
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
  for (const term of terms.filter(isSpelled)) {
    const key = wordListKey(term);
    lists.set(key, `${lists.get(key) ?? ''}${term} `);
  }
  return [...lists].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Cuts the sorted terms into files of about one size, so a prefix and its completions are fetched together. */
export function shardTerms(vocabulary: Map<string, number>, postingsOf: (id: number) => string): Part<string>[] {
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

  const sorted = [...vocabulary.keys()].sort();
  for (const [key, words] of wordLists(sorted)) add(key, words);
  for (const term of sorted) add(term, postingsOf(vocabulary.get(term) ?? 0));
  if (entries) close();
  return shards;
}
