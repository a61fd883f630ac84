import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { limits } from '../../src/generator/limits.ts';
import { parse } from './support.ts';

const codes = async (text, options = {}) => (await parse(text, options)).diagnostics.map(({ code }) => code);

const nestings = {
  quotes: (n) => `${'> '.repeat(n)}a`,
  lists: (n) => Array.from({ length: n }, (_, level) => `${'  '.repeat(level)}- a`).join('\n'),
  admonitions: (n) => `${':::note\n'.repeat(n)}a\n${':::\n'.repeat(n)}`,
  details: (n) => `${'<details>\n'.repeat(n)}a\n${'</details>\n'.repeat(n)}`,
  elements: (n) => `${'<div>'.repeat(n)}a${'</div>'.repeat(n)}`,
};

describe.each([true, false])('with fastParser: %s', (fastParser) => {
  test.each(Object.keys(nestings))('%s nest up to the limit, and are refused past it', async (name) => {
    expect(await codes(nestings[name](limits.markdownDepth), { fastParser })).toEqual([]);
    expect(await codes(nestings[name](limits.markdownDepth + 1), { fastParser })).toEqual(['too-deep']);
  });

  test('emphasis nested without end is refused', async () => {
    expect(await codes(`${'*'.repeat(2000)}a${'*'.repeat(2000)}`, { fastParser })).toEqual(['too-deep']);
  });
});

test('a page past the size limit is refused', async () => {
  expect(await codes('a'.repeat(limits.guideBytes + 1))).toEqual(['too-large']);
});

function chain(length, uses) {
  const text = (n) => `import Part from './_${n}.md';\n\n${'<Part />\n'.repeat(uses)}`;
  const files = Object.fromEntries(
    Array.from({ length }, (_, n) => [`content/_${n}.md`, n + 1 < length ? text(n + 1) : 'End']),
  );
  return codes(text(0), { files });
}

test('partials nest up to the limit, and cannot multiply without end', async () => {
  expect(await chain(limits.partialDepth, 1)).toEqual([]);
  expect(await chain(limits.partialDepth + 1, 1)).toEqual(['too-deep']);
  expect(await chain(15, 10)).toEqual(['too-large']);
});

test('front matter that explodes or nests without end is an error', async () => {
  const aliases = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`).join('\n');
  expect(await codes(`---\na0: &a0 x\n${aliases}\n---`)).toEqual(['invalid-front-matter']);
  expect(await codes(`---\na: ${'['.repeat(50_000)}\n---`)).toEqual(['invalid-front-matter']);
});

test('no text makes the parser fail, or show its own markers', async () => {
  const pieces = [
    ...[
      '\n',
      '\n',
      '\n\n',
      '  ',
      '    ',
      '\t',
      '> ',
      '- ',
      '1. ',
      '# ',
      '```',
      '`',
      '*',
      '[',
      '](',
      ')',
      '|',
      '\\',
      '\0',
      '"',
      'a',
    ],
    ...[
      ':::',
      ':::tip',
      ':::tip[',
      ']',
      '::schema',
      '{/*',
      '*/}',
      '<!--',
      '-->',
      '{',
      '}',
      '---',
      'https://a.example',
      '。',
    ],
    ...[
      '<Tabs>',
      '</Tabs>',
      '<TabItem value="a">',
      '</TabItem>',
      '<details>',
      '</details>',
      '<div className="a">',
      '</div>',
    ],
    ...[
      '<token>',
      '<a href="',
      '>',
      '<pre>',
      '<script>',
      '<br>',
      "import A from './_a.md';",
      '<A />',
      '```mdx-code-block',
    ],
  ];
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom(...pieces), { maxLength: 25, size: 'max' }),
    async (all) => {
      const document = await parse(all.join(''), { files: { 'content/_a.md': '- a' } });
      expect(JSON.stringify(document)).not.toMatch(/gatefold[:=]|markdown-failed|too-deep|\\u0000/);
    },
  );
  await fc.assert(property, { seed: 8, numRuns: Number(process.env.RUNS ?? 1500) });
});
