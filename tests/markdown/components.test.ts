import { createElement } from 'react';
import { expect, test } from 'vitest';
import { block, faults, html, parse } from './support.ts';

const items = '<TabItem value="a" label="A">x</TabItem>\n<TabItem value="b" default>y</TabItem>';
const tabs = (attributes, content = items) => `<Tabs ${attributes}>\n${content}\n</Tabs>`;

test('tabs hold Markdown, however it is indented', async () => {
  const text = `import Tabs from '@theme/Tabs';
import {
  TabItem,
} from "@theme/TabItem"

1. Step

   <Tabs>
       <TabItem value="a">
           Some **text**
           - one
             - two

           \`\`\`js
           if (a)
             b
           \`\`\`
       </TabItem>
       <TabItem value="b">*c*</TabItem><TabItem value="d">
   e</TabItem>
   </Tabs>

After`;
  expect(await html(text)).toBe(
    '<ol><li><p>Step</p><tabs><tab a><p>Some <strong>text</strong></p><ul><li>one<ul><li>two</li></ul></li></ul>' +
      '<pre><code class="language-js">if (a)\n  b</code></pre></tab><tab b><em>c</em></tab><tab d><p>e</p></tab></tabs></li></ol><p>After</p>',
  );
  expect(await faults(text)).toEqual([]);
});

test('tabs work in a quote, and with tab characters', async () => {
  const text = '<Tabs>\n\t<TabItem value="a">\n\t\t*b*\n\t\t```\n\t\t\tc\n\t\t```\n\t</TabItem>\n</Tabs>';
  const expected = '<tabs><tab a><p><em>b</em></p><pre><code class="language-text">\tc</code></pre></tab></tabs>';
  expect(await html(text)).toBe(expected);
  expect(await html(text.replace(/^/gm, '> '))).toBe(`<blockquote>${expected}</blockquote>`);
});

test('the first tab shown is defaultValue, else the default, else the first', async () => {
  expect(await block('tabs', tabs('defaultValue="a"'))).toMatchObject({ selected: 'a' });
  expect(await block('tabs', tabs(''))).toMatchObject({ selected: 'b' });
  expect(await block('tabs', tabs('', items.replace(' default', '')))).toMatchObject({ selected: 'a' });
});

test('values gives labels and order, and a bare queryString takes the group id', async () => {
  const found = await block(
    'tabs',
    tabs("groupId=\"os\" queryString\n  values={[\n {label: 'B > A', value: 'b'},\n {value: 'a'},\n]}"),
  );
  expect(found).toMatchObject({ groupId: 'os', queryString: 'os', tabs: [{ label: 'B > A' }, { label: 'A' }] });
});

test.each([
  ['no tabs', tabs('', 'Text'), 1],
  ['a repeated value', tabs('', items.replace('"b"', '"a"')), 1],
  ['a tab with no value', tabs('', '<TabItem>x</TabItem>'), 2],
  ['a defaultValue that matches nothing', tabs('defaultValue="c"'), 1],
  ['a bare queryString with no group', tabs('queryString'), 1],
])('%s is an error', async (_, text, line) => {
  expect(await faults(text)).toEqual([`error invalid-tabs content/page.md:${line}`]);
});

test('TOCInline lists the headings, and understands a slice', async () => {
  const headings = '\n\n## A\n\n### B\n\n#### C\n\n## D';
  const listed = async (tag) => (await html(tag + headings)).match(/(?<=href="#)\w/g);
  expect(await listed('<TOCInline toc={toc} />')).toEqual(['a', 'b', 'd']);
  expect(await listed('<TOCInline toc={toc.slice(1)} maxHeadingLevel={4} />')).toEqual(['b', 'c', 'd']);
  expect(await faults(`<TOCInline toc={toc.filter((a) => a.level > 2)} />${headings}`)).toEqual([
    'warning ignored-expression content/page.md:1',
  ]);
});

test("Redocusaurus's components and DocCardList are embeds", async () => {
  const text = `import Schema from '@theme/ApiSchema';

<Schema id="main" pointer="#/components/schemas/A" example />
<ApiOperation pointer="#/paths/~1a/get" example={false} />
<DocCardList items={useCurrentSidebarCategory().items}/>`;
  const { outline, diagnostics } = await parse(text);
  expect(outline.embeds.map(({ name, attributes, line }) => [name, attributes, line])).toEqual([
    ['schema', { spec: 'main', pointer: '#/components/schemas/A', example: '' }, 3],
    ['operation', { pointer: '#/paths/~1a/get' }, 4],
    ['cards', {}, 5],
  ]);
  expect(diagnostics).toEqual([]);
});

test('Admonition, Details and Link', async () => {
  const imports = "import Link from '@docusaurus/Link';\nimport Details from '@theme/Details';\n\n";
  expect(await html('<Admonition type="tip" title="T">\n  *a*\n</Admonition>')).toBe(
    '<tip><title>T</title><p><em>a</em></p></tip>',
  );
  expect(await html(`${imports}See <Link to="/a">*b*</Link>.`)).toBe('<p>See <a href="/a"><em>b</em></a>.</p>');
  expect(await html(`${imports}<Details summary="S">\na\n</Details>`)).toBe(
    '<details><summary>S</summary><p>a</p></details>',
  );
});

test("the site's components need no import, and get literal props", async () => {
  const text = '<Card n={2} on list={[1, "a"]} map={{a: null}} title="R&amp;B {{v}}" run={go()}>\n\nText\n\n</Card>';
  const given = [];
  const Card = ({ children, ...props }) => given.push(props) && createElement('u', null, children);
  const options = { components: { Card }, variables: { v: 'x' } };
  expect(await faults(text, options)).toEqual(['warning ignored-expression content/page.md:1']);
  expect(given).toEqual([{ n: 2, on: true, list: [1, 'a'], map: { a: null }, title: 'R&B x' }]);
  expect(await html('<Card>a</Card> and <Card>*b*</Card>', options)).toBe('<p><u>a</u> and <u><em>b</em></u></p>');
});

test('an imported component that is not known warns with its line, and keeps its children', async () => {
  const text = "import Video from 'video';\n\n<Video id={a}>\n  **Watch**\n</Video>\n\nA <Video.Icon>b</Video.Icon>.";
  expect(await html(text)).toBe('<p><strong>Watch</strong></p><p>A b.</p>');
  expect(await faults(text)).toEqual(
    expect.arrayContaining([3, 7].map((line) => `warning unknown-component content/page.md:${line}`)),
  );
});

test('an import counts wherever it stands', async () => {
  expect(await html("<Video>a</Video>\n\nimport Video from 'video';")).toBe('<p>a</p>');
});

test('exports are left out with a warning, and comments silently', async () => {
  const text =
    'export const A = () => (\n  <b>\n\n  </b>\n);\n\nText {/* a\n\nb */} more\n\n{/* c */}\n\nexport TOKEN=1';
  expect(await html(text)).toBe('<p>Text  more</p><p>export TOKEN=1</p>');
  expect(await faults(text)).toEqual(['warning ignored-export content/page.md:1']);
});

test('component names in prose and code are text', async () => {
  expect(await html('A List<Tabs>, `<Tabs>` and \\<Tabs/>.')).toBe(
    '<p>A List&lt;Tabs>, <code>&lt;Tabs></code> and &lt;Tabs/>.</p>',
  );
  expect(await faults('A List<Tabs>.')).toEqual([]);
  expect(await faults('<Tabs>\n\nText')).toEqual(['warning unclosed-block content/page.md:1']);
});
