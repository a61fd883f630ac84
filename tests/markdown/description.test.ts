import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isTooDeep, parseDescription } from '../../src/generator/markdown/description.ts';
import { fillTwin } from '../../src/generator/markdown/fill-twin.ts';
import { toHtml } from './support.ts';

const at = { file: 'specs/a.yaml', line: 7 };
const describeIt = (text, options = {}) => parseDescription(text, at, { fastParser: true, ...options });
const html = (text) => {
  const { nodes, references } = describeIt(text);
  return toHtml(nodes, references);
};

test('Markdown works, and links are placed at the description', () => {
  const { references, text } = describeIt('A **b** [c](./d.md)\r\n\r\n:::note\r\ne\r\n:::');
  expect(references).toMatchObject([{ ...at, kind: 'link', url: './d.md' }]);
  expect(text).toBe('A b c e');
  expect(describeIt('  \n').nodes).toEqual([]);
});

test.each([
  '<script>alert(1)</script>',
  '<img src="a.png" onerror="alert(1)">',
  '<img src={"a.png"} onError="alert(1)" />',
  '[a](javascript:alert(1))',
  '[a](JaVa&#9;Script:alert(1))',
  '[a]\n\n[a]: javascript:alert(1)',
  '<a href=" javascript:alert(1)">a</a>',
  '![a](data:text/html,alert(1))',
  '<iframe srcdoc="alert(1)"></iframe>',
  '<svg><a xlink:href="javascript:alert(1)">a</a></svg>',
  ':::note\n<b style="alert(1)">a</b>\n:::',
])('%j leaves nothing that runs', (text) => {
  expect(html(text)).not.toContain('alert');
});

test('safe HTML, code and admonitions survive sanitising', () => {
  const { nodes, anchors } = describeIt('<a name="x"></a> <kbd>K</kbd>\n\n:::tip T\n```js\nlet a\n```\n:::');
  expect(anchors).toEqual(['x']);
  expect(nodes.at(-1)).toMatchObject({ kind: 'tip', title: ['T'], children: [{ type: 'code', language: 'js' }] });
});

test('headings get ids only through headingId', () => {
  expect(html('# A')).toBe('<h1>A</h1>');
  const { headings, anchors } = describeIt('# A\n\n## *B*', { headingId: (text, level) => `s/${text}/${level}` });
  expect(headings).toEqual([
    { level: 1, id: 's/A/1', html: 'A' },
    { level: 2, id: 's/B/2', html: '<em>B</em>' },
  ]);
  expect(anchors).toEqual(['s/A/1', 's/B/2']);
});

test("Redoc's components are embeds, and a guide's syntax is text", () => {
  const text =
    '<SchemaDefinition schemaRef="#/A" showReadOnly={false} />\n\n<security-definitions />\n\n<!-- ReDoc-Inject: <security-definitions> -->';
  expect(describeIt(text).embeds.map(({ name, attributes }) => [name, attributes])).toEqual([
    ['SchemaDefinition', { schemaRef: '#/A', showReadOnly: 'false' }],
    ['SecurityDefinitions', {}],
    ['SecurityDefinitions', {}],
  ]);
  expect(describeIt("import A from './a.md';\n\n::schema\n\n<Tabs />").text).toBe(
    "import A from './a.md'; ::schema <Tabs />",
  );
});

test('text that is nested too deep is shown as typed', () => {
  expect(describeIt(`${'>'.repeat(500)} a`).text).toBe(`${'>'.repeat(500)} a`);
  expect([`${'>'.repeat(500)} a`, '- a\n'.repeat(500)].map(isTooDeep)).toEqual([true, false]);
});

test('skipping the parser changes nothing', () => {
  const unit = fc.constantFrom(...'aaab1   ._-:#>+=()!|{}"\'/]`*音', 'www.', 'tada');
  const property = fc.property(fc.string({ unit, maxLength: 10 }), (text) => {
    // A definition takes the text off the quick path, and shows nothing.
    const [quick, full] = [text, `[unused]: x\n\n${text}`].map((typed) => describeIt(typed));
    expect({ ...quick, twin: quick.twin(0).join('') }).toEqual({ ...full, twin: full.twin(0).join('') });
  });
  fc.assert(property, { seed: 4, numRuns: 2000 });
});

test('the twin is plain Markdown, with its headings lowered', () => {
  const { twin } = describeIt('Title\n=====\n\n    List<T>\n\n:::tip Short\nSee [a](./a.md) or [b](./b.md).\n:::');
  expect(fillTwin(twin(2), { url: (index) => ['/a'][index] })).toBe(
    '### Title\n\n```\nList<T>\n```\n\n> **Short**\n>\n> See [a](/a) or b.',
  );
});

test('a bare pattern is no link', () => {
  const text = 'Format: ^[a-zA-Z0-9]([a-zA-Z0-9-]{0,34}[a-zA-Z0-9])?$';
  expect(describeIt(text)).toMatchObject({ text, references: [] });
});
