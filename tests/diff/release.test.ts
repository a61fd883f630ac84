import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseXml } from '@rgrove/parse-xml';
import { beforeAll, expect, test } from 'vitest';
import { buildFolder, gatefold, listFiles, makeSite, scratch, textOf, writeFiles } from '../support/site.ts';
import { ok, ref, spec } from './support.ts';

const text = { type: 'string' };
const get = (operationId, schema, more = {}) => ({ get: { operationId, responses: ok(schema), ...more } });
const api = (properties, paths = {}) =>
  JSON.stringify(
    spec({
      paths: { '/notes': get('listNotes', ref('Note')), ...paths },
      components: { schemas: { Note: { type: 'object', 'x-dataset': 'Basic', required: ['id'], properties } } },
    }),
  );
const feed = (properties) =>
  JSON.stringify(
    spec({
      components: { schemas: { Row: { type: 'object', properties }, Unembedded: { type: 'object', properties } } },
    }),
  );

const root = makeSite(
  {
    'content/index.md': '# Home\n\n::schema{spec=feed name=Row}\n',
    'content/changelog.md': '# Changelog\n\n## Before\n\n::changelog\n\n## After\n',
    'specs/api.json': api(
      { id: text, photo: { ...text, 'x-dataset': 'Photos' }, old: text, withdrawn: text },
      { '/gone': get('gone', text, { 'x-sunset': '2031-01-01' }) },
    ),
    'specs/feed.json': feed({ a: text }),
  },
  {
    url: 'https://docs.example.com',
    locales: ['en', 'ja', 'ko'],
    audiences: ['partner'],
    specs: { api: { file: 'specs/api.json', route: '/api' }, feed: { file: 'specs/feed.json' } },
    datasets: { Basic: { description: 'B' }, Photos: { description: 'P' } },
  },
);
const record = join(root, 'specs/_releases/2.0/release.yaml');
let site = null;

beforeAll(async () => {
  expect((await gatefold(['release', '1.0', root, '--date', '2030-01-01'])).code).toBe(0);
  writeFiles(root, {
    'specs/api.json': api(
      {
        id: { type: 'integer' },
        photo: { type: ['string', 'null'], 'x-dataset': 'Photos' },
        old: { ...text, deprecated: true, 'x-sunset': '2032-02-03' },
        withdrawn: { ...text, 'x-audience': 'partner' },
        '<fresh>': text,
        secret: { ...text, 'x-internal': true },
        partnerField: { ...text, 'x-audience': 'partner' },
      },
      { '/new': get('added', text), '/partners': get('forPartners', ref('Note'), { 'x-audience': 'partner' }) },
    ),
    'specs/feed.json': feed({ a: text, b: text }),
  });
  expect((await gatefold(['release', '2.0', root, '--date', '2030-06-01'])).output).toContain('Recorded 2.0');
  const notes = 'notes:\n  en: Read [the guide](/) & more.\n  ja: ガイドを参照。\n';
  writeFiles(root, {
    'specs/_releases/2.0/release.yaml': `\ufeff${readFileSync(record, 'utf8').replace('notes:\n', notes).replaceAll('\n', '\r\n')}`,
  });
  site = await buildFolder(root, { args: ['--strict'] });
  expect(site.code, site.output).toBe(0);
}, 180_000);

test('the page lists the newest release first and its breaking changes first, linked to what exists', () => {
  const page = site.page('changelog');
  expect(textOf(page)).toMatch(
    /2\.0 June 1, 2030 Read the guide & more\. Breaking changes .* Safe changes .* 1\.0 January 1, 2030 The first recorded/,
  );
  expect(textOf(page)).toContain('The operation GET /gone was removed before its sunset date, 2031-01-01.');
  expect(textOf(page)).toContain('The field <fresh> of Note was added.');
  const links = [...page.matchAll(/<a href="\/(api)?#([^"]+)"><code>/g)];
  expect(links.map(([, , id]) => id)).toEqual(
    expect.arrayContaining(['schema/Note/id', 'operation/added', 'schema/Row/b']),
  );
  for (const [, route = '.', id] of links) expect(site.page(route)).toContain(`id="${id}"`);
  expect(page).toMatch(/<li class="change member" data-dataset="Photos"><p>The field <a[^>]*><code>photo/);
});

