import { type Manifest, manifestName, pageWeight } from '../../shared/search/format.ts';
import type { SearchText } from '../content.ts';
import { fingerprint } from '../hash.ts';
import type { OutputFile } from '../output-file.ts';
import { type Batch, invert } from './postings.ts';
import { readPrepared, storeSection, weighSections } from './prepare.ts';
import { shardTerms } from './shards.ts';
import { indexSynonyms } from './synonyms.ts';
import { type PageText, packTexts } from './texts.ts';
import { vocabulary } from './vocabulary.ts';
import { createWeigher } from './weigh.ts';

export { prepareSearch } from './prepare.ts';

export interface SearchPage {
  url: string;
  title: string;
  /** The labels of its breadcrumbs. */
  trail: string[];
  /** Each counts like the title. */
  keywords?: string[];
  /** Changes whenever `prepared` does. */
  key: string;
  /** The page's own text, then that of each embed. */
  prepared(): SearchText[];
}

const emptyTop = storeSection({ anchor: '', title: '', text: '' });

/** One edition's index, under `folder`. `synonyms` are the site's own groups. */
export function searchFiles(pages: SearchPage[], folder: string, synonyms: string[][] = []): OutputFile[] {
  const weigher = createWeigher();
  const batches: Batch[] = [];
  let first = 0;
  const pageTexts = pages.map(({ url, title, trail: crumbs, keywords = [], key, prepared }): PageText => {
    const trail = crumbs.at(-1) === title ? crumbs.slice(0, -1) : crumbs;
    for (const name of [{ title, context: trail.join(' ') }, ...keywords.map((keyword) => ({ title: keyword }))]) {
      batches.push({ first, numbers: new Int32Array(weigher.weigh([{ anchor: '', text: '', ...name }], pageWeight)) });
    }
    // A page's first section stands for the page: the text above its headings, or else an empty one.
    const sections: string[] = [];
    for (const text of prepared()) {
      const { numbers, stored } = typeof text === 'string' ? readPrepared(text, weigher) : weighSections(text, weigher);
      if (sections.length === 0 && !stored[0]?.startsWith('["",')) sections.push(emptyTop);
      batches.push({ first: first + sections.length, numbers });
      for (const section of stored) sections.push(section);
    }
    if (sections.length === 0) sections.push(emptyTop);
    first += sections.length;
    return { key, head: JSON.stringify([url, title, trail]).slice(1, -1), sections };
  });

  const { ids } = weigher;
  const postingsOf = invert(batches, ids.size);
  const { subjects, terms } = indexSynonyms([...vocabulary, ...synonyms], ids, postingsOf);
  const shards = shardTerms(
    [...ids.keys(), ...terms.keys()],
    (term) => terms.get(term) ?? postingsOf(ids.get(term) ?? 0),
  );
  const texts = packTexts(pageTexts);
  const manifest: Manifest = {
    pages: pageTexts.map((page) => page.sections.length),
    shards: shards.map(({ start, name }) => [start, name]),
    texts: texts.map(({ start, name }) => [start, name]),
    subjects,
  };
  const json = JSON.stringify(manifest);
  return [
    ...[...shards, ...texts].map(({ name, content }) => ({ path: folder + name, key: name, content })),
    { path: folder + manifestName, key: fingerprint(json), content: () => json },
  ];
}
