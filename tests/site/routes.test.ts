import fc from 'fast-check';
import { expect, test } from 'vitest';
import { identify } from '../../src/generator/site/slugs.ts';
import { createUrls, decode, routeKey } from '../../src/generator/urls.ts';
import { diagnosticsOf, page, specWith, summarise } from '../support/fixtures.ts';
import { canonicalOf, hrefOf, mainOf, sitemapUrls } from '../support/html.ts';
import { buildSite, makeSite, textOf } from '../support/site.ts';

const url = 'https://docs.music.example';

test('ids, slugs, number prefixes and index pages give the URLs that Docusaurus gives', async () => {
  const routes = {
    'index.md': '/docs/',
    '003 - Intro.md': '/docs/Intro',
    '2021-11-notes.md': '/docs/2021-11-notes',
    '7.0-upgrade.mdx': '/docs/7.0-upgrade',
    '01-guides/01-guides.md': '/docs/guides/',
    '01-guides/01-index.md': '/docs/guides/index',
    '02-more/README.md': '/docs/more/',
    '02-more/UPPER.MD': '/docs/more/UPPER',
  };
  const placed = [
    ['02-more/a.md', 'id: renamed', '/docs/more/renamed'],
    ['02-more/b.md', 'slug: /top', '/docs/top'],
    ['02-more/c.md', 'slug: ../beside', '/docs/beside'],
    ['02-more/04-d.md', 'parse_number_prefixes: false', '/docs/02-more/04-d'],
  ];
  const site = await buildSite(
    {
      ...Object.fromEntries(Object.keys(routes).map((file) => [`content/${file}`, 'Text.'])),
      ...Object.fromEntries(placed.map(([file, key]) => [`content/${file}`, page(key)])),
      'content/_partial.md': 'Text.',
      'content/_hidden/a.md': 'Text.',
      'content/__tests__/a.md': 'Text.',
    },
    { url, routeBasePath: 'docs' },
  );
  const expected = [...Object.values(routes), ...placed.map(([, , route]) => route)].map((route) => url + route);
  expect(sitemapUrls(site.read('sitemap.xml')).sort()).toEqual(expected.sort());
  expect(site.read('index.html')).toContain('/docs/');
});

test.each([
  [undefined, '/a/b', '/a/', 'a/b/index.html', 'a/index.html'],
  [true, '/a/b/', '/a/', 'a/b/index.html', 'a/index.html'],
  [false, '/a/b', '/a', 'a/b.html', 'a.html'],
])('trailingSlash %s shapes links and files', async (trailingSlash, leaf, folder, ...files) => {
  const site = await buildSite(
    {
      'content/index.md': '[leaf](a/b.md?x=1#top) [folder](/a)',
      'content/a/index.md': 'Text.',
      'content/a/b.md': 'Text.',
    },
    { trailingSlash },
  );
  expect([hrefOf(site.page('/'), 'leaf'), hrefOf(site.page('/'), 'folder')]).toEqual([`${leaf}?x=1#top`, folder]);
  expect(site.files()).toEqual(expect.arrayContaining(files));
});

test('index.md wins over a README beside it', async () => {
  const site = await buildSite(
    { 'content/index.md': '# Home\n\n[r](README.md)', 'content/README.md': '# Readme' },
    {},
    { args: ['--strict'] },
  );
  expect(site.code).toBe(0);
  expect(textOf(site.page('/'))).not.toContain('Readme');
  expect(hrefOf(site.page('/'), 'r')).toBe('/');
});

test.each([
  ['content/albums.md', 'content/albums/index.md'],
  ['content/albums.md', 'static/albums/index.html'],
])('two sources for one output file are an error that names both: %s, %s', async (first, second) => {
  const site = await buildSite({ [first]: 'One.', [second]: 'Two.' });
  expect(site.code).toBe(1);
  expect(site.output.replaceAll('\\', '/')).toContain(first);
  expect(site.output.replaceAll('\\', '/')).toContain(second);
});

test('routes that differ only in letter case are an error', async () => {
  const root = makeSite({ 'content/a.md': page('slug: /Albums'), 'content/b.md': page('slug: /albums') });
  expect((await diagnosticsOf(root)).map(({ code }) => code)).toContain('duplicate-route');
});

test('a bad id, slug or neighbour is reported on its line', async () => {
  const root = makeSite({
    'content/a.md': page('title: A\nid: x/y'),
    'content/b.md': page('slug: /what?'),
    'content/c.md': page('title: C\ndescription: D\npagination_next: nowhere'),
  });
  expect(summarise(await diagnosticsOf(root))).toEqual([
    'error invalid-front-matter content/a.md:3',
    'error invalid-slug content/b.md:2',
    'error unknown-id content/c.md:4',
  ]);
});

