import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { buildProviderSite } from '../support/site.ts';
import { missesOf } from './blind.ts';
import { searcherOfPage } from './support.ts';

const queries = JSON.parse(readFileSync(new URL('queries.json', import.meta.url), 'utf8'));

let site = null;
beforeAll(async () => {
  site = await buildProviderSite();
});

async function topThree(locale, query) {
  const prefix = locale === 'en' ? '' : `/${locale}`;
  const urls = await searcherOfPage(site, prefix).urls(query, 3);
  return urls.map((url) => url.slice(prefix.length).replace(/\/?(#.*)?$/, '') || '/');
}

test.each([
  ['isrc', '/datafeed/metadata-format/track'],
  ['start_after', '/specific-documentation/artist-picture-management/retrieving-picture'],
  ['start_after', '/api/reference'],
  ['/api/release/toc', '/api/reference'],
  ['rate limt', '/getting-started/rate-limiting'],
  ['429', '/getting-started/rate-limiting'],
])('%s gives %s in the top three', async (query, route) => {
  expect(await topThree('en', query)).toContain(route);
});

test('a path gives its own operation first', async () => {
  const { sections } = await searcherOfPage(site, '').search('/api/release/toc', 1);
  expect(sections).toMatchObject([{ kind: 'operation', context: 'GET /api/release/toc' }]);
});

test.each(['en', 'ja', 'ko'])(
  'nine in ten model-labelled queries in %s find their page in the top three',
  async (locale) => {
    const labelled = Object.entries(queries[locale]);
    const missed = [];
    for (const [query, routes] of labelled) {
      if (!(await topThree(locale, query)).some((route) => routes.includes(route))) missed.push(query);
    }
    expect(labelled.length).toBeGreaterThanOrEqual(20);
    expect(missed.length / labelled.length, missed.join(', ')).toBeLessThanOrEqual(0.1);
  },
);

test.each([
  ['en', 'pagination', '/getting-started'],
  ['en', 'quota', '/getting-started/rate-limiting'],
  ['en', 'ratelimit', '/getting-started/rate-limiting'],
  ['en', 'api key', '/getting-started/authorization'],
  ['ja', 'レートリミット', '/getting-started/rate-limiting'],
  ['ko', '속도 제한', '/getting-started/rate-limiting'],
  ['ja', 'トーケン', '/getting-started/authorization'],
  ['ko', '토근', '/getting-started/authorization'],
])('in %s, %s gives %s first', async (locale, query, route) => {
  expect((await topThree(locale, query))[0]).toBe(route);
});

describe.each(['blind-1', 'blind-2'])('the queries of %s, written without sight of the pages', (set) => {
  test.each(['en', 'ja', 'ko'])('meet their need in the top three nine times in ten, in %s', async (locale) => {
    const { misses, count } = await missesOf(site, set, locale);
    expect(count).toBe(40);
    expect(misses.length, JSON.stringify(misses)).toBeLessThanOrEqual(4);
  });
});

test('nine in ten of a further blind set, which nothing was tuned to, meet their need too', async () => {
  const results = await Promise.all(['en', 'ja', 'ko'].map((locale) => missesOf(site, 'blind-3', locale)));
  const misses = results.flatMap((result) => result.misses);
  expect(results.map(({ count }) => count)).toEqual([40, 40, 40]);
  expect(misses.length, JSON.stringify(misses)).toBeLessThanOrEqual(12);
});
