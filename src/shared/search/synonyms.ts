import { addTo } from '../groups.ts';
import { subjectTerm } from './format.ts';
import { parseQuery, type Word } from './query.ts';
import { isOneTypoAway } from './slips.ts';

/** For the key of each phrase that has synonyms, the terms that stand for its subjects in the index. */
export type Synonyms = Map<string, string[]>;

const longestPhrase = 4;

/** One spelling for `rate limits`, `Rate-Limiting` and `ratelimit`. */
export function phraseKey(phrase: string): string {
  return keyOf(parseQuery(phrase).words);
}

const keyOf = (words: Word[]): string => words.map(({ typed }) => typed).join('');

export function readSynonyms(subjects: string[]): Synonyms {
  const synonyms: Synonyms = new Map();
  subjects.forEach((keys, index) => {
    for (const key of keys.split(' ')) addTo(synonyms, key, subjectTerm(index));
  });
  return synonyms;
}

/** For each word, the subjects of the longest phrase that it is part of. */
export function subjectsOf(words: Word[], synonyms: Synonyms): string[][] {
  const subjects = words.map((): string[] => []);
  for (let from = 0; from < words.length; from++) {
    for (let to = Math.min(words.length, from + longestPhrase); to > from; to--) {
      const [start, last] = [keyOf(words.slice(from, to - 1)), words[to - 1] as Word];
      const found = synonyms.get(start + last.typed) ?? synonyms.get(start + last.bare);
      if (!found) continue;
      subjects.fill(found, from, to);
      from = to - 1;
      break;
    }
  }
  return subjects;
}

/** The subjects that a word may mean when it is mistyped or not yet finished. */
export function subjectsNear({ typed }: Word, synonyms: Synonyms): string[] {
  const letters = typed.normalize('NFD');
  if (letters.length < 6) return [];
  const isNear = (key: string): boolean => key.startsWith(typed) || isOneTypoAway(letters, key.normalize('NFD'));
  return [...synonyms].flatMap(([key, subjects]) => (isNear(key) ? subjects : []));
}
