// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the guides under test hold template strings
import { createElement } from 'react';
import { expect, test } from 'vitest';
import { bodyOf, faults, html, parse } from './support.ts';

const files = {
  'content/limits.json': '{ "perDay": 5000, "plans": [{ "name": "*Solo*" }], "a-b": 1 }',
  'content/broken.json': '{ "a": ',
  'content/_install.mdx':
    "---\nown: mine\n---\nimport CodeBlock from '@theme/CodeBlock';\n\n{frontMatter.own}\n\n<CodeBlock>{`npm i a@${props.release}`}</CodeBlock>",
};
const mdx = { file: 'content/a.mdx', files };
const top = `---
plan: Team
release: 2.10
---
import limits, { perDay as daily } from './limits.json';
export const host = 'api.example',
  // A comment, and a blank line.

  api = { url: \`https://\${host}/v\${limits['a-b']}\` };

`;

test.each([
  ['{frontMatter.plan} {frontMatter.release}', 'Team 2.10'],
  ['{limits.perDay}, { daily }, {limits.plans[0].name}, {limits.plans.length}', '5000, 5000, *Solo*, 1'],
  ['{host} {api.url}', 'api.example https://api.example/v1'],
  ['{"{id}"} {\'<b>\'} {-1.5} {/* a */ 2}', '{id} &lt;b> -1.5 2'],
  ['**{\n  host\n}**', '<strong>api.example</strong>'],
  [
    '<a href={api.url}>a</a> ![{host}](a.png)',
    '<a href="https://api.example/v1">a</a> <img src="a.png" alt="api.example">',
  ],
  ['`{host}` \\{host}', '<code>{host}</code> {host}'],
])('the expression %j is data', async (text, expected) => {
  const document = await parse(top + text, mdx);
  expect(bodyOf(document)).toBe(`<p>${expected}</p>`);
  expect(document.diagnostics).toEqual([]);
});

test('a constant may be exported below its use', async () => {
  expect(await html('{late}\n\nexport const late = 1;', mdx)).toBe('<p>1</p>');
});

test("a partial reads its props and its own front matter, and a heading's id is made from what was typed", async () => {
  const text = `${top}import Install from './_install.mdx';\n\n## {host}\n\n<Install release={frontMatter.release} />`;
  expect(await html(text, mdx)).toBe(
    '<h2 id="host">api.example</h2><p>mine</p><pre><code class="language-text">npm i a@2.10</code></pre>',
  );
});

test.each([
  '{new Date().getFullYear()}',
  '{process.env.SECRET}',
  '{limits.perDay * 2}',
  '{limits.missing}',
  '{limits}',
  '{limits.constructor.name}',
  '{(globalThis.ran = true)}',
  "{limits.plans.map((plan) => <li>it's {plan.name}</li>)}",
  '{false && (\n  <p>\n\n  SECRET</p>\n)}',
])('%j warns, and is neither run nor printed', async (code) => {
  const document = await parse(`${top}A${code}B`, mdx);
  expect(bodyOf(document)).toBe('<p>AB</p>');
  expect(document.diagnostics).toMatchObject([{ code: 'ignored-expression', severity: 'warning', line: 11 }]);
  expect(globalThis.ran).toBeUndefined();
});

test.each([
  'export default function Layout() {\n\n  return "SECRET";\n}',
  'export const a: string = "SECRET";',
  'export const a = b, b = a + "SECRET";',
  "export { SECRET } from './a';",
  'export class SECRET {}',
])('%j warns, and is not printed', async (code) => {
  const document = await parse(`${code}\n\nText`, mdx);
  expect(bodyOf(document)).toBe('<p>Text</p>');
  expect(document.diagnostics[0]).toMatchObject({ code: 'ignored-export', line: 1 });
});

test.each([
  'GET /albums/{id}/{album-id}/{アルバム} gives List<Track>, {lp|cd}, {a, b}, {} or {"a": 1} and {{other}}.',
  'import the file from "a" and wait',
  'export TOKEN=1',
])('%j is text, even in MDX', async (text) => {
  expect(await html(text, mdx)).toBe(`<p>${text.replaceAll('<', '&lt;')}</p>`);
  expect(await faults(text, mdx)).toEqual([]);
});

test('Markdown may follow an import with no blank line', async () => {
  expect(await html("import A from 'a'; // b\n## C\n`d", mdx)).toBe('<h2 id="c">C</h2><p>`d</p>');
  expect(await html("import A from 'a'\nHello", mdx)).toBe('<p>Hello</p>');
});

test('in a .md file, only reads of known names are expressions', async () => {
  const text = '---\nplan: Team\n---\n{frontMatter.plan} {a.b} {f(1)} {"c"} {frontMatter.none}';
  expect(await html(text)).toBe('<p>Team {a.b} {f(1)} {"c"} {frontMatter.none}</p>');
});

test('an import of JSON that is missing or broken is an error', async () => {
  for (const name of ['none', 'broken']) {
    const found = await faults(`import a from './${name}.json';\n\n{a.b}`, mdx);
    expect(found).toContain('error missing-partial content/a.mdx:3');
  }
});

test('a prop may be a long list, or a spread', async () => {
  const Rows = ({ rows, unit }) => createElement('p', null, `${rows.length} ${rows.at(-1).name} ${unit}`);
  const rows = Array.from({ length: 2000 }, (_, index) => `{ name: "it's }${index}" },`).join('\n');
  const text = `export const more = { unit: 'lp' };\n\n<Rows rows={[\n${rows}\n]} {...more} />`;
  expect(await html(text, { ...mdx, components: { Rows } })).toBe("<p>2000 it's }1999 lp</p>");
});

test('in MDX, a component that nothing defines warns, and its tags are not printed', async () => {
  const text = 'By <Brand field="name" /> and <Box>*b*</Box>, List<Track>.';
  expect(await html(text, mdx)).toBe('<p>By  and <em>b</em>, List&lt;Track>.</p>');
  expect(await faults(text, mdx)).toEqual(Array(2).fill('warning unknown-component content/a.mdx:1'));
  expect(await faults(text)).toEqual([]);
});

test('constants cannot multiply without end, and unclosed braces are refused', async () => {
  const constants = Array.from({ length: 30 }, (_, n) => `export const a${n + 1} = [${`a${n}, `.repeat(9)}];`);
  expect(await faults(`export const a0 = 'x';\n${constants.join('\n')}`, mdx)).toEqual([
    expect.stringContaining('error too-large'),
  ]);
  expect(await faults('{['.repeat(50_000), mdx)).toEqual([expect.stringContaining('error too-deep')]);
  expect(await faults('---\na: &a [*a, *a]\n---\n{frontMatter.a}', mdx)).toHaveLength(1);
});