test('the contents list has the releases in their place, and the head names the feed', () => {
  const page = site.page('changelog');
  expect(textOf(/<details class="folded-contents">.*?<\/details>/s.exec(page)[0])).toMatch(/Before 2\.0 1\.0 After$/);
  expect(page).toMatch(/<link rel="alternate" type="application\/atom\+xml"[^>]* href="\/changelog\/atom\.xml"/);
});

test('each locale words the changes itself, and a note falls back to the default locale', () => {
  expect(textOf(site.page('ja/changelog'))).toMatch(
    /2030年6月1日 ガイドを参照。.*Note のフィールド id の型が string から integer に変わりました。/,
  );
  expect(textOf(site.page('ko/changelog'))).toMatch(/Read the guide.*Note의 필드 id: 타입이 변경되었습니다/);
});

test("a dataset's feed has its own changes and those that concern everybody", () => {
  const entries = (file) =>
    parseXml(site.read(file))
      .root.children.filter(({ name }) => name === 'entry')
      .map((entry) => entry.text);
  const [all, photos] = ['changelog/atom.xml', 'changelog/datasets/photos.xml'].map(entries);
  expect([all.length, photos.length]).toEqual([2, 1]);
  expect(all[0]).toContain('<a href="https://docs.example.com/api#schema/Note/id"><code>id</code></a>');
  expect(all[0]).toContain('<a href="https://docs.example.com/">the guide</a>');
  expect(photos[0]).toMatch(/<code>photo<\/code>/);
  expect(photos[0]).toContain('GET /gone');
  expect(photos[0]).not.toContain('<code>id</code>');
  const [latest] = JSON.parse(site.read('ja/changelog/changes.json'));
  expect(latest).toMatchObject({
    name: '2.0',
    date: '2030-06-01',
    url: 'https://docs.example.com/ja/changelog#release-2.0',
  });
  expect(latest.changes[0]).toMatchObject({ level: 'breaking', message: expect.stringContaining('フィールド') });
});

test('the reference shows releases and sunsets, and its download does not', () => {
  const shown = textOf(site.page('api'));
  expect(shown).toMatch(/id integer required changed in 2\.0/);
  expect(shown).toMatch(/old string deprecated sunset 2032-02-03 changed in 2\.0/);
  expect(shown).toMatch(/<fresh> string new in 2\.0/);
  expect(shown).toMatch(/added new in 2\.0/);
  expect(textOf(site.page('ja/api'))).toContain('2.0 で追加');
  expect(site.files().filter((file) => site.read(file).includes('x-gatefold-release'))).toEqual([]);
});

test("no public file tells of what is internal, a partner's or embedded nowhere", async () => {
  const recorded = listFiles(join(root, 'specs/_releases')).map((file) =>
    readFileSync(join(root, 'specs/_releases', file), 'utf8'),
  );
  expect(recorded.join()).not.toContain('secret');
  const pages = site.files().filter((file) => /\.(html|md|xml|txt|json)$/.test(file));
  expect(pages.filter((file) => /partnerField|\/partners|withdrawn|Unembedded/.test(site.read(file)))).toEqual([]);
  const partners = await buildFolder(root, { args: ['--audience', 'partner'], out: join(scratch(), 'out') });
  expect(partners.code, partners.output).toBe(0);
  const shown = textOf(partners.page('changelog'));
  expect(shown).toContain('The field partnerField of Note was added.');
  expect(shown).toContain('The operation GET /partners was added.');
  expect(shown.match(/The field id of Note/g)).toHaveLength(1);
});

test('a name that is taken, a date that is none and a slip in a record are refused', async () => {
  expect((await gatefold(['diff', root, '--audience', 'partner'])).stdout).toBe('Found no changes since 2.0.\n');
  expect((await gatefold(['release', '2.0', root])).stderr).toContain('This release exists already.');
  expect((await gatefold(['release', '3.0', root, '--date', '2030-02-30'])).code).toBe(2);
  expect((await gatefold(['release', '../3', root])).code).toBe(2);
  const edited = readFileSync(record, 'utf8').replace('level: breaking', 'level: braking');
  writeFiles(root, { 'specs/_releases/2.0/release.yaml': edited });
  const line = edited.split('\n').findIndex((one) => one.includes('braking')) + 1;
  const refused = await gatefold(['release', '3.0', root]);
  expect(refused.stderr).toMatch(new RegExp(`release.yaml:${line}: error: .*\\[invalid-release\\]`));
  expect(existsSync(join(root, 'specs/_releases/3.0'))).toBe(false);
});
