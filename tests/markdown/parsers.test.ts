import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from './support.ts';

const words = ['album', 'side A', '3:45', 'repo:read', 'snake_case', '{id}', '50%', '&amp;', ':tada:', '😀', 'é'];
const cjk = ['新作は', 'です', '「青い夜」', '。', '、', '（注）', '앨범', '(LP)', '을', '𠮷', 'ー'];
const signs = ['*', '**', '***', '_', '__', '~~', '`', '[', ']', '!', '\\*', '"', '.', ' ', ' ', ' ', '\n'];
const links = [
  '[a](./b.md)',
  '![c](d.png "e")',
  '[f][r]',
  '[^n]',
  '<https://a.example>',
  ' https://a.example/x ',
  ' ssh://git@a.example/x ',
  '（https://a.example/y）',
];
const tags = ['<kbd>K</kbd>', '<token>', '<br>', 'List<Track>', '<Badge n={1}>b</Badge>', '<!-- c -->', '{/* c */}'];

const piece = fc.constantFrom(...words, ...cjk, ...signs, ...links, ...tags);
const inline = fc.array(piece, { minLength: 1, maxLength: 10 }).map((pieces) => pieces.join(''));
const line = inline.map((text) => text.replaceAll('\n', ' '));
const indent = (text, prefix) => text.replaceAll('\n', `\n${prefix}`);

const { blocks } = fc.letrec((tie) => {
  const inner = tie('blocks');
  const leaf = fc.oneof(
    inline.map((text) => `Text ${text.replaceAll('\n', '\nand ')}`),
    line.map((text) => `## ${text}`),
    line.map((text) => `\`\`\`js {1} title="a"\n${text}\n\`\`\``),
    line.map((text) => `| a | b |\n| :- | -: |\n| ${text} | \`x \\| y\` |`),
    line.map((text) => `[^n]: ${text}`),
    line.map((text) => `<div align="center">\n${text}\n</div>`),
    fc.constantFrom('---', '[r]: ./r.md', '::schema{spec=a name=B}', '    indented', '- [x] done'),
  );
  const block = fc.oneof(
    { maxDepth: 3 },
    leaf,
    leaf,
    leaf,
    inner.map((text) => `> ${indent(text, '> ')}`),
    inner.map((text) => `- ${indent(text, '  ')}\n- next`),
    inner.map((text) => `1. ${indent(text, '   ')}`),
    fc.tuple(line, inner).map(([title, text]) => `:::tip ${title}\n${text}\n:::`),
    inner.map((text) => `<Tabs>\n  <TabItem value="a">\n    ${indent(text, '    ')}\n  </TabItem>\n</Tabs>`),
    inner.map((text) => `<details>\n<summary>More</summary>\n${text}\n</details>`),
  );
  return { blocks: fc.array(block, { minLength: 1, maxLength: 3 }).map((all) => all.join('\n\n')) };
});

async function agree(text) {
  const fast = await parse(text, { components: ['Badge'] });
  expect(fast).toEqual(await parse(text, { components: ['Badge'], fastParser: false }));
  expect(JSON.stringify(fast)).not.toMatch(/gatefold:|\ufdd0|markdown-failed/);
}

const runs = Number(process.env.RUNS ?? 400);

test('the two parsers give the same document for random pages', async () => {
  await fc.assert(fc.asyncProperty(blocks, agree), { seed: 20, numRuns: runs });
});

test('the two parsers agree on emphasis beside CJK text', async () => {
  const text = fc.array(
    fc.constantFrom(...cjk, '*', '**', '**', '_', '~~', 'a', '.', '`c`', '[l](u)', ' ', '😀', '\\*'),
  );
  await fc.assert(
    fc.asyncProperty(
      text.map((pieces) => pieces.join('')),
      agree,
    ),
    { seed: 21, numRuns: runs * 2 },
  );
});
