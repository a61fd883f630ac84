import { expect, test } from 'vitest';
import { hrefOf } from '../support/html.ts';
import { buildFolder, buildSite, gatefold, makeSite, textOf, writeFiles } from '../support/site.ts';

test('a tag takes its words and its URL from tags.yml or its page, in snapshots too, and its usual URL leads there', async () => {
  const root = makeSite(
    {
      'content/index.md': '---\ntags: [rel, { label: Set up, permalink: /start }]\n---\n# Home',
      'content/tags.yml':
        '\uFEFFrel:\r\n  label: Releases\r\n  permalink: /news/all/\r\n  description: What is new.\r\n',
      'locales/ja/content/tags.yml': 'rel: { label: リリース, permalink: /other }',
    },
    { locales: ['en', 'ja'] },
  );
  expect((await gatefold(['snapshot', '1.0', root])).code).toBe(0);
  const site = await buildFolder(root);
  expect(site.code, site.output).toBe(0);
  for (const version of ['', '/next']) {
    expect(hrefOf(site.page(version), 'Releases')).toBe(`${version}/tags/news/all`);
    expect(hrefOf(site.page(version), 'Set up')).toBe(`${version}/tags/start`);
    expect(hrefOf(site.page(`ja${version}`), 'リリース')).toBe(`/ja${version}/tags/news/all`);
    expect(textOf(site.page(`${version}/tags/news/all`))).toMatch(/Releases.*What is new\..*Home/);
    expect(site.page(`${version}/tags/rel`)).toContain(`url=${version}/tags/news/all`);
    expect(site.page(`${version}/tags/set-up`)).toContain(`url=${version}/tags/start`);
  }
  writeFiles(root, { 'content/tags.yml': 'rel: { label: News, permalink: /news/all, description: Fresh. }' });
  const again = await buildFolder(root);
  expect(hrefOf(again.page('next'), 'News')).toBe('/next/tags/news/all');
  expect(textOf(again.page('next/tags/news/all'))).toContain('Fresh.');
  expect(hrefOf(again.page(''), 'Releases')).toBe('/tags/news/all');
});

test('a tags.yml that holds something else only warns', async () => {
  const site = await buildSite({ 'content/index.md': '---\ntags: [a]\n---\n# Home', 'content/tags.yml': '- a\n- b' });
  expect([site.code, site.output]).toEqual([0, expect.stringMatching(/tags\.yml.*warning/)]);
  expect(site.has('tags/a/index.html')).toBe(true);
});
