import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diagnosticsOf, page, png, specWith, summarise } from '../support/fixtures.ts';
import { hrefOf, localUrls, mainOf } from '../support/html.ts';
import { buildFolder, buildSite, makeSite, textOf, writeFiles } from '../support/site.ts';

const strict = { args: ['--strict'] };
const imageOf = (html) => /<img [^>]*>/.exec(mainOf(html))[0];
const sourceOf = (html) => /src="([^"]*)"/.exec(imageOf(html))[1];

test('links to files with spaces and other scripts in their names lead to their pages', async () => {
  const site = await buildSite(
    {
      'content/box sets.md': 'Text.',
      'content/楽曲.md': 'Text.',
      [`content/${'ジャズ'.normalize('NFD')}.md`]: 'Text.',
      'content/front cover.png': png,
      'content/index.md':
        '[a](<./box sets.md>) [b](./box%20sets.md) [c](./楽曲.md) ![d](<./front cover.png>) [e][r] [f](ジャズ.md)\n\n[r]: ./楽曲.md',
    },
    {},
    strict,
  );
  const html = site.page('/');
  const hrefs = ['a', 'b', 'c', 'e', 'f'].map((text) => hrefOf(html, text));
  expect(hrefs).toEqual(['/box sets', '/box sets', '/楽曲', '/楽曲', '/ジャズ'].map(encodeURI));
  for (const href of hrefs) expect(site.has(`${decodeURI(href)}/index.html`)).toBe(true);
  expect(sourceOf(html)).toMatch(/^\/assets\/files\/front-cover-\w{10}\.png$/);
  expect(site.has(sourceOf(html))).toBe(true);
  expect(imageOf(html)).toContain('width="3" height="2"');
});

test('each form of path is looked up where Docusaurus looks', async () => {
  const links = {
    '../top.md': '/base/top',
    'top.md': '/base/top',
    '/top.md': '/base/top',
    '@site/content/top.md': '/base/top',
    '/top': '/base/top',
    '/base/top': '/base/top',
    '/top.html': '/base/top',
    '../top': '/base/top',
    '/files/terms.pdf': '/base/files/terms.pdf',
    '/llms.txt': '/base/llms.txt',
    'pathname:///elsewhere': '/base/elsewhere',
    'mailto:docs@music.example': 'mailto:docs@music.example',
  };
  const text = Object.keys(links)
    .map((url, index) => `[link${index}](${url})`)
    .join('\n');
  const site = await buildSite(
    { 'content/top.md': 'Text.', 'content/deep/page.md': text, 'static/files/terms.pdf': 'pdf' },
    { baseUrl: '/base/' },
    strict,
  );
  expect(Object.keys(links).map((_, index) => hrefOf(site.page('/deep/page'), `link${index}`))).toEqual(
    Object.values(links),
  );
});

test('all faults are listed at once, each with its line and a likely correction', async () => {
  const root = makeSite({
    'content/albums.md': '## Side A\n\nText.',
    'content/sleeve.png': png,
    'content/index.md': '[a](/albmus)\n\n[b](albums.md#side-b)\n\n[c](./album.md)\n\n![d](./sleve.png)',
    'specs/api.yaml': specWith('{ type: string }', "'See [the guide](/guide).'"),
    'site.config.ts': `export default {
      navbar: { items: [{ label: 'Lost', to: '/lost' }] },
      footer: { links: [{ items: [
        { label: 'Gone', to: '/gone' }] }] },
    };`,
  });
  const diagnostics = await diagnosticsOf(root);
  expect(summarise(diagnostics)).toEqual([
    'error broken-link content/index.md:1',
    'warning broken-anchor content/index.md:3',
    'warning broken-markdown-link content/index.md:5',
    'error missing-image content/index.md:7',
    'error broken-link site.config.ts:2',
    'error broken-link site.config.ts:4',
    'error broken-link specs/api.yaml:7',
  ]);
  expect(diagnostics.slice(0, 4).map(({ remedy }) => remedy)).toEqual(
    ['/albums', '#side-a', './albums.md', 'sleeve.png'].map((name) => `Did you mean "${name}"?`),
  );
  expect(diagnostics.at(-1).remedy).toContain('linkBase');
});

test('a missing .md file only warns and is shown as text, unless the build is strict', async () => {
  const root = makeSite({
    'content/index.md': 'See [the plan](./plan.md) and [soon](./soon.md).',
    'content/soon.md': page('draft: true'),
  });
  const site = await buildFolder(root);
  expect(site.code).toBe(0);
  expect(mainOf(site.page('/'))).toContain('See the plan and soon.');
  expect((await buildFolder(root, strict)).code).toBe(1);
});

test('the policy settings change what fails', async () => {
  const root = makeSite(
    { 'content/index.md': '[a](/x) [b](#y) [c](z.md)' },
    { onBrokenLinks: 'warn', onBrokenAnchors: 'throw', onBrokenMarkdownLinks: 'ignore' },
  );
  expect(summarise(await diagnosticsOf(root))).toEqual([
    'warning broken-link content/index.md:1',
    'error broken-anchor content/index.md:1',
  ]);
});

