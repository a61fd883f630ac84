import { expect, test } from 'vitest';
import { buildFolder, buildSite, gatefold, makeSite, writeFiles } from '../support/site.ts';

const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="1"/>`;

test('the files that video, source and srcset name are published under the base path', async () => {
  const site = await buildSite(
    {
      'content/a/page.mdx': `<video poster="./one.svg" controls>
  <source src={require('./clip.mp4').default} />
  <track src="/subtitles.vtt" />
</video>

<img src="one.svg" srcSet="one.svg 1x, ./two.svg 2x" alt="" />

<iframe src="https://video.example/a?b=1&c=2"></iframe>`,
      'content/a/one.svg': svg(1),
      'content/a/two.svg': svg(2),
      'content/a/clip.mp4': 'clip',
      'static/subtitles.vtt': 'WEBVTT',
    },
    { baseUrl: '/base/' },
    { args: ['--strict'] },
  );
  const page = site.page('/a/page');
  const media = page.slice(page.indexOf('<video'), page.indexOf('<iframe'));
  const files = [...media.matchAll(/\/base\/([^" ]+)/g)].map(([, path]) => site.read(path));
  expect(files).toEqual([svg(1), 'clip', 'WEBVTT', svg(1), svg(1), svg(2)]);
  expect(media).toMatch(/srcset="\S+ 1x, \S+ 2x"/);
  expect(page).toContain('<iframe src="https://video.example/a?b=1&amp;c=2"></iframe>');
});

test('a missing video, a path on one computer and a URL with no scheme are each named', async () => {
  const { code, output } = await buildSite({
    'content/index.md': '<video src="./gone.mp4"></video>\n\n![a](C:/Users/a.png)\n\n[b](www.music.example)',
  });
  expect(code).toBe(1);
  expect(output).toMatch(/index.md:1:1: error: The file ".\/gone.mp4"/);
  expect(output).toMatch(/index.md:3:1: error: .* is a path on one computer/);
  expect(output).toContain('Start it with "https://".');
});

test('paths through docs/ lead to content/, in a snapshot too', async () => {
  const root = makeSite({
    'content/index.md':
      "import Part from '@site/docs/_part.md';\n\n<Part />\n\n[1](@site/docs/b.md) [2](/docs/b.md) [3](../docs/b.md) ![](@site/docs/c.svg)",
    'content/_part.md': 'Old words',
    'content/b.md': 'B',
    'content/c.svg': svg(1),
  });
  expect((await gatefold(['snapshot', '1', root])).code).toBe(0);
  writeFiles(root, { 'content/_part.md': 'New words', 'content/c.svg': svg(2) });
  const site = await buildFolder(root, { args: ['--strict'] });
  expect(site.page('/')).toMatch(/Old words.*"\/b">1<.*"\/b">2<.*"\/b">3<.*width="1"/s);
  expect(site.page('/next')).toMatch(/New words.*"\/next\/b">1<.*"\/next\/b">2<.*"\/next\/b">3<.*width="2"/s);
});

test('a CommonJS sidebars.js works in a package of ES modules, and its faults have their lines', async () => {
  const { output } = await buildSite({
    'package.json': '{ "type": "module" }',
    'sidebars.js':
      "const sidebars = {\n  docs: [\n    { type: 'doc', id: 'a', translatable: false },\n    'gone',\n  ],\n};\nmodule.exports = sidebars;\n",
    'content/a.md': 'A',
  });
  expect(output.match(/[\w.]+:\d+: error/g)).toEqual(['sidebars.js:4: error']);
});

test('footnotes are labelled in the reader’s language', async () => {
  const site = await buildSite({ 'content/a.md': 'A[^1]\n\n[^1]: B' }, { locales: ['en', 'ja'] });
  expect(site.page('/a')).toContain('id="footnote-label">Footnotes<');
  expect(site.page('/ja/a')).toMatch(/id="footnote-label">脚注<.*aria-label="本文に戻る"/s);
});
