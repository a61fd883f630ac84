import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildFolder, buildSite, gatefold, listFiles, makeSite, textOf, writeFiles } from '../support/site.ts';

const saying = (word) => ({
  'content/index.md': `# Home\n\nGuides ${word}. [Install](../kits/sdk/install.md#steps)`,
  'content/install.md': `# Install\n\nAccount ${word}.`,
  'content/_legal.md': `Legal ${word}.`,
  'kits/sdk/install.md': `import Legal from '../../content/_legal.md';\n\n# Install\n\n## Steps\n\nLibrary ${word}. [Account](../../content/install.md) [Usage](/sdk/usage) [Call](api:records/list)\n\n<Legal />\n\n::forms{spec=records api=Album feed=Album}`,
  'kits/sdk/usage.md': '---\ntags: [calls]\n---\n# Usage\n\nText.',
  'locales/ja/sdk/install.md': `import Legal from '../../content/_legal.md';\n\n# 導入\n\n## 手順\n\n訳 ${word}.\n\n<Legal />`,
  'community/index.md': '# Community\n\nForum words. [SDK](@site/kits/sdk/usage.md)',
  'specs/records.yaml': `openapi: 3.1.0\ninfo: {title: Records, version: '1'}\npaths: {/a: {get: {operationId: list, responses: {'200': {description: Found}}}}}\ncomponents: {schemas: {Album: {properties: {${word}_field: {type: string}}}}}`,
  'sidebars.json': JSON.stringify({ docs: ['index', 'install'] }),
  'sdk-sidebars.json': JSON.stringify({ docs: [{ [`Basics ${word}`]: ['install', 'usage'] }] }),
});
const config = {
  url: 'https://example.com',
  locales: ['en', 'ja'],
  routeBasePath: 'docs',
  docs: [
    { id: 'sdk', path: 'kits/sdk', sidebarPath: './sdk-sidebars.json', editUrl: 'https://git.example/sdk' },
    { id: 'community' },
  ],
  navbar: {
    items: [
      { type: 'docSidebar', sidebarId: 'docs', label: 'Guides' },
      { type: 'docSidebar', sidebarId: 'docs', docsPluginId: 'sdk', label: 'Kit' },
      { type: 'doc', docId: 'index', docsPluginId: 'community', label: 'People' },
      { type: 'docsVersionDropdown', docsPluginId: 'sdk' },
    ],
  },
};

const root = makeSite(saying('old'), config);
const made = await gatefold(['snapshot', '3.1', root, '--docs', 'sdk']);
writeFiles(root, saying('new'));
const site = await buildFolder(root, { args: ['--strict'] });
const linkOf = (route, label) => new RegExp(`<a [^>]*>${label}<`).exec(site.page(route))[0];
const indexOf = (folder) =>
  site
    .files()
    .filter((file) => file.startsWith(folder) && !file.slice(folder.length).includes('/'))
    .map(site.read)
    .join('');

test('each set has its own route, sidebars, tags, translations and versions', () => {
  expect(made.code, made.output).toBe(0);
  expect(site.code, site.output).toBe(0);
  for (const [base, word] of [
    ['/sdk', 'old'],
    ['/sdk/next', 'new'],
  ]) {
    for (const part of [`Library ${word}`, `Legal ${word}`, `Basics ${word}`, `${word}_field`])
      expect(textOf(site.page(`${base}/install`))).toContain(part);
    for (const part of [`訳 ${word}`, `Legal ${word}`]) expect(textOf(site.page(`/ja${base}/install`))).toContain(part);
    expect(site.has(`${base}/tags/calls/index.html`)).toBe(true);
    expect(site.read(`${base}/schemas/records/Album.schema.json`)).toContain(`${word}_field`);
  }
  expect(textOf(site.page('/docs/install'))).toContain('Account new');
  expect(site.has('docs/next')).toBe(false);
  expect(site.page('/sdk/next/usage')).toContain('https://git.example/sdk/kits/sdk/usage.md');
  expect(listFiles(join(root, 'versions/sdk@3.1/content'))).toEqual(['install.md', 'usage.md']);
});

test('a link stays in its own version, and leads to the latest of another set', () => {
  expect(linkOf('/docs', 'Install(?=</a></p>)')).toContain('href="/sdk/install#steps"');
  expect(site.page('/ja/docs')).toContain(`href="/ja/sdk/install#${encodeURI('手順')}"`);
  expect(linkOf('/community', 'SDK')).toContain('href="/sdk/usage"');
  for (const base of ['/sdk', '/sdk/next']) {
    expect(linkOf(`${base}/install`, 'Account')).toContain('href="/docs/install"');
    expect(site.page(`${base}/install`)).toContain(`</a> <a href="${base}/usage">Usage`);
    expect(linkOf(`${base}/install`, 'Call')).toContain('href="/api/records#');
  }
});

