import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildFolder, textOf } from '../support/site.ts';
import { translatedSite } from './support.ts';

const limit = '        - {name: limit, in: query, description: Page size, schema: {type: integer}}\n';
const after = '        - {name: after, in: query, description: Where to start, schema: {type: string}}\n';
const spec = (title, parameters = limit + after) => `openapi: 3.1.0
info: {title: ${title}, version: '1', description: "# Getting started\\n\\nAsk {{provider}}."}
paths:
  /albums:
    get:
      operationId: listAlbums
      summary: List albums
      tags: [Albums]
      parameters:
${parameters}      responses:
        '200':
          description: Found
          content: {application/json: {schema: {$ref: album.yaml}}}
`;
const album =
  'properties:\n  kind: {description: The medium, enum: [lp], x-enumDescriptions: {lp: Vinyl}}\nexample: {description: Sleeve}';
const files = { 'specs/main.yaml': spec('Records'), 'specs/album.yaml': album };
const catalogue = 'locales/ja/specs/main.yaml';

async function translated(more = {}, ids = ['main']) {
  const site = translatedSite({ ...files, ...more }, { variables: { provider: 'Acme' } });
  expect(await site.run('sync')).toMatchObject({ code: 0 });
  site.translateAll(...ids);
  return site;
}

const idsOf = (html) => Array.from(html.matchAll(/ id="([^"]+)"/g), (match) => match[1]);

test('a spec is translated in its prose alone, and keeps its anchors', async () => {
  const site = await translated();
  expect(
    Object.values(site.entries('main'))
      .map(({ source }) => source)
      .sort(),
  ).toEqual([
    '# Getting started\n\nAsk {{provider}}.',
    'Albums',
    'Found',
    'List albums',
    'Page size',
    'Records',
    'The medium',
    'Vinyl',
    'Where to start',
  ]);
  site.edit(catalogue, /「# Getting started/, '# はじめに');
  site.edit(catalogue, '「Found」', '');
  const built = await buildFolder(site.root);
  expect(built.code, built.output).toBe(0);
  const text = textOf(built.page('/ja/api/main'));
  for (const shown of [
    '「List albums」',
    '「Albums」',
    '「Vinyl」',
    '「Page size」',
    'はじめに',
    'Ask Acme.」',
    'Found',
  ]) {
    expect(text).toContain(shown);
  }
  expect(textOf(built.page('/api/main'))).not.toContain('「');
  expect(idsOf(built.page('/ja/api/main'))).toEqual(idsOf(built.page('/api/main')));
});

test('text that specs share has one entry, and an entry under its own key wins', async () => {
  const site = await translated({ 'specs/other.yaml': spec('Others') }, ['main', 'other']);
  expect(Object.keys(site.entries('other'))).toEqual(['info > title']);
  const own = 'GET /albums > summary:\n  source: List albums\n  translation: 別の一覧\n';
  site.write('locales/ja/specs/other.yaml', site.read('locales/ja/specs/other.yaml') + own);
  expect(await site.run('status', '--strict')).toMatchObject({ code: 0, stdout: 'ja: up to date\n' });
  const built = await buildFolder(site.root);
  expect(textOf(built.page('/ja/api/other'))).toMatch(/別の一覧.*「Page size」/);
  expect(textOf(built.page('/ja/api/main'))).not.toContain('別の一覧');
});

test('reordering, renaming and a new value of a variable detach nothing', async () => {
  const site = await translated();
  site.edit(catalogue, 'GET /albums > summary', '# Agreed with support\nGET /albums > summary');
  site.write('specs/main.yaml', spec('Records', after + limit).replace('/albums', '/releases'));
  site.edit('site.config.ts', 'Acme', 'Zenith');
  expect(await site.run('status', '--strict')).toMatchObject({ code: 0 });
  await site.run('sync');
  expect(site.read(catalogue)).toContain('# Agreed with support\nGET /releases > summary');
  expect(site.entries('main')['GET /releases > parameters > limit > description'].translation).toBe('「Page size」');
  expect((await site.run('sync')).stdout).toContain('Updated 0 files');
});

test('a changed source is stale and shown in the original until it is accepted', async () => {
  const site = await translated();
  site.edit('specs/main.yaml', 'Page size', 'Page size up to 50');
  const status = await site.run('status', '--strict');
  expect(status).toMatchObject({ code: 1, stdout: expect.stringMatching(/stale .*main\.yaml:\d+ .*limit/) });
  expect(await site.run('status')).toMatchObject({ code: 0 });
  await site.run('sync');
  const key = 'GET /albums > parameters > limit > description';
  expect(site.entries('main')[key]).toEqual({
    source: 'Page size up to 50',
    previous: 'Page size',
    translation: '「Page size」',
  });
  expect(textOf((await buildFolder(site.root)).page('/ja/api/main'))).toContain('Page size up to 50');

  await site.run('sync', '--accept', catalogue);
  expect(site.entries('main')[key]).toEqual({ source: 'Page size up to 50', translation: '「Page size」' });
  expect(await site.run('status', '--strict')).toMatchObject({ code: 0 });
  expect(textOf((await buildFolder(site.root)).page('/ja/api/main'))).toContain('「Page size」');
});

test('a translation whose text is gone is kept as an orphan, with its comments', async () => {
  const site = await translated();
  site.edit(catalogue, /(.Where to start」"?)/, '$1 # a cursor');
  site.write(catalogue, `\ufeff# House style\n\n${site.read(catalogue)}`.replaceAll('\n', '\r\n'));
  site.write('specs/main.yaml', spec('Records', limit));
  await site.run('sync');
  expect(site.read(catalogue)).toMatch(/# House style\r\n.*Where to start」"? # a cursor/s);
  expect((await site.run('status')).stdout).toMatch(/orphaned .*after.*\nja: 0 missing, 0 stale, 1 orphaned/);
});

test('a broken link in a translation is reported in the catalogue', async () => {
  const site = await translated();
  site.edit(catalogue, /"?「Found」"?/, '"[一覧](/no-such-page)"');
  const line =
    site
      .read(catalogue)
      .split('\n')
      .findIndex((text) => text.includes('no-such-page')) + 1;
  expect(await buildFolder(site.root)).toMatchObject({
    code: 1,
    output: expect.stringContaining(`${catalogue}:${line}`),
  });
});

test.each([
  [catalogue, 'a:\n  source: x\n  translaton: y\n', /main\.yaml:3.*Did you mean "translation"/s],
  [catalogue, 'a:\n  source: x\n  translation: y\na:\n  source: x\n  translation: z\n', /main\.yaml:4/],
  ['specs/album.yaml', 'a: [', /album\.yaml/],
])('sync writes nothing while %s cannot be read whole', async (file, text, message) => {
  const site = translatedSite({ ...files, [file]: text });
  expect(await site.run('sync')).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
  expect(site.read(file)).toBe(text);
  expect(existsSync(join(site.root, 'locales/ja/ui.json'))).toBe(false);
});
