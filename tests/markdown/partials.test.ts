import { expect, test } from 'vitest';
import { buildSite } from '../support/site.ts';
import { bodyOf, faults, html, parse } from './support.ts';

const use = (path, tag = '<Part />') => `import Part from '${path}';\n\n${tag}`;

test('a partial is shown in place, with its own links and without its front matter', async () => {
  const files = { 'content/parts/_a.md': '---\ntitle: No\n---\n## Side\n\n[a][r]\n\n[r]: ./inner.md' };
  const document = await parse(`${use('./parts/_a.md')}\n\n## Side\n\n[b][r]\n\n[r]: ./outer.md`, { files });
  expect(bodyOf(document)).toBe(
    '<h2 id="side">Side</h2><p><a href="./inner.md">a</a></p><h2 id="side-1">Side</h2><p><a href="./outer.md">b</a></p>',
  );
  expect(document.outline.references.map(({ file, line }) => `${file}:${line}`)).toEqual([
    'content/parts/_a.md:8',
    'content/page.md:9',
  ]);
  expect(document.outline.frontMatter).toEqual({});
});

test('a partial takes props and children, and may stand in a sentence', async () => {
  const files = { 'shared/_a.mdx': 'Hello {props.name}\n\n{props.children}\n\nBye', 'content/_b.md': '*v2*' };
  expect(await html(use('@site/shared/_a.mdx', '<Part name="*A*">\nb\n</Part>'), { files })).toBe(
    '<p>Hello *A*</p><p>b</p><p>Bye</p>',
  );
  expect(await html(use('./_b.md', 'Use <Part /> now.'), { files })).toBe('<p>Use <em>v2</em> now.</p>');
});

test("a partial's footnotes are its own", async () => {
  const files = { 'content/_a.md': 'a[^1]\n\n[^1]: Inner' };
  expect(await html(`${use('./_a.md')}\n\nb[^1]\n\n[^1]: Outer`, { files })).toMatch(/Inner.*Outer/s);
});

test('a missing partial, and one that includes itself, are errors', async () => {
  expect(await faults(use('./_a.md'))).toEqual(['error missing-partial content/page.md:3']);
  const files = { 'content/_a.md': use('./_b.md'), 'content/_b.md': use('./_a.md') };
  const { diagnostics } = await parse(use('./_a.md'), { files });
  expect(diagnostics).toMatchObject([{ code: 'partial-cycle', file: 'content/_b.md', line: 3 }]);
  expect(diagnostics[0].message).toContain('content/_a.md → content/_b.md → content/_a.md');
});

test('a partial never comes from outside the site', async () => {
  const site = await buildSite({ 'content/a.md': use('../../_outside.md') });
  expect(site.code).toBe(1);
  expect(site.output).toMatch(/a\.md:3.*outside the site/s);
});