test('dead links are found behind a folder link, and on a page that nothing links to', async () => {
  const root = makeSite({
    'content/index.md': '[artists](/artists)',
    'content/artists/index.md': '[bands](bands)',
    'content/artists/bands.md': '[tapes](/lost-tapes/)',
    'content/orphan.md': page('unlisted: true', '[dead](/dead)'),
  });
  expect(summarise(await diagnosticsOf(root))).toEqual([
    'error broken-link content/artists/bands.md:1',
    'error broken-link content/orphan.md:5',
  ]);
  writeFiles(root, { 'content/artists/bands.md': 'Text.', 'content/orphan.md': 'Text.' });
  expect((await buildFolder(root, strict)).code).toBe(0);
});

test('an anchor is checked whichever page comes first, on every run', async () => {
  const root = makeSite({
    'content/index.md': '[albums](albums) [a](a)',
    'content/a.md': '[b](b)',
    'content/b.md': '[x](albums#no-such-side) [y](albums#liner)',
    'content/albums.md': '<a name="liner"></a>Notes.',
  });
  for (const _ of ['cold', 'warm']) {
    const site = await buildFolder(root);
    expect(site.code).toBe(0);
    expect(site.output.match(/: warning: .*/g)).toEqual([expect.stringContaining('#no-such-side')]);
    expect(site.output).toContain('b.md:1');
  }
});

test('letter case counts on every system, and the real spelling is named', async () => {
  const root = makeSite({
    'content/discography.md': 'Text.',
    'content/Sleeve.PNG': png,
    'content/index.md': '[d](./Discography.md)\n![s](./sleeve.png)',
  });
  const [link, image] = await diagnosticsOf(root);
  expect([link.severity, image.severity]).toEqual(['warning', 'error']);
  expect(link.remedy).toContain('"discography.md"');
  expect(image.remedy).toContain('"Sleeve.PNG"');
});

test('a partly translated site keeps its links and images in each locale', async () => {
  const site = await buildSite(
    {
      'content/start.md': '## First steps\n\n[albums](./albums.md)',
      'content/albums.md': '[start](./start.md#first-steps) ![sleeve](./sleeve.png)',
      'content/sleeve.png': png,
      'locales/ja/content/start.md': '## はじめに\n\n[アルバム](./albums.md)',
    },
    { locales: ['en', 'ja', 'ko'] },
    strict,
  );
  expect(hrefOf(site.page('/ja/start'), 'アルバム')).toBe('/ja/albums');
  expect(hrefOf(mainOf(site.page('/ja/albums')), 'start')).toBe(encodeURI('/ja/start#はじめに'));
  expect(hrefOf(mainOf(site.page('/ko/albums')), 'start')).toBe('/ko/start#first-steps');
  expect(site.page('/ja/albums')).toMatch(/<html[^>]* lang="ja"/);
  expect(site.page('/ko/albums').match(/<link rel="alternate" hreflang/g)).toHaveLength(4);
  for (const url of ['/ja/start', '/ja/albums', '/ko/albums'].flatMap((route) => localUrls(site.page(route)))) {
    const path = decodeURI(url.split('#')[0]);
    expect(site.has(path), path).toBe(true);
  }
});

test('nothing from outside the site, and no hidden file, reaches the output', async () => {
  const parent = makeSite({
    'secret.png': png,
    'secret.txt': 'secret',
    'site/.secrets/key.txt': 'secret',
    'site/static/keep.txt': '',
    'site/content/index.md':
      '![a](../../secret.png)\n![b](@site/../secret.png)\n![c](./link.png)\n[d](../../secret.txt)\n[e](../.secrets/key.txt)',
  });
  symlinkSync(join(parent, 'secret.png'), join(parent, 'site/content/link.png'));
  symlinkSync(join(parent, 'secret.txt'), join(parent, 'site/static/leak.txt'));
  const diagnostics = await diagnosticsOf(join(parent, 'site'));
  expect(diagnostics.filter(({ file }) => file === 'content/index.md').map(({ line }) => line)).toEqual([
    1, 2, 3, 4, 5,
  ]);
  expect(diagnostics.find(({ file }) => file === 'static/leak.txt').message).toContain('outside the site');
});

test('a symlink loop gets a clear error', async () => {
  const root = makeSite({ 'content/a/page.md': 'Text.' });
  symlinkSync(join(root, 'content'), join(root, 'content/a/up'));
  symlinkSync('self.md', join(root, 'content/self.md'));
  expect(summarise(await diagnosticsOf(root))).toEqual([
    'error symlink-loop content/a/up',
    'error unreadable-file content/self.md',
  ]);
});

test('a script URL is shown as text', async () => {
  const site = await buildSite({
    'content/index.md': '[run](javascript:alert(1)) <a href=" JavaScript:alert(2)">again</a>',
  });
  expect(mainOf(site.page('/'))).not.toContain('alert');
  expect(textOf(site.page('/'))).toContain('run again');
});