test('the navbar marks the set that is being read, and has its versions alone', () => {
  const current = (route) =>
    ['Guides', 'Kit', 'People'].filter((label) => linkOf(route, label).includes('aria-current'));
  expect(['/docs/install', '/sdk/usage', '/community'].map(current)).toEqual([['Guides'], ['Kit'], ['People']]);
  expect(linkOf('/sdk/next/usage', 'Kit')).toContain('href="/sdk/next/install"');
  expect(linkOf('/docs', 'Kit')).toMatch(/href="\/sdk\/install".*data-set="sdk"/);
  expect(site.page('/sdk/usage').match(/class="menu version-menu/g)).toHaveLength(1);
  expect(site.page('/docs')).not.toContain('version-menu');
});

test('search, llms.txt and the sitemap cover the latest of every set', () => {
  for (const text of [indexOf('search-index/'), site.read('llms-full.txt')]) {
    for (const part of ['Account new', 'Library old', 'Forum words']) expect(text).toContain(part);
    expect(text).not.toContain('Library new');
  }
  const next = indexOf('search-index/sdk/next/');
  for (const part of ['Account new', 'Library new', 'Forum words']) expect(next).toContain(part);
  expect(next).not.toContain('Library old');
  expect(site.read('llms.txt').match(/^## .*/gm)).toEqual(expect.arrayContaining(['## Guides', '## Kit', '## People']));
  expect(site.read('sitemap.xml')).toContain('/ja/sdk/install<');
  expect(site.read('sitemap.xml')).not.toContain('/next');
  expect(site.read('sdk/install.md')).toContain('> Version: 3.1');
});

test("the i18n commands take in every set's guides and labels", async () => {
  expect(await gatefold(['i18n', 'sync', root])).toMatchObject({ code: 0 });
  expect(readFileSync(join(root, 'locales/ja/sdk/install.md'), 'utf8')).toContain('source_hash');
  expect(readFileSync(join(root, 'locales/ja/ui.json'), 'utf8')).toContain('Basics new');
  writeFiles(root, { 'kits/sdk/install.md': saying('newer')['kits/sdk/install.md'] });
  const { stdout } = await gatefold(['i18n', 'status', root]);
  expect(stdout).toMatch(/^stale .*locales\/ja\/sdk\/install.md/m);
  expect(stdout).toMatch(/^missing .*locales\/ja\/community\/index.md/m);
  expect(stdout).toMatch(/^missing .*locales\/ja\/content\/install.md/m);
  expect(await gatefold(['i18n', 'export', root, '--out', join(root, 'xliff')])).toMatchObject({ code: 0 });
  expect(readFileSync(join(root, 'xliff/ja.xlf'), 'utf8')).toContain('Forum words');
});

test('with no navbar, each set gets an item, and a site needs no default set', async () => {
  const built = await buildSite(
    { 'sdk/a.md': '# A\n\nText.', 'userGuide/b.md': '# B\n\nText.' },
    { docs: [{ id: 'sdk' }, { id: 'userGuide', routeBasePath: 'users' }] },
  );
  expect(built.code, built.output).toBe(0);
  expect(built.page('/sdk/a')).toMatch(/href="\/sdk\/a"[^>]*>SDK<.*href="\/users\/b"[^>]*>User guide</s);
  expect(built.page('')).toContain('url=/sdk/a');
});

test.each([
  [{ docs: [{ id: 'sdk' }, { id: 'SDK', path: 'x' }] }, /Two sets of guides have the id "SDK"/],
  [{ docs: [{ id: 'specs' }] }, /must not be default/],
  [{ docs: [{ id: 'sdk', path: 'content' }] }, /no folder of their own/],
  [{ docs: [{ id: 'sdk', path: 'skd' }] }, /"skd" does not exist/],
  [{ docs: [{ id: 'sdk', routeBasePath: '/' }] }, /both at \/a/],
  [
    { docs: [{ id: 'sdk' }], navbar: { items: [{ type: 'doc', docId: 'a', docsPluginId: 'sdx', label: 'A' }] } },
    /Did you mean "sdk"/,
  ],
])('%j is refused with the cause', async (settings, message) => {
  const built = await buildSite({ 'content/a.md': '# A\n\nText.', 'sdk/a.md': '# A\n\nText.' }, settings);
  expect(built).toMatchObject({ code: 1, output: expect.stringMatching(message) });
});

test('a snapshot of a set that the site lacks is refused', async () => {
  const refused = await gatefold(['snapshot', '1', root, '--docs', 'sdx']);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('Did you mean "sdk"') });
});
