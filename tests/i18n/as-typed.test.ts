import { expect, test } from 'vitest';
import { reviewSpecs } from '../../src/generator/commands/i18n/review-specs.ts';
import { readCatalogue } from '../../src/generator/i18n/catalogue.ts';
import { withSourceHash } from '../../src/generator/i18n/front-matter.ts';
import { withHeadTexts } from '../../src/generator/i18n/units/head.ts';
import { buildFolder, buildSite, textOf } from '../support/site.ts';
import { translatedSite } from './support.ts';

const file = 'locales/ja/specs/main.yaml';
const spec = (summaries) =>
  JSON.stringify({
    openapi: '3.1.0',
    info: { title: '1', version: '1' },
    paths: Object.fromEntries(Object.entries(summaries).map(([path, summary]) => [path, { get: { summary } }])),
  });
const entry = (path, source, translation) =>
  `GET ${path} > summary:\n  source: ${source}\n  translation: ${translation}\n`;

function synced(text, places, accept = false) {
  const prose = Object.entries(places).map(([key, text]) => ({ key, text, path: [] }));
  return reviewSpecs('ja', new Map([['main', prose]]), [readCatalogue(file, text)])[0].rewrite({ accept })[0][1];
}

test.each([
  ['"Chart #1 hits"', 'チャート #1 のヒット曲'],
  ['Chart #1 hits', 'チャート #1 のヒット曲'],
  ['Number one', '#1 のヒット曲'],
  ['"Use the # key"', "キー # を使う it's"],
  ['"Tag #jazz"', 'タグ #ジャズ'],
  ['Important', '!重要 なこと'],
  ['Space', '&nbsp;空白 です'],
  ['Yes', 'True'],
  ['Bond', '007'],
])('the translation of %s is read whole: %s', (source, translation) => {
  const { entries, diagnostics } = readCatalogue(file, entry('/a', source, translation));
  expect(diagnostics).toEqual([]);
  expect(entries).toMatchObject([{ source: source.replaceAll('"', ''), translation }]);
});

test('a comment stays a comment, and one that may be text is reported', () => {
  expect(readCatalogue(file, entry('/a', 'Open', '開く # a verb'))).toMatchObject({
    entries: [{ translation: '開く' }],
    diagnostics: [],
  });
  expect(readCatalogue(file, entry('/a', 'Jazz', 'タグ #ジャズ')).diagnostics).toMatchObject([
    { line: 3, message: expect.stringContaining('read as a comment') },
  ]);
});

test('accepting a translation keeps the comments around its earlier source', () => {
  const text = 'k:\n  source: New\n  # above\n  previous: Old # beside\n  # below\n  translation: 訳\n';
  expect(synced(text, { k: 'New' }, true)).toBe(
    'k:\n  source: New\n  # above\n  # beside\n  # below\n  translation: 訳\n',
  );
});

