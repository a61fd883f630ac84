import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { prepareSearch, searchFiles } from '../../src/generator/search/index.ts';
import { createSearcher } from '../../src/shared/search/searcher.ts';

/** The files of an index over `{ url, title, sections }` pages, by name. */
export function indexOf(pages) {
  const prepared = pages.map(({ url, title, trail = [], sections }) => {
    const packed = prepareSearch(sections.map((section) => ({ anchor: '', title: '', text: '', ...section })));
    return { url, title, trail, key: packed, prepared: () => [packed] };
  });
  return new Map(searchFiles(prepared, '').map((file) => [file.path, file.content()]));
}

/** A searcher that counts what it fetches, as gzipped. */
export function searcherOver(read) {
  const fetched = [];
  const searcher = createSearcher(async (name) => {
    const text = read(name);
    if (text === undefined) throw new Error(`No file ${name}`);
    fetched.push(text);
    return JSON.parse(text);
  });
  return {
    search: searcher.search,
    urls: async (query, limit = 10) => (await searcher.search(query, limit)).sections.map((section) => section.url),
    fetchedBytes: () => fetched.reduce((sum, text) => sum + gzipSync(text).length, 0),
  };
}

export function searcherOf(pages) {
  const files = indexOf(pages);
  return searcherOver((name) => files.get(name));
}

/** The searcher that a built page would open. */
export function searcherOfPage(site, route, baseUrl = '/') {
  const folder = /data-index="([^"]*)"/.exec(site.page(route))[1].slice(baseUrl.length);
  return searcherOver((name) => readFileSync(join(site.out, decodeURI(folder), name), 'utf8'));
}

/** Seeded pages of about 7 KB, whose 30,000 words follow Zipf's law as those of real text do. */
export function generatedPages(count) {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const letters = 'eeeeettttaaaaoooiiinnnsssrrrhhllddccumfpgwybvk';
  const words = Array.from({ length: 30_000 }, (_, rank) =>
    Array.from(
      { length: 2 + Math.log(rank + 2) / 2 + random() * 3 },
      () => letters[Math.floor(random() * letters.length)],
    ).join(''),
  );
  const text = (length) => Array.from({ length }, () => words[Math.floor(words.length ** random()) - 1]).join(' ');
  const pages = Array.from({ length: count }, (_, page) => ({
    url: `/page-${page}`,
    title: text(3),
    sections: Array.from({ length: 8 }, (_, at) => ({ anchor: `part-${at}`, title: text(3), text: text(135) })),
  }));
  return { pages, words };
}
