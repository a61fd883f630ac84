import { expand, type Match } from './expand.ts';
import { type IndexFiles, type Load, openFiles, type Section } from './files.ts';
import { type Manifest, manifestName, sectionsIn } from './format.ts';
import { findPath, operationsAt } from './paths.ts';
import { cjkWord, parseQuery, type Word } from './query.ts';
import { pickBest, scoreSections, type WordMatches } from './rank.ts';
import { mendSlip } from './slips.ts';
import { subjectsNear, subjectsOf } from './synonyms.ts';

export interface Results {
  sections: Section[];
  total: number;
  /** The terms that were found, for highlighting. */
  terms: string[];
}

export interface Searcher {
  /** Fetches the manifest before the first key is pressed. */
  warm(): void;
  search(typed: string, limit: number): Promise<Results>;
}

/** Katakana has so few pairs that one alone is often chance (コー in レコード), so there two must stand together. */
function marksOf({ lookups }: Word, matches: Match[][]): string[] {
  const isLong = lookups.length > 1 && /^\p{sc=Katakana}/u.test(lookups[0]?.term ?? '');
  if (!isLong) return matches.flat().map((match) => match.term);
  return lookups.slice(1).map(({ term }, at) => `${lookups[at]?.term[0]}${term}`);
}

/** A known phrase is no slip, even if no page has it. */
async function mend(word: Word, isKnown: boolean, files: IndexFiles): Promise<Word> {
  const meant = isKnown ? undefined : await mendSlip(word.bare, files);
  return meant ? cjkWord(meant) : word;
}

async function matchWord(word: Word, subjects: string[], files: IndexFiles): Promise<WordMatches> {
  const own = await Promise.all(word.lookups.map((lookup) => expand(lookup, files)));
  const isUnknown = subjects.length === 0 && own.some((matches) => matches.every(({ likeness }) => likeness < 0.9));
  const terms = isUnknown ? subjectsNear(word, files.synonyms) : subjects;
  const synonyms = await Promise.all(terms.map((term) => expand({ term, match: 'exact' }, files)));
  return { own, synonyms: synonyms.flat() };
}

async function searchIn(files: IndexFiles, typed: string, limit: number): Promise<Results> {
  const { path, text } = findPath(typed);
  const query = parseQuery(text, files.synonyms);
  if (query.words.length === 0) return { sections: [], total: 0, terms: [] };
  const known = subjectsOf(query.words, files.synonyms);
  const words = await Promise.all(query.words.map((word, at) => mend(word, Boolean(known[at]?.length), files)));
  const subjects = path ? [] : subjectsOf(words, files.synonyms);
  const [matches, extras, operations] = await Promise.all([
    Promise.all(words.map((word, at) => matchWord(word, subjects[at] ?? [], files))),
    Promise.all(query.extras.map((term) => expand({ term, match: 'exact' }, files))),
    path && operationsAt(path, files),
  ]);
  const scores = scoreSections(matches, extras, files.tops);
  const highest = scores.reduce((a, b) => Math.max(a, b), 1);
  for (const section of sectionsIn(operations ?? '')) scores[section] = (scores[section] ?? 0) + 2 * highest;
  const { best, total } = pickBest(scores, files.tops, limit);
  const sections = await Promise.all(best.map(files.section));
  const terms = new Set(words.flatMap((word, at) => marksOf(word, matches[at]?.own ?? [])));
  return { sections: sections.filter((section) => section !== undefined), total, terms: [...terms] };
}

/** Searches one edition. `load` must not take the manifest from a cache without asking the host. */
export function createSearcher(load: Load): Searcher {
  let opened: Promise<IndexFiles> | undefined;
  function open(): Promise<IndexFiles> {
    opened ??= load(manifestName).then((manifest) => openFiles(manifest as Manifest, load));
    return opened;
  }

  async function attempt(typed: string, limit: number): Promise<Results> {
    const files = open();
    try {
      return await searchIn(await files, typed, limit);
    } catch (failure) {
      if (opened === files) opened = undefined;
      throw failure;
    }
  }

  return {
    // A failure here is met again, and reported, by the first search.
    warm: () => void open().catch(() => undefined),
    // A new deployment removes the files that the old manifest names, so a failed search starts once more from the top.
    search: (typed, limit) => attempt(typed, limit).catch(() => attempt(typed, limit)),
  };
}
