import { expect, test, vi } from 'vitest';
import { highlight } from '../../src/generator/markdown/highlight.ts';
import { block, fence, html, parse } from './support.ts';

const plain = (html) => html.replace(/<[^>]*>/g, '');
const markedLines = ({ html }) =>
  html
    .split('\n')
    .filter((line) => line.startsWith('<span class="line marked">'))
    .map(plain);

test('the language is lower-cased, and is text by default', async () => {
  expect(await block('code', fence('JS', 'let a'))).toEqual({
    type: 'code',
    language: 'js',
    html: '<span class="token keyword">let</span> a',
  });
  expect(await block('code', fence('', '<a> &'))).toEqual({ type: 'code', language: 'text', html: '&lt;a> &amp;' });
});

test('titles and line numbers', async () => {
  expect(await block('code', fence('js title="a {1} b.js"', 'a'))).toEqual({
    type: 'code',
    language: 'js',
    title: 'a {1} b.js',
    html: 'a',
  });
  expect(await block('code', fence("title='a b'", 'a'))).toMatchObject({ language: 'text', title: 'a b' });
  expect(await block('code', fence('js showLineNumbers', 'a'))).toMatchObject({ lines: true, firstLine: 1 });
  expect(await block('code', fence('js showLineNumbers=10', 'a'))).toMatchObject({ firstLine: 10 });
});

test.each(['js {1,3-4}', 'js{1,3-999999999}'])('%s marks lines, and leaves magic comments alone', async (info) => {
  const code = await block('code', fence(info, '// highlight-next-line', 'b', 'c', 'd'));
  expect(markedLines(code)).toEqual(['// highlight-next-line', 'c', 'd']);
});

test.each([
  ['js', '// @'],
  ['ts', '/* @ */'],
  ['jsx', '{/* @ */}'],
  ['bash', '# @'],
  ['sql', '-- @'],
  ['html', '<!-- @ -->'],
  ['json', '  // @'],
  ['vb', "' @"],
  ['vbnet', 'REM @'],
  ['batch', 'rem @'],
  ['ocaml', '(* @ *)'],
  ['fsharp', '(* @ *)'],
  ['fortran', '! @'],
])('magic comments in %s', async (language, form) => {
  const comment = (name) => form.replace('@', `highlight-${name}`);
  const code = await block(
    'code',
    fence(language, comment('next-line'), 'a', 'b', comment('start'), 'c', comment('end'), 'd'),
  );
  expect(plain(code.html)).toBe('a\nb\nc\nd');
  expect(markedLines(code)).toEqual(['a', 'c']);
});

test('a token over several lines is whole on each', async () => {
  const { html } = await block('code', fence('js {2}', '/* a', 'b */'));
  expect(html.split('\n')[1]).toBe('<span class="line marked"><span class="token comment">b */</span></span>');
});

test('fences marked tab form one group', async () => {
  const text = [
    fence('js tab={"span":2}', 'a'),
    fence('js', 'b'),
    fence('ts tab', 'c'),
    fence('sh tab="Shell"', 'd'),
    'After',
  ].join('\n');
  const { tabs, groupId, selected } = await block('tabs', text);
  expect(tabs.map(({ label, children }) => [label, children.length])).toEqual([
    ['JavaScript', 2],
    ['TypeScript', 1],
    ['Shell', 1],
  ]);
  expect([groupId, selected]).toEqual(['code-examples', 'javascript']);
});

test.each([
  ['npm install --save-dev jest', 'yarn add --dev jest', 'pnpm add --save-dev jest', 'bun add --dev jest'],
  ['npm i -g a', 'yarn global add a', 'pnpm add -g a', 'bun add -g a'],
  ['npm install', 'yarn install', 'pnpm install', 'bun install'],
  ['npm test -- -u', 'yarn test -u', 'pnpm test -u', 'bun run test -u'],
  ['npm init jest@latest', 'yarn create jest', 'pnpm create jest@latest', 'bun create jest@latest'],
  ['cd a; npx b', 'cd a; yarn dlx b', 'cd a; pnpm dlx b', 'cd a; bun x b'],
])('npm2yarn converts %s', async (...commands) => {
  const { tabs } = await block('tabs', fence('bash npm2yarn', commands[0]));
  expect(tabs.map(({ label }) => label)).toEqual(['npm', 'Yarn', 'pnpm', 'Bun']);
  expect(tabs.map(({ children }) => plain(children[0].html))).toEqual(commands);
});

test('an mdx-code-block is page content', async () => {
  const text = `${fence('mdx-code-block', "import Tabs from '@theme/Tabs';", '<Tabs>', '<TabItem value="a">')}\n*b*\n\n${fence('mdx-code-block', '</TabItem>', '</Tabs>')}`;
  expect(await html(text)).toBe('<tabs><tab a><p><em>b</em></p></tab></tabs>');
});

test('a JSON block that names a schema is a sample', async () => {
  const { outline } = await parse(`Text\n\n${fence('json schema=main/Album', '{}')}`);
  expect(outline.samples).toMatchObject([{ line: 3, schema: 'main/Album', json: '{}' }]);
});

test('aliases and dependencies load, and an unknown language is only escaped', () => {
  for (const language of ['ts', 'tsx', 'c++', 'yml', 'php', 'objc'])
    expect(highlight('a: <?php "b"', language)).toContain('token');
  for (const language of ['nothing', 'constructor', 'core', '../prism', 'meta'])
    expect(highlight('<a>', language)).toBe('&lt;a>');
});

test('a very long word is left plain', () => {
  const code = `let ${'a'.repeat(50_000)}`;
  expect(highlight(code, 'js')).toBe(code);
});

test('no language changes the result of another, in any order, or the code itself', async () => {
  const languages = 'markup css css-extras js js-extras js-templates jsdoc regex md php tsx http'.split(' ');
  const code =
    '/** @param {a} b */\n<style>a { color: #fff }</style>\nconst a = /b+/ + css`c{}`; // d\n```js\nlet e\n```';
  const results = [];
  for (const order of [languages, languages.toReversed()]) {
    vi.resetModules();
    const fresh = await import('../../src/generator/markdown/highlight.ts');
    results.push(Object.fromEntries(order.map((language) => [language, fresh.highlight(code, language)])));
  }
  expect(results[0]).toEqual(results[1]);
  expect(plain(results[0].js).replaceAll('&lt;', '<')).toBe(code);
});
