import type { SearchText } from '../content.ts';
import { type SearchPage, searchFiles } from './index.ts';

interface IndexJob {
  pages: (Omit<SearchPage, 'prepared'> & { prepared: SearchText[] })[];
  folder: string;
  synonyms: string[][];
}

/** On a thread of the pool: `searchFiles`, from plain data to plain data. */
export function indexPages({ pages, folder, synonyms }: IndexJob): { path: string; key: string; text: string }[] {
  const entries = pages.map((page) => ({ ...page, prepared: () => page.prepared }));
  return searchFiles(entries, folder, synonyms).map(({ path, key, content }) => ({ path, key, text: `${content()}` }));
}
