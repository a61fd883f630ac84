import { expect, test } from 'vitest';
import { block, faults, fence, html, parse } from './support.ts';

test.each(['note', 'tip', 'info', 'warning', 'danger', 'caution', 'important', 'success', 'secondary'])(
  ':::%s',
  async (kind) => {
    // The theme gives these two the same look and title.
    const shown = kind === 'secondary' ? 'note' : kind;
    expect(await html(`:::${kind}\nText\n:::`)).toBe(`<${shown}><p>Text</p></${shown}>`);
    expect(await block('admonition', `:::${kind}\nText\n:::`)).toMatchObject({ kind });
  },
);

test.each([
  [':::tip[A *b*]', 'A <em>b</em>'],
  [':::tip A *b*', 'A <em>b</em>'],
  [':::tip{title="A b"}', 'A b'],
  ['::: TIP 1. First', '1. First'],
  [':::tip[A [b](c)]', 'A <a href="c">b</a>'],
  [':::tip　注意', '注意'],
])('the title of %s', async (opening, title) => {
  expect(await html(`${opening}\nText\n:::`)).toBe(`<tip><title>${title}</title><p>Text</p></tip>`);
});

test('a class and an id', async () => {
  expect(await block('admonition', ':::note[T]{.a .b #c}\nText\n:::')).toMatchObject({ className: 'a b', id: 'c' });
  expect((await parse(':::note{#c}\nText\n:::')).outline.anchors).toEqual(['c']);
});

test.each([
  [
    'with more colons outside',
    '::::note\na\n:::tip\nb\n:::\nc\n::::',
    '<note><p>a</p><tip><p>b</p></tip><p>c</p></note>',
  ],
  ['with the same colons', ':::note\n:::tip\nb\n:::\nc\n:::', '<note><tip><p>b</p></tip><p>c</p></note>'],
  [
    'in a list',
    '1. a\n\n   :::tip\n   b\n   :::\n2. c',
    '<ol><li><p>a</p><tip><p>b</p></tip></li><li><p>c</p></li></ol>',
  ],
  ['in a quote', '> :::tip T\n> b\n> :::', '<blockquote><tip><title>T</title><p>b</p></tip></blockquote>'],
  ['around a list, with an indented end', ':::tip\n- a\n  :::\nb', '<tip><ul><li>a</li></ul></tip><p>b</p>'],
  ['around HTML', ':::tip\n<div>a</div>\n:::\n*b*', '<tip><div>a</div></tip><p><em>b</em></p>'],
  ['on one line', ':::tip Short text :::\n\nb', '<tip><p>Short text</p></tip><p>b</p>'],
])('admonitions work %s', async (_, text, expected) => {
  expect(await html(text)).toBe(expected);
  expect(await faults(text)).toEqual([]);
});

test('colons in code are code', async () => {
  expect(await html(`:::note\n${fence('md', ':::tip', ':::')}:::`)).toBe(
    '<note><pre><code class="language-md">:::tip\n:::</code></pre></note>',
  );
  expect(await html('    :::tip\n    :::')).toContain('>:::tip\n:::<');
});

test('an unclosed admonition warns, and keeps its text', async () => {
  expect(await faults('a\n\n:::note\nText')).toEqual(['warning unclosed-block content/page.md:3']);
  expect(await html(':::note\nText')).toBe('<note><p>Text</p></note>');
});

test('a near miss warns, and anything else like a directive is prose', async () => {
  const { diagnostics } = await parse(':::warnign\nText\n:::\n\n::shema{name=A}');
  expect(diagnostics.map(({ line, remedy }) => `${line} ${remedy.split('?')[0]}`)).toEqual([
    '1 Did you mean ":::warning"',
    '5 Did you mean "::schema"',
  ]);
  for (const text of ['::before', '::1', ':::custom\nText\n:::', 'a:b[c]{d} 12:100:30 repo:key:read std::vector']) {
    expect(await html(text)).toBe(`<p>${text}</p>`);
    expect(await faults(text)).toEqual([]);
  }
});

test('leaf directives are embeds', async () => {
  const { outline } = await parse('Text\n::schema{spec=a name="B c" example}\n\n::limits', {});
  expect(outline.embeds).toEqual([
    {
      file: 'content/page.md',
      line: 2,
      column: 1,
      name: 'schema',
      attributes: { spec: 'a', name: 'B c', example: '' },
    },
    { file: 'content/page.md', line: 4, column: 1, name: 'limits', attributes: {} },
  ]);
});
