import { beforeAll, expect, test } from 'vitest';
import { textOf } from '../support/site.ts';
import { shop, tagNames } from './shop.ts';
import { buildSpecs, idsOf, part, ref, repeated, returning, spec, text } from './support.ts';

const many = (count) =>
  spec({
    paths: Object.fromEntries(
      Array.from({ length: count }, (_, n) => [
        `/r${n}`,
        { get: returning(text, { operationId: `get${n}`, tags: ['All'] }) },
      ]),
    ),
  });
const targets = [
  'getArtist',
  'getArtist/limit',
  'getArtist/life.born.place',
  'getArtist/label.founder.isni',
  'Artist',
  'Artist/isni',
  'Artist/label.imprint',
];
const ring = Object.fromEntries(
  Array.from({ length: 12 }, (_, n) => [`S${n}`, { properties: { [`own${n}`]: text, next: ref(`S${(n + 1) % 12}`) } }]),
);

let site: Awaited<ReturnType<typeof buildSpecs>>;
beforeAll(async () => {
  site = await buildSpecs(
    { one: shop, paged: shop, large: many(70), larger: many(210), ring: spec({ components: { schemas: ring } }) },
    { paged: { layout: 'pages' }, ring: { route: undefined } },
    {
      'content/links.md': `# Links\n\n${['one', 'paged'].flatMap((id) => targets.map((target) => `[go](api:${id}/${target})`)).join(' ')}\n\n[old](/paged#tag/Artists/operation/getArtist)`,
      'content/embeds.mdx': [
        '# Embeds',
        '::schema{spec=ring name=S0 example}',
        '::schema{spec=ring name=S0}',
        '::operation{spec=one id=getArtist}',
        '<ApiOperation id="paged" pointer="#/paths/~1artists/get" />',
        '<ApiSchema pointer="#/components/schemas/Label" />',
      ].join('\n\n'),
    },
  );
  expect(site.code, site.output).toBe(0);
  expect(site.output).not.toContain('warning:');
});

function expectToLand(href, from) {
  const [path, fragment] = href.split('#').map(decodeURIComponent);
  const html = site.page(path || from);
  if (fragment) expect(idsOf(html), href).toContain(fragment);
}

test('a small spec is one page, and a large one has a page for each operation', () => {
  expect(site.files().filter((file) => /^one\/.*html$/.test(file))).toEqual(['one/index.html']);
  expect(textOf(site.page('/large/operations/get69'))).toContain('GET /r69');
});

test('a page does not grow with the number of pages', () => {
  const size = (id) => site.page(`/${id}/operations/get30`).length;
  expect(size('larger')).toBeLessThan(size('large') * 1.02);
});

test.each(['/one', '/paged'])('in %s, tags in any script keep their labels and get their own working URLs', (route) => {
  const links = Array.from(part(site.page(route), 'gf.sidebar').matchAll(/<a href="([^"]+)"[^>]*>([^<]+)<\/a>/g));
  const urls = [...tagNames, 'Other'].map((name) => links.find((link) => link[2] === name)[1]);
  expect(new Set(urls.map((url) => url.toLowerCase())).size).toBe(6);
  for (const url of urls) expectToLand(url, route);
});

test("an operation with no id or tag has Redoc's fragment", () => {
  expect(idsOf(site.page('/one'))).toContain('/paths/~1loose~1{id}/delete');
});

test('a guide links to operations, parameters and fields by id, in both layouts', () => {
  const urls = Array.from(site.page('/links').matchAll(/href="([^"]+)">go</g), (match) => match[1]);
  expect(urls.slice(0, 7).map((url) => url.split('#')[1])).toEqual([
    'tag/Artists/operation/getArtist',
    'operation/getArtist/query/limit',
    'operation/getArtist/response/200/life.born.place',
    'schema/Artist/isni',
    'schema/Artist',
    'schema/Artist/isni',
    'schema/Label/imprint',
  ]);
  expect(urls[8]).toBe('/paged/operations/getArtist#query/limit');
  expect(urls).toHaveLength(14);
  for (const url of urls) expectToLand(url);
});

test("a description's fragment leads straight to the operation's page", () => {
  expect(site.page('/paged')).toContain('href="/paged/operations/getArtist">an artist');
});

test('embeds keep ids unique, and a spec with no route keeps every field reachable', () => {
  const html = site.page('/embeds');
  expect(repeated(idsOf(html))).toEqual([]);
  for (let n = 0; n < 12; n++) expect(part(html, 'schema/S0')).toContain(`>own${n}<`);
  for (const [, href] of part(html, 'gf.content').matchAll(/<a href="([^"]+)"/g)) expectToLand(href, '/embeds');
  expect(idsOf(html)).toEqual(
    expect.arrayContaining([
      'operation/getArtist/query/limit',
      'operation/getArtist-2/query/limit',
      'schema/Label/imprint',
    ]),
  );
  expect(site.read('embeds.md')).toContain('`own11`');
});

test('a wrong name in a link or an embed is reported with the nearest one', async () => {
  const lines = [
    '[a](api:one/getArtst)',
    '[b](api:one/getArtist/limt)',
    '::schema{spec=one name=Lable}',
    '::operation{spec=on id=x}',
  ];
  const wrong = await buildSpecs({ one: shop }, {}, { 'content/a.md': `# A\n\n${lines.join('\n\n')}` });
  expect(wrong.code).toBe(1);
  expect(wrong.output).toMatch(/a\.md:3.*"getArtist"\?.*a\.md:5.*"limit"\?.*a\.md:7.*"Label"\?.*a\.md:9.*"one"\?/s);
});

test('a schema that operations share counts at each use in the choice of layout', async () => {
  const properties = Object.fromEntries(Array.from({ length: 500 }, (_, n) => [`field${n}`, text]));
  const sharing = (count) =>
    spec({
      paths: Object.fromEntries(
        Array.from({ length: count }, (_, n) => [
          `/r${n}`,
          { get: returning(ref('Wide'), { operationId: `get${n}` }) },
        ]),
      ),
      components: { schemas: { Wide: { type: 'object', properties } } },
    });
  const built = await buildSpecs({ few: sharing(2), ten: sharing(10) });
  expect(built.page('/few')).toContain('data-layout="single"');
  expect(built.page('/ten')).toContain('data-layout="pages"');
  expect(built.page('/ten/operations/get9')).toContain('>field499<');
});