test('a slug cannot climb out of the output folder', async () => {
  const site = await buildSite({ 'content/a.md': page('slug: ../../../escaped') });
  expect(site.has('escaped/index.html')).toBe(true);
});

test('a page without content is an error, and one with only a title in its front matter warns', async () => {
  const root = makeSite({
    'content/empty.md': '\n',
    'content/titled.md': page('title: Only a title', ''),
    'content/fine.md': 'Text.',
  });
  expect(summarise(await diagnosticsOf(root))).toEqual([
    'error empty-page content/empty.md:1',
    'warning empty-page content/titled.md:1',
  ]);
});

test('a page has its title, description, canonical link and Open Graph tags', async () => {
  const site = await buildSite(
    { 'content/a.md': '# R&B <soul>\n\nThe **first** line.\n\nMore.' },
    { title: 'Docs', url },
  );
  const html = site.page('/a');
  expect(html).toContain('<title>R&amp;B &lt;soul&gt; | Docs</title>');
  expect(html).toContain('<meta name="description" content="The first line."');
  expect(html).toContain(`<meta property="og:url" content="${url}/a"`);
  expect(canonicalOf(html)).toBe(`${url}/a`);
});

test('specs alone build, each root document under its file name', async () => {
  const site = await buildSite({
    'specs/tracks.yaml': specWith('{ $ref: parts/track.yaml }'),
    'specs/parts/track.yaml': 'properties: { bpm: { type: integer } }',
  });
  expect(textOf(site.page('/api/tracks'))).toContain('bpm');
  expect(site.has('api/track/index.html')).toBe(false);
  expect(site.page('/')).toContain('/api/tracks');
});

test('tags get pages', async () => {
  const site = await buildSite({
    'content/a.md': page('title: Alpha\ntags: [Getting started]'),
    'content/b.md': 'Text.',
  });
  expect(hrefOf(site.page('/a'), 'Getting started')).toBe('/tags/getting-started');
  expect(textOf(mainOf(site.page('/tags/getting-started')))).toContain('Alpha');
});

const segment = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 }).filter((text) => !/[/\\]|^\.+$/.test(text));

test('any route survives the trip through its URL to its file', () => {
  const settings = fc.record({
    baseUrl: fc.constantFrom('/', '/a b/', '/楽/'),
    trailingSlash: fc.constantFrom(undefined, true, false),
  });
  const property = fc.property(
    fc.array(segment, { minLength: 1, maxLength: 3 }),
    settings,
    fc.constantFrom('en', 'ja'),
    (parts, config, locale) => {
      const route = `/${parts.join('/')}`.normalize();
      const urls = createUrls({ ...config, locales: ['en', 'ja'] }, locale);
      const parsed = new URL(urls.page(route), url);
      expect(parsed.pathname + parsed.search + parsed.hash).toBe(urls.page(route));
      const path = routeKey(decode(parsed.pathname)).slice(config.baseUrl.length);
      expect([`${path}/index.html`, `${path}.html`]).toContain(urls.pageFile(route));
    },
  );
  fc.assert(property, { seed: 11, numRuns: 300 });
});

test('any slug is a path from the docs root', () => {
  const slug = fc
    .array(fc.oneof(segment, fc.constantFrom('..', '.', '')), { maxLength: 4 })
    .map((parts) => parts.join('/'));
  const property = fc.property(
    fc.array(segment, { minLength: 1, maxLength: 3 }),
    fc.option(slug, { nil: undefined }),
    (parts, typed) => {
      const identity = identify(`${parts.join('/')}.md`, { slug: typed });
      expect(identity.slug).toMatch(/^\//);
      expect(identity.slug).not.toMatch(/\/\/|\/\.\.(\/|$)/);
    },
  );
  fc.assert(property, { seed: 12, numRuns: 300 });
});

test('a reference’s own group has its title in the reader’s language', async () => {
  const specs = { main: { file: 'specs/main.yaml', route: '/api', layout: 'pages' } };
  const spec = `${specWith('{ type: string }')}components: { schemas: { Track: { type: object } } }`;
  const site = await buildSite({ 'specs/main.yaml': spec }, { title: 'Docs', locales: ['en', 'ja'], specs });
  expect(site.page('/ja/api/schemas')).toContain('<title>スキーマ | Docs</title>');
});
