import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildFolder, makeSite, repository } from '../support/site.ts';
import { bodyOf, faults, html, parse, twinOf } from './support.ts';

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
  expect(site.read('tempo.md')).toContain('A beat lasts $60 / b_1$ s.');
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

function typesIn(node) {
  return [node.name ? `${node.type} ${node.name}` : node.type, ...(node.children ?? []).flatMap(typesIn)];
}

test('a remark plugin sees the standard nodes', async () => {
  const root = {};
  const plugin = () => (tree) => {
    Object.assign(root, structuredClone(tree));
  };
  const text = ':::tip[T]{#a}\nB\n:::\n\n::limits\n\n<Tabs lazy values={[]}>\n<TabItem value="c">D</TabItem>\n</Tabs>';
  await parse(text, { remarkPlugins: [plugin] });
  expect(typesIn(root).filter((type) => type.includes(' '))).toEqual([
    'containerDirective tip',
    'leafDirective limits',
    'mdxJsxFlowElement Tabs',
    'mdxJsxTextElement TabItem',
  ]);
  expect(root.children[0]).toMatchObject({
    attributes: { id: 'a' },
    children: [{ data: { directiveLabel: true } }, {}],
  });
  expect(root.children[2].attributes).toMatchObject([
    { type: 'mdxJsxAttribute', name: 'lazy', value: null },
    { name: 'values', value: { type: 'mdxJsxAttributeValueExpression', value: '[]' } },
  ]);
});

test('admonitions, tabs and headings that a plugin makes are in every view', async () => {
  const attribute = (name, value) => ({ type: 'mdxJsxAttribute', name, value });
  const flow = (name, attributes, children) => ({ type: 'mdxJsxFlowElement', name, attributes, children });
  const plugin = () => (tree) => {
    const [quote, code] = tree.children;
    const values = { type: 'mdxJsxAttributeValueExpression', value: '[{ value: "a", label: "Alto" }]' };
    tree.children = [
      { type: 'mdxjsEsm', value: "import Tabs from '@theme/Tabs'" },
      { type: 'heading', depth: 2, children: [{ type: 'text', value: 'Made' }] },
      { type: 'containerDirective', name: 'warning', children: quote.children },
      flow('Tabs', [attribute('values', values)], [flow('TabItem', [attribute('value', 'a')], [code])]),
    ];
  };
  const document = await parse('> Loud\n\n```js\nplay\n```', { remarkPlugins: [plugin] });
  expect(bodyOf(document)).toBe(
    '<h2 id="made">Made</h2><warning><p>Loud</p></warning>' +
      '<tabs><tab Alto><pre><code class="language-js">play</code></pre></tab></tabs>',
  );
  expect(twinOf(document)).toBe('## Made\n\n> **Warning**\n>\n> Loud\n\n**Alto**\n\n```js\nplay\n```');
  expect(document.sections).toEqual([{ anchor: 'made', title: 'Made', text: 'Loud Alto play' }]);
});

test('what a plugin removes is in no view', async () => {
  const plugin = () => (tree) => void tree.children.shift();
  for (const plugins of [{ remarkPlugins: [plugin] }, { rehypePlugins: [plugin] }]) {
    const document = await parse(
      ':::note\n## Secret\n\n[secret](secret.md)\n\n::schema{name=secret}\n:::\n\nA',
      plugins,
    );
    expect(JSON.stringify(document)).not.toMatch(/secret/i);
  }
});
