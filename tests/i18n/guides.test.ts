import { expect, test } from 'vitest';
import { themeStrings } from '../../src/theme/strings/index.ts';
import { buildFolder, textOf } from '../support/site.ts';
import { translatedSite } from './support.ts';

const guides = {
  'content/index.md': "import Note from './_note.md';\n\n# Home\n\n<Note />\n",
  'content/_note.md': 'A note.',
  'content/_unused.md': 'Not shown.',
  'content/albums.md': '# Albums\n\nSleeve notes.\n',
  'content/draft.md': '---\ndraft: true\n---\n# Soon',
};

test('status lists missing and orphaned guides, and the partials in use', async () => {
  const site = translatedSite({ ...guides, 'locales/ja/content/gone.md': '# 昔' });
  const { stdout, code } = await site.run('status');
  expect(code).toBe(0);
  expect(Array.from(stdout.matchAll(/^(\w+) .*content\/(.*)$/gm), (match) => `${match[1]} ${match[2]}`)).toEqual([
    'missing _note.md',
    'missing albums.md',
    'missing index.md',
    'orphaned gone.md',
  ]);
});

test('a guide records its source, goes stale with it, and is current once accepted', async () => {
  const file = 'locales/ja/content/albums.md';
  const site = translatedSite({ ...guides, [file]: '---\r\ntitle: アルバム # short\r\n---\r\n解説。\r\n' });
  const staleness = async () => (await site.run('status')).stdout.includes('stale    ');
  const hasNotice = async () =>
    (await buildFolder(site.root)).page('/ja/albums').split('<main')[1].includes('href="/albums');
  await site.run('sync');
  expect(site.read(file)).toMatch(/^---\r\ntitle: アルバム # short\r\nsource_hash: '\w+'\r\n---\r\n解説。\r\n$/);
  site.write('content/albums.md', `\ufeff${guides['content/albums.md'].replaceAll('\n', '\r\n')}`);
  expect([await staleness(), await hasNotice()]).toEqual([false, false]);

  site.edit('content/albums.md', 'Sleeve', 'Liner');
  await site.run('sync');
  expect([await staleness(), await hasNotice()]).toEqual([true, true]);
  expect(await site.run('sync', '--accept', 'locales/ja/content/albmus.md')).toMatchObject({ code: 1 });
  await site.run('sync', '--accept', 'locales/ja/content');
  expect([await staleness(), await hasNotice()]).toEqual([false, false]);
});

test('sync keeps front matter whole, however it is written', async () => {
  const heads = {
    a: '\n---\ntitle: 題\n---',
    b: '---\n{"title": "題"}\n---',
    c: '---yaml\ntitle: 題\n---',
    d: '---\n---\n# 題',
  };
  const site = translatedSite(
    Object.fromEntries(
      Object.entries(heads).flatMap(([name, head]) => [
        [`content/${name}.md`, 'Text.'],
        [`locales/ja/content/${name}.md`, `${head}\n本文`],
      ]),
    ),
  );
  await site.run('sync');
  site.write('content/b.md', 'New text.');
  await site.run('sync', '--accept');
  expect((await site.run('status')).stdout).toContain('0 stale');
  const built = await buildFolder(site.root);
  for (const name of Object.keys(heads)) expect(built.read(`ja/${name}.md`)).toBe('# 題\n\n本文\n');
});

test('a translation imports what its original does from outside the content folder', async () => {
  const text = "import Note from '../shared/note.md';\n\n<Note />";
  const site = translatedSite({ 'content/a.md': text, 'locales/ja/content/a.md': text, 'shared/note.md': 'Shared.' });
  expect((await buildFolder(site.root)).page('/ja/a')).toContain('<p>Shared.</p>');
});

test('a translation that is a draft is published nowhere, and counts as missing', async () => {
  const site = translatedSite({ ...guides, 'locales/ja/content/albums.md': '---\ndraft: true\n---\n# Unfinished' });
  const built = await buildFolder(site.root);
  expect(built.page('/ja/albums')).toContain('Sleeve notes.');
  expect(built.files().filter((file) => built.read(file).includes('Unfinished'))).toEqual([]);
  expect((await site.run('status')).stdout).toMatch(/missing .*albums\.md/);
});

test("ui.json translates the site's own text, and replaces the theme's", async () => {
  const site = translatedSite(
    { ...guides, 'sidebars.json': JSON.stringify({ docs: ['index', { Catalogue: ['albums'] }] }) },
    { title: 'Records', variables: { provider: 'Acme' }, footer: { copyright: 'By {{provider}}' } },
  );
  await site.run('sync');
  site.translateAll();
  const key = Object.keys(themeStrings('en')).find((name) => /untranslated/i.test(name));
  site.edit('locales/ja/ui.json', '{', `{"strings": {"${key}": "翻訳はまだです"},`);
  const text = textOf((await buildFolder(site.root)).page('/ja/albums'));
  for (const shown of ['「Records」', '「Catalogue」', '「By Acme」', '翻訳はまだです']) expect(text).toContain(shown);

  site.edit('sidebars.json', 'Catalogue', 'Library');
  await site.run('sync');
  expect(JSON.parse(site.read('locales/ja/ui.json')).labels).toMatchObject({ Catalogue: '「Catalogue」', Library: '' });
  expect((await site.run('status')).stdout).toMatch(/missing .*Library\norphaned .*Catalogue/);
});

test("a language that the theme lacks gets the theme's text to translate", async () => {
  const site = translatedSite(guides, { locales: ['en', 'fr'] });
  await site.run('sync');
  expect(JSON.parse(site.read('locales/fr/ui.json')).strings).toEqual(
    Object.fromEntries(Object.keys(themeStrings('en')).map((key) => [key, ''])),
  );
});
