import { readFileSync } from 'node:fs';
import { searcherOfPage } from './support.ts';

const read = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), 'utf8'));
const { needs } = read('needs.json');

/** A translated heading's URL with the anchor of the original heading, which the page also has. */
function inEnglish(site, prefix, url) {
  const [path, anchor] = decodeURI(url).split('#');
  const route = path.slice(prefix.length).replace(/(?<=.)\/$/, '') || '/';
  if (!anchor) return route;
  const headingsOf = (html) => Array.from(html.matchAll(/<h[2-6] [^>]*?id="([^"]+)"/g), (match) => match[1]);
  const at = headingsOf(site.page(path)).indexOf(anchor);
  return `${route}#${at < 0 ? anchor : headingsOf(site.page(route))[at]}`;
}

/** The queries of a blind set whose need is not met in the top three. */
export async function missesOf(site, set, locale) {
  const prefix = locale === 'en' ? '' : `/${locale}`;
  const searcher = searcherOfPage(site, prefix);
  const queries = read(`${set}.json`)[locale];
  const misses = [];
  for (const { query, need } of queries) {
    const found = (await searcher.urls(query, 3)).map((url) => inEnglish(site, prefix, url));
    const isMet = found.some((url) => needs[need].some((pattern) => new RegExp(`^${pattern}`).test(url)));
    if (!isMet) misses.push({ query, need, found });
  }
  return { misses, count: queries.length };
}