test('anchors and aliases survive a new order, and an edit to one leaves the other alone', () => {
  const text = 'a:\n  source: &s One\n  translation: &t 訳\nb:\n  source: *s\n  translation: *t # same\n';
  const after = synced(text, { b: 'One', a: 'Two' });
  expect(after).toMatch(/translation: &t 訳 # same.*translation: \*t/s);
  expect(readCatalogue(file, after).entries).toEqual([
    { key: 'b', source: 'One', previous: undefined, translation: '訳' },
    { key: 'a', source: 'Two', previous: 'One', translation: '訳' },
  ]);
});

test.each([
  ['  title: 題\n  tags:\n    - a', "  title: 題\n  tags:\n    - a\n  source_hash: 'h'"],
  ['# note\n title: 題', "# note\n title: 題\n source_hash: 'h'"],
  ['  source_hash: old # kept\n  title: 題', "  source_hash: 'h' # kept\n  title: 題"],
  ['source_hash:\ntitle: 題', "source_hash: 'h'\ntitle: 題"],
  ['description: |\n  source_hash: text', "description: |\n  source_hash: text\nsource_hash: 'h'"],
  ['title: a, source_hash:b', "title: a, source_hash:b\nsource_hash: 'h'"],
])('a source is recorded in the front matter %j', (before, after) => {
  expect(withSourceHash(`---\n${before}\n---\n本文`, 'h')).toBe(`---\n${after}\n---\n本文`);
});

test.each([
  ['title: Old # kept\nid:   a', 'title', 'A: b', 'title: "A: b" # kept\nid:   a'],
  ['title: {{name}} guide\nid: {{x}}', 'title', '{{name}} 案内', 'title: "{{name}} 案内"\nid: {{x}}'],
  ['description: >\n  Old\n  text\nid: a', 'description', 'One\ntwo', 'description: "One\\ntwo"\nid: a'],
  ['keywords:\n  - a\n  - b\nid: a', 'keywords', 'あ、い', 'keywords: [あ, い]\nid: a'],
  ['id: a\ntitle: Old # gone\nslug: b', 'title', undefined, 'id: a\nslug: b'],
  ['{"title": "Old", "id": "a"}', 'title', undefined, '{ "id": "a"}'],
  ['{"id": "a"}', 'title', 'a, b', '{"title": "a, b", "id": "a"}'],
])('a translated key changes nothing else in the front matter %j', (before, key, value, after) => {
  expect(withHeadTexts(`---\n${before}\n---\n`, new Map([[key, value]]))).toBe(`---\n${after}\n---\n`);
});

test('a comment with dashes above the front matter is left as it is', () => {
  const above = '<!--\n--- Licence ---\n-->\n';
  expect(withSourceHash(`${above}---\ntitle: 題\n---\n本文`, 'h')).toBe(
    `${above}---\ntitle: 題\nsource_hash: 'h'\n---\n本文`,
  );
});

test('an operation keeps its own translation of a shared text when its path is renamed or another goes', async () => {
  const site = translatedSite({
    'specs/main.json': spec({ '/doors': 'Open', '/stores': 'Open', '/gates': 'Open' }),
    [file]: entry('/doors', 'Open', '開ける') + entry('/shops', 'Open', '営業中'),
  });
  const titles = async () => (await buildFolder(site.root)).read('ja/api/main.md').match(/(?<=^#+ )(開ける|営業中)/gm);
  expect(await titles()).toEqual(['開ける', '営業中', '開ける']);
  await site.run('sync');
  expect((await site.run('status')).stdout).toContain('0 orphaned');
  expect(await titles()).toEqual(['開ける', '営業中', '開ける']);

  site.write('specs/main.json', spec({ '/gates': 'Open', '/doors': 'Open' }));
  expect(await titles()).toEqual(['開ける', '開ける']);
});

test('spaces that cannot be seen do not detach a translation', async () => {
  const site = translatedSite({
    'specs/main.json': spec({ '/a': 'List albums', '/b': 'List\u00a0songs' }),
    [file]: entry('/a', 'List\u00a0albums\u200b', 'アルバム一覧') + entry('/b', 'List songs', '曲一覧'),
  });
  expect(textOf((await buildFolder(site.root)).page('/ja/api/main'))).toMatch(/アルバム一覧.*曲一覧/);
});

test('a translation under a nearly right name is an error that gives the right one', async () => {
  const guide = '# Title\n\nText.';
  const { code, output } = await buildSite(
    {
      'content/set-up.md': guide,
      'locales/zh-cn/content/set-up.md': guide,
      'locales/pt_BR/content/set-up.md': guide,
      'locales/ja/UI.json': '{}',
      'locales/ja/content/Set-Up.mdx': guide,
    },
    { locales: ['en', 'zh-CN', 'pt-BR', 'ja'] },
  );
  expect(code).toBe(1);
  for (const name of ['zh-CN', 'pt-BR', 'ui.json', 'set-up.md']) expect(output).toContain(`Rename it to "${name}"`);
});
