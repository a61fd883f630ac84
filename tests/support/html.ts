import { textOf } from './site.ts';

const all = (html, pattern) => Array.from(html.matchAll(pattern));
const unescaped = (value) => value.replaceAll('&#x27;', "'").replaceAll('&quot;', '"').replaceAll('&amp;', '&');

/** The `href` of the first link with this text. */
export function hrefOf(html, text) {
  const link = all(html, /<a\b[^>]*?href="([^"]*)"[^>]*>(.*?)<\/a>/gs).find((match) => textOf(match[2]) === text);
  return link && unescaped(link[1]);
}

export const mainOf = (html) => /<main\b.*<\/main>/s.exec(html)?.[0] ?? '';

/** The sidebar's labels in reading order. */
export function sidebarLabels(html) {
  const list = /<ul class="nav-list">.*?<\/nav>/s.exec(html)?.[0] ?? '';
  return all(list, /<(a|summary|span)\b[^>]*>([^<]+)/g).map((match) => textOf(match[2]));
}

/** Where the previous and next links lead. */
export function neighbours(html) {
  return ['prev', 'next'].map((rel) => new RegExp(`<a href="([^"]*)" rel="${rel}"`).exec(html)?.[1]);
}

export const canonicalOf = (html) => unescaped(/<link rel="canonical" href="([^"]*)"/.exec(html)?.[1] ?? '');

export const sitemapUrls = (xml) => all(xml, /<loc>(.*?)<\/loc>/g).map((match) => unescaped(match[1]));

export const localUrls = (html) =>
  all(html, /\b(?:href|src)="(?![a-z]+:|#)([^"]*)"/g).map((match) => unescaped(match[1]));
