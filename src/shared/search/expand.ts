import type { IndexFiles } from './files.ts';
import { isSpelled, wordListKey } from './format.ts';
import { isNounForm, type Lookup, stem } from './query.ts';
import { isOneTypoAway } from './slips.ts';

/** A term of the index that a lookup stands for. `likeness` is 1 for the very term. */
export interface Match {
  term: string;
  postings: string;
  likeness: number;
}

const mostMatches = 30;
const mostCorrections = 3;

async function formsOf(word: string, files: IndexFiles): Promise<Match[]> {
  const root = stem(word);
  return (await files.termsFrom(word.startsWith(root) ? root : word)).flatMap(([term, postings]) => {
    if (term.endsWith('=')) return [];
    if (term === word) return { term, postings, likeness: 1 };
    if (stem(term) === root) return { term, postings, likeness: 0.9 };
    return term.startsWith(word) ? { term, postings, likeness: 0.3 + (0.45 * word.length) / term.length } : [];
  });
}

/** A typo leaves either the start of a word or its last letter. The start comes first: its shard is already here. */
async function candidatesFor(word: string, files: IndexFiles): Promise<string[]> {
  const close = (other: string): boolean => isSpelled(other) && isOneTypoAway(word, other);
  const neighbours = (await files.termsFrom(word.slice(0, word.length > 4 ? 3 : 2))).map(([term]) => term);
  if (neighbours.some(close)) return neighbours.filter(close);
  const sameStart = (await files.termsFrom(word.slice(0, -2))).map(([term]) => term);
  const lists = await Promise.all([1, 0, -1].map((change) => files.entry(wordListKey(word, word.length + change))));
  return [...sameStart, ...lists.flatMap((list) => list?.split(' ') ?? [])].filter(close);
}

async function correctionsOf(word: string, files: IndexFiles): Promise<Match[]> {
  const candidates = (await candidatesFor(word, files)).slice(0, mostCorrections);
  const forms = await Promise.all(candidates.map((candidate) => formsOf(candidate, files)));
  return forms.flat().flatMap((form) => (form.likeness >= 0.9 ? { ...form, likeness: form.likeness * 0.7 } : []));
}

async function allMatches({ term, match }: Lookup, files: IndexFiles): Promise<Match[]> {
  if (match === 'exact') {
    const postings = await files.entry(term);
    return postings ? [{ term, postings, likeness: 1 }] : [];
  }
  if (match === 'word') {
    const forms = await formsOf(term, files);
    return forms.length === 0 && term.length > 3 && isSpelled(term) ? correctionsOf(term, files) : forms;
  }
  return (await files.termsFrom(term)).flatMap(([other, postings]) =>
    other.endsWith('=') ? [] : { term, postings, likeness: match === 'start' || isNounForm(other) ? 1 : 0.4 },
  );
}

/** The terms that a lookup finds: the closest, and of those the commonest. */
export async function expand(lookup: Lookup, files: IndexFiles): Promise<Match[]> {
  const matches = await allMatches(lookup, files);
  if (lookup.match !== 'word') return matches;
  return matches.sort((a, b) => b.likeness - a.likeness || b.postings.length - a.postings.length).slice(0, mostMatches);
}
