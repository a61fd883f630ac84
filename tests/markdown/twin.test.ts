import fc from 'fast-check';
import { createElement } from 'react';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { fence, parse, themeHtml, twin, twinOf } from './support.ts';

test('a twin has the URLs, variables, partials and embeds of its page, and none of its source-only parts', async () => {
  const text = `---
title: A
---
import Part from './_a.md';

# Title

<!-- secret -->

Plain _as_ typed: [a](<./a b.md> "T](x") [![b](b.png)](https://a.example) https://b.example

{{v}} [![b](b.png)][r] <a href='./c.md'>c</a> snake_case[^n]

- <Part />
- ::schema{name=A}

[r]: ./r.md
[^n]: A note.
`;
  expect(await twin(text, { files: { 'content/_a.md': '[d](d.md)\nmore\n' }, variables: { v: '*V*' } })).toBe(
    `Plain _as_ typed: [a](«./a%20b.md» "T](x") [![b](«b.png»)](https://a.example) https://b.example

\\*V\\* [![b](«b.png»)](«./r.md») [c](«./c.md») snake_case[^1]

- [d](«d.md»)
  more
- «schema»
  «end»

[^1]: A note.`,
  );
});

test.each([
  [':::note\nA\n\n- b\n:::', '> **Note**\n>\n> A\n>\n> - b'],
  ['1. A\n\n   :::tip[A `b`]\n   C\n   :::', '1. A\n\n   > **A `b`**\n   >\n   > C'],
  ['<Tabs>\n<TabItem value="a" label="A">b</TabItem>\n</Tabs>', '**A**\n\nb'],
  [
    fence('json title="a.json" schema=main/A showLineNumbers', '// highlight-next-line', '{}'),
    '**a.json**\n\n```json\n{}\n```',
  ],
  ['## A {#b}\n\n<TOCInline toc={toc} />', '## A'],
  ['<details>\n<summary>A</summary>\n\nB\n\n</details>', 'A\n\nB'],
  ['<table><caption>A</caption><tr><th>B</th></tr><tr><td>C|D</td></tr></table>', 'A\n\n| B |\n| - |\n| C\\|D |'],
  ['<div hidden>A</div>\n\n<style>b{}</style>\n\nC', 'C'],
  ['は**「青」**です{{v}}', 'は**「青」**です。'],
])('the twin of %j is plain Markdown', async (text, expected) => {
  expect(await twin(text, { variables: { v: '。' } })).toBe(expected);
});

// Each word of a random page is unique, so a word that is lost, repeated or leaked shows.
const word = fc.constant('WORD');
const inline = fc.oneof(
  word,
  fc.constantFrom(
    ...['**WORD**', '*WORD* `WORD`', '~~WORD~~', '[WORD](./a.md)', '[WORD][ref]', '<kbd>WORD</kbd>', '{"WORD"}'],
    ...['List<WORD>', 'WORD~WORD WORD~WORD', '\\*WORD\\* &amp; \\[WORD\\]', '{{WORD}}', '<Badge text="WORD" />'],
    ...['WORD {/* SECRET */}', 'WORD <!-- SECRET -->', 'WORD <Staff>SECRET</Staff>', 'WORD {run("SECRET")}'],
  ),
);
const line = fc.array(inline, { minLength: 1, maxLength: 3 }).map((parts) => `WORD ${parts.join(' ')}`);
const { blocks } = fc.letrec((tie) => ({
  blocks: fc.array(tie('block'), { minLength: 1, maxLength: 3 }).map((all) => all.join('\n\n')),
  block: fc.oneof(
    { maxDepth: 3, depthSize: 'small' },
    line,
    line.map((text) => `## ${text}`),
    line.map((text) => `| WORD | WORD |\n| - | - |\n| ${text} | WORD |`),
    fc.constantFrom(
      fence('js', 'WORD'),
      fence('js title="WORD" tab="WORD"', '// highlight-next-line', 'WORD'),
      '<Part />',
    ),
    tie('blocks').map((inner) => inner.replace(/^/gm, '> ')),
    tie('blocks').map((inner) => `- WORD\n\n${inner.replace(/^/gm, '  ')}`),
    ...[
      [':::tip[WORD *WORD*]', ':::'],
      ['<Tabs>\n<TabItem value="WORD">', '</TabItem>\n</Tabs>'],
      ['<details>\n<summary>WORD</summary>', '</details>'],
      ['<div className="a">', '</div>'],
      ['<Plan name="WORD">', '</Plan>'],
    ].map(([start, end]) => tie('blocks').map((inner) => `${start}\n\n${inner}\n\n${end}`)),
    tie('blocks').map((inner) => `<Staff>\n\n${inner.replaceAll('WORD', 'SECRET')}\n\n</Staff>`),
  ),
}));

const components = {
  Staff: () => null,
  Badge: ({ text }) => createElement('span', { title: 'Badge' }, text),
  Plan: ({ name, children }) => createElement('section', null, createElement('h3', null, name), children),
};
const markdown = unified().use(remarkParse).use(remarkGfm);
const textOfTree = (node) =>
  node.type === 'html' ? '' : (node.value ?? node.children?.map(textOfTree).join(' ') ?? '');
const wordsIn = (text) => (text.match(/w\d+x/g) ?? []).sort();

async function checkViews(page, options) {
  let count = 0;
  const text = `import Part from './_a.md';\n\n${page}\n\n[ref]: ./b.md`.replace(/WORD/g, () => `w${count++}x`);
  const files = { 'content/_a.md': 'w9999x' };
  const document = await parse(text, { file: 'content/a.mdx', files, components, ...options });
  const shown = wordsIn(themeHtml(document.body.nodes, document.outline.references).replace(/<[^>]*>/g, ' '));
  expect(new Set(shown.filter((found) => found !== 'w9999x')).size).toBe(count);
  expect(wordsIn(textOfTree(markdown.parse(twinOf(document))))).toEqual(shown);
  expect(wordsIn(document.sections.map(({ title, text: words }) => `${title} ${words}`).join(' '))).toEqual(shown);
  expect(JSON.stringify({ ...document, diagnostics: [] })).not.toMatch(/secret/i);
  expect(twinOf(document)).not.toMatch(/:::|<[A-Z]|title=|highlight-/);
}

test('a page, its twin and its search text hold the same words', async () => {
  const numRuns = Number(process.env.RUNS ?? 150);
  // With a plugin, no block of the twin is copied from the source.
  const options = fc.constantFrom({}, { rehypePlugins: [() => () => {}] });
  await fc.assert(fc.asyncProperty(blocks, options, checkViews), { seed: 15, numRuns });
});
