import { beforeAll, describe, expect, test } from 'vitest';
import { hrefOf, mainOf, sidebarLabels, sitemapUrls } from '../support/html.ts';
import { buildProviderSite, textOf } from '../support/site.ts';
import { datasets, entities, operations, pathsIn, routes } from './requirements.ts';

let site: Awaited<ReturnType<typeof buildProviderSite>>;
beforeAll(async () => {
  site = await buildProviderSite();
  expect(site.code, site.output).toBe(0);
});

const references = ['/api/reference', '/api/reference/moodmedia'];
const bare = (route) => route.replace(/\/$/, '');
const textAt = (route) => textOf(mainOf(site.page(route)));
/** With a space at every tag, so that a name never runs into the type beside it. */
const wordsAt = (...pages) =>
  new Set(
    pages.flatMap((route) =>
      textOf(mainOf(site.page(route)).replaceAll('<wbr/>', '').replaceAll('<', ' <')).match(/\w+/g),
    ),
  );
const namesIn = (notation) => pathsIn(notation).map((path) => /(\w+)!?$/.exec(path)[1]);

describe('pages', () => {
  test('twins are plain Markdown, in the language of their page', () => {
    const twins = site.files().filter((file) => file.endsWith('.md'));
    expect(twins.filter((file) => /^[ >]*(?:::+\w|```.*(?:schema|title)=)|<Tab/m.test(site.read(file)))).toEqual([]);
    expect(site.read('datafeed/metadata-format/album.md')).toContain('| Feed (');
    expect(site.read('ja/datafeed/metadata-format/album.md')).not.toMatch(/\| Feed \(|of the feed|\*\*Note\*\*/);
  });

  test('the build warns of nothing', () => expect(site.output).not.toMatch(/warning/i));

  test('there are exactly the 22 routes in each locale, and a not-found page', () => {
    const built = site.files().filter((file) => /(^|\/)index\.html$/.test(file));
    const expected = ['', '/ja', '/ko'].flatMap((locale) =>
      routes.map((route) => `${locale}${bare(route)}/index.html`),
    );
    expect(routes).toHaveLength(22);
    expect(built.map((file) => `/${file}`).sort()).toEqual(expected.sort());
    expect(site.has('404.html')).toBe(true);
  });

  test('the sitemap has all but the Moodmedia reference', () => {
    const paths = sitemapUrls(site.read('sitemap.xml')).map((url) => new URL(url).pathname);
    expect(paths.filter((path) => !/^\/(ja|ko)\b/.test(path)).sort()).toEqual(routes.slice(0, -1).sort());
    expect(site.read('sitemap.xml')).not.toContain('moodmedia');
  });

  test('titles', () => {
    const titles = [...references, '/changelog'].map((route) => /<title>(.*?)<\/title>/.exec(site.page(route))[1]);
    expect(titles).toEqual(['API | Example Music', 'Moodmedia | Example Music', 'Changelog | Example Music']);
  });

  test('all but the references have the footer', () => {
    expect(routes.filter((route) => !textOf(site.page(route)).includes('Copyright © 2025'))).toEqual(references);
  });

  test('the navbar and both sidebars', () => {
    const labels = ['Documentation', 'API Reference', 'Data feed Reference', 'Website', 'Metadata'];
    expect(labels.map((label) => hrefOf(site.page('/changelog'), label))).toEqual([
      '/',
      '/api/reference',
      '/datafeed/delivery',
      'https://www.example.com',
      'https://www.example.com/metadata',
    ]);
    expect(sidebarLabels(site.page('/')).join()).toMatch(/^Introduction,Getting started,Authorization,.*Changelog$/);
    expect(sidebarLabels(site.page('/datafeed/dataset')).join()).toMatch(
      /^Delivery,.*Album,Artist,Repository,Track,Work,.*Credits$/,
    );
  });

  test('no placeholder or directive reaches a reader', () => {
    for (const route of ['', '/ja', '/ko'].flatMap((locale) => routes.map((one) => locale + one))) {
      expect(textOf(site.page(route)), route).not.toMatch(/\{\{\w+\}\}|\{(product|host)\}|::\w+\{|\bapi:\w+\//);
    }
  });
});

describe('references', () => {
  test('show every operation and parameter', () => {
    for (const route of references) {
      const [text, words] = [textAt(route), wordsAt(route)];
      const own = Object.entries(operations).filter(
        ([key]) => key.includes('moodmedia') === route.includes('moodmedia'),
      );
      expect(own.map(([key]) => key.split(' ')[1]).filter((path) => !text.includes(path))).toEqual([]);
      expect(own.flatMap(([, notation]) => namesIn(notation)).filter((name) => !words.has(name))).toEqual([]);
      expect(text).toContain('2.0.0');
    }
  });

  test('show every field of the API, and the feed pages show every field of the feed', () => {
    const api = wordsAt('/api/reference');
    const feed = wordsAt(...routes.filter((route) => /^\/datafeed\/(?!dataset)/.test(route)));
    for (const [key, notation] of Object.entries(entities)) {
      const words = /Feed$|Deleted|Matching/.test(key) ? feed : api;
      expect(
        namesIn(notation).filter((name) => !words.has(name)),
        key,
      ).toEqual([]);
    }
  });

  test('only Moodmedia says that it cannot be tested, and has no Try-it panel', () => {
    expect(references.map((route) => textAt(route).includes('does not allow you to test the API'))).toEqual([
      false,
      true,
    ]);
    expect(references.map((route) => textAt(route).includes('Try it'))).toEqual([true, false]);
  });
});

describe('guides', () => {
  test.each([
    ['/datafeed/dataset', [...datasets, 'Your contract, not the badge, decides']],
    [
      '/getting-started/',
      [
        'invalid json data in the payload',
        'the operation requires an authentication token',
        'value should be positive or zero',
        'document not found',
        'value should not be blank',
        'a track id is required if an artist id is given',
        'Unsupported format',
        'the field is missing',
        'Too many requests',
        'Internal Server Error',
        'min_accuracy',
      ],
    ],
    [
      '/getting-started/rate-limiting',
      ['X-Rate-Limit-Limit: 200', 'X-Rate-Limit-Remaining: 185', 'X-Rate-Limit-Retry-After'],
    ],
    ['/changelog', ['2.0.0']],
  ])('%s states its constants', (route, phrases) => {
    const text = textAt(route);
    expect(phrases.filter((phrase) => !text.includes(phrase))).toEqual([]);
  });
});
