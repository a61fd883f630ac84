import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildFolder, gatefold, listFiles, makeSite, textOf, writeFiles } from '../support/site.ts';

const spec = (title) =>
  `openapi: 3.1.0\ninfo: {title: ${title}, version: '1'}\ncomponents: {schemas: {Album: {$ref: album.yaml}}}`;
const picture = (word) => `<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2"><title>${word}</title></svg>`;

/** Every part of the site says `word`. */
const saying = (word) => ({
  'content/index.md': `import A from './_a.md';\nimport B from '@site/shared/_b.md';\n\n# Home\n\nGuide ${word}. [More](./albums.md)\n\n<A />\n\n<B />\n\n![](../pictures/sleeve.svg)\n\n::schema{spec=records name=Album}\n`,
  'content/albums.md': '# Albums\n\nAll of them.',
  'content/_a.md': `Partial ${word}.`,
  'shared/_b.md': `Shared ${word}.`,
  'pictures/sleeve.svg': picture(word),
  'sidebars.js': `export default { docs: ['index', { 'Shelf ${word}': ['albums'] }] };`,
  'specs/records.yaml': spec('Records'),
  'specs/other.yaml': spec('Others'),
  'specs/album.yaml': `properties: {barcode: {description: 'Field ${word} of {{provider}}'}}`,
  'locales/ja/content/albums.md': `# アルバム\n\n訳 ${word}.`,
  'locales/ja/ui.json': JSON.stringify({ labels: { [`Shelf ${word}`]: `棚 ${word}` } }),
  'locales/ja/specs/other.yaml': `a:\n  source: Field ${word} of {{provider}}\n  translation: 項目 ${word}`,
});
const config = { locales: ['en', 'ja'], variables: { provider: 'Acme' } };
const snapshot = (root, name) => gatefold(['snapshot', name, root]);

test('a snapshot keeps its guides, partials, images, sidebars, specs and translations', async () => {
  const root = makeSite(saying('old'), config);
  const frozen = await snapshot(root, '1.0');
  expect(frozen.code, frozen.output).toBe(0);
  expect(listFiles(join(root, 'versions/1.0/specs'))).toEqual(['other.json', 'records.json']);
  writeFiles(root, saying('new'));
  const site = await buildFolder(root);
  expect(site.code, site.output).toBe(0);

  for (const [route, word] of [
    ['', 'old'],
    ['/next', 'new'],
  ]) {
    for (const part of ['Guide', 'Partial', 'Shared', 'Shelf'])
      expect(textOf(site.page(route))).toContain(`${part} ${word}`);
    expect(textOf(site.page(route))).toContain(`Field ${word} of Acme`);
    expect(site.read(/src="([^"]*sleeve[^"]*)"/.exec(site.page(route))[1])).toBe(picture(word));
    expect(textOf(site.page(`/ja${route}`))).toContain(`項目 ${word}`);
    for (const part of ['棚', '訳']) expect(textOf(site.page(`/ja${route}/albums`))).toContain(`${part} ${word}`);
  }
});

test('the last snapshot is the latest version, whatever its name', async () => {
  const root = makeSite({ 'content/index.md': '# Home\n\nFirst.' });
  await snapshot(root, 'zeta');
  writeFiles(root, { 'content/index.md': '# Home\n\nSecond.' });
  await snapshot(root, 'alpha');
  expect(JSON.parse(readFileSync(join(root, 'versions/alpha/version.json'), 'utf8'))).toMatchObject({
    format: 2,
    order: 2,
  });
  const site = await buildFolder(root);
  expect([site.page(''), site.page('/zeta')].map((html) => /First|Second/.exec(textOf(html))[0])).toEqual([
    'Second',
    'First',
  ]);

  writeFiles(root, { 'versions/zeta/version.json': '{ "format": 3, "order": 1 }' });
  expect(await buildFolder(root)).toMatchObject({ code: 1, output: expect.stringContaining('Upgrade Gatefold') });
});

test('a bad name, a taken name and a site with errors leave everything as it was', async () => {
  const root = makeSite({ 'content/index.md': '# Home\n\n[Lost](/lost)' });
  expect(await snapshot(root, 'v1')).toMatchObject({ code: 1, stderr: expect.stringContaining('index.md:3') });
  for (const name of ['next', '../v1', 'a b', '.v1']) expect(await snapshot(root, name)).toMatchObject({ code: 2 });
  expect(existsSync(join(root, 'versions'))).toBe(false);

  writeFiles(root, { 'content/index.md': '# Home\n\nFirst.' });
  await snapshot(root, 'v1');
  const before = listFiles(root);
  expect(await snapshot(root, 'V1')).toMatchObject({ code: 1, stderr: expect.stringContaining('exists already') });
  expect(listFiles(root)).toEqual(before);
});

test('a snapshot that would clash with a page is taken back', async () => {
  const root = makeSite({ 'content/index.md': '# Home\n\nText.', 'content/next.md': '# What next\n\nText.' });
  expect(await snapshot(root, 'v1')).toMatchObject({ code: 1 });
  expect(existsSync(join(root, 'versions/v1'))).toBe(false);
});
