import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildFolder, makeSite, repository } from '../support/site.ts';
import { faults, html, parse } from './support.ts';

test('remark-math and rehype-katex work through the config', async () => {
  const root = makeSite({
    'site.config.ts': `import rehypeKatex from 'rehype-katex';
import remarkMath from 'remark-math';
export default { remarkPlugins: [remarkMath], rehypePlugins: [[rehypeKatex, { strict: false }]] };`,
    'content/tempo.md': '# Tempo\n\nA beat lasts $60 / b_1$ s.\n\n:::tip\n$$\n\\frac{a}{b}\n$$\n:::\n',
  });
  symlinkSync(join(repository, 'node_modules'), join(root, 'node_modules'), 'junction');
  const site = await buildFolder(root);
  expect(site.code, site.output).toBe(0);
  expect(site.page('tempo')).toContain('<span class="katex">');
  expect(site.page('tempo')).toMatch(/katex-display.*<mfrac>/s);
});

test('a plugin that throws gives an error on the page', async () => {
  const failing = () => async () => {
    throw new Error('No tempo');
  };
  const { diagnostics } = await parse('Text', { rehypePlugins: [failing] });
  expect(diagnostics).toMatchObject([{ code: 'plugin-failed', severity: 'error', file: 'content/page.md' }]);
  expect(diagnostics[0].message).toContain('No tempo');
  expect(await faults('Text', { remarkPlugins: [{}] })).toEqual(['error plugin-failed content/page.md:undefined']);
});

test('links and HTML that a plugin adds or changes are checked like any other', async () => {
  const plugin = () => (tree) => {
    tree.children[0].children[0].url = './changed.md';
    tree.children.push({ type: 'html', value: '<a href="./added.md">b</a>' });
  };
  const { outline } = await parse('[a](./typed.md)', { remarkPlugins: [plugin] });
  expect(outline.references.map(({ url }) => url)).toEqual(['./changed.md', './added.md']);
});

test('a rehype plugin sees heading ids, and can change them', async () => {
  const plugin = () => (tree) => {
    tree.children[0].properties.id += '-b';
  };
  expect(await html('## Side', { rehypePlugins: [plugin] })).toBe('<h2 id="side-b">Side</h2>');
});

test("a plugin's message is a warning at the author's line", async () => {
  const plugin = () => (tree, file) => void file.message('Too loud', tree.children.at(-1));
  const text = '---\ntitle: A\n---\n:::tip Title\nText\n:::\n\nLast';
  expect(await faults(text, { remarkPlugins: [plugin] })).toEqual(['warning plugin-message content/page.md:8']);
});
