import { expand, type Match } from './expand.ts';
import { type IndexFiles, type Load, openFiles, type Section } from './files.ts';
import { type Manifest, manifestName } from './format.ts';
import { parseQuery, type Word } from './query.ts';
import { pickBest, scoreSections } from './rank.ts';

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
function marksOf(word: Word, matches: Match[][]): string[] {
  const isLong = word.length > 1 && /^\p{sc=Katakana}/u.test(word[0]?.term ?? '');
  if (!isLong) return matches.flat().map((match) => match.term);
  return word.slice(1).map(({ term }, at) => `${word[at]?.term[0]}${term}`);
}

async function searchIn(files: IndexFiles, typed: string, limit: number): Promise<Results> {
  const query = parseQuery(typed);
  if (query.words.length === 0) return { sections: [], total: 0, terms: [] };
  const [words, extras] = await Promise.all([
    Promise.all(query.words.map((word) => Promise.all(word.map((lookup) => expand(lookup, files))))),
    Promise.all(query.extras.map((term) => expand({ term, match: 'exact' }, files))),
  ]);
  const { best, total } = pickBest(scoreSections(words, extras, files.tops), files.tops, limit);
  const sections = await Promise.all(best.map(files.section));
  const terms = new Set(query.words.flatMap((word, at) => marksOf(word, words[at] ?? [])));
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
