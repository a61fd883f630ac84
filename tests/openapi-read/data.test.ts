import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parseData } from '../../src/generator/data/index.ts';
import { parseYamlSlowly } from '../../src/generator/data/yaml.ts';
import { stringifyJson } from '../../src/shared/openapi.ts';
import { plainValue } from '../support/values.ts';

test.each(['a.json', 'a.yaml'])('%s keeps numbers, key order and __proto__ as typed', (file) => {
  const text = '{"b":[1.10,1.0,9007199254740993,1e3,-0,5],"404":"1.0 \\"2\\": x","200":{"__proto__":{"a":1}}}';
  expect(stringifyJson(parseData(file, text).value)).toBe(text);
});

test('dates, and numbers that JSON cannot spell, stay text', () => {
  const { value } = parseData('a.yaml', '[1987-06-15, 0074646, 0x1F, +81, 12:30, no, .inf]');
  expect(value).toEqual(['1987-06-15', '0074646', '0x1F', '+81', '12:30', 'no', '.inf']);
});

test('JSON and both YAML parsers read any value alike', () => {
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 3 }), (value) => {
      const json = JSON.stringify(value);
      const yaml = stringify(JSON.parse(json));
      const read = [parseData('a.json', json), parseData('a.yaml', yaml), parseYamlSlowly(yaml)];
      for (const result of read) expect(JSON.stringify(plainValue(result.value))).toBe(json);
    }),
    { seed: 4, numRuns: 300 },
  );
});

test.each([
  ['a.json', '{\n  "a": 1,\n  "b": 2,\n}', 4, /not valid JSON/],
  ['a.json', '{\n  "first": 1,\n  "b": nope,\n  "last": "of the three"\n}', 3, /not valid JSON/],
  ['a.json', '{\n  // note\n  "a": 1\n}', 2, /not valid JSON/],
  ['a.yaml', 'a: 1\ntitle: Live: the encore\n', 2, /quotes/],
  ['a.yaml', 'a:\n\tb: 1\n', 2, /spaces/],
  ['a.yaml', 'a: 1\nb: "open\nc: "2"\n', 2, /quote/],
  ['a.yaml', 'a:\u00a01\nb: 2\n', 1, /no-break/],
  ['a.json', '```json\n{}\n```\n', 1, /Remove the ```/],
  ['a.yaml', 'a: 1\n---\nb: 2\n', 2, /second document/],
  ['a.yaml', 'a: 1\nb: *missing\n', 2, /anchor/],
  ['a.yaml', 'a: 1\nb: {{name}}\n', 2, /quotes/],
])('%s with %j is refused at its line', (file, text, line, words) => {
  const { value, diagnostics } = parseData(file, text);
  expect(value).toBeUndefined();
  expect(diagnostics).toMatchObject([{ severity: 'error', file, line }]);
  expect(diagnostics[0].message + diagnostics[0].remedy).toMatch(words);
});

test.each([
  ['a.json', '{\n"a": 1,\n"a": 2\n}', 3],
  ['a.yaml', 'a: 1\na: 2\n', 2],
])('a repeated key in %s warns', (file, text, line) => {
  expect(parseData(file, text)).toMatchObject({ value: { a: 2 }, diagnostics: [{ severity: 'warning', line }] });
});

test('brackets and quoted text that continue at the indentation of their key only warn', () => {
  const { value, diagnostics } = parseData('a.yaml', 'a:\n  b: {\n    "c": [\n    1\n  ]\n  }\n  d: "one\n  two"\n');
  expect(diagnostics).toMatchObject([{ severity: 'warning', line: 5 }]);
  expect(value).toEqual({ a: { b: { c: [1] }, d: 'one two' } });
});

test('an alias explosion, an alias inside itself and deep nesting are refused', () => {
  const levels = Array.from({ length: 12 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n},`.repeat(9)}]`);
  const code = (file, text) => parseData(file, text).diagnostics.map((one) => `${one.severity} ${one.code}`);
  expect(code('a.yaml', `l0: &l0 x\n${levels.join('\n')}`)).toEqual(['error too-many-aliases']);
  const few = Array.from({ length: 6 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n},`.repeat(8)}]`);
  expect(code('a.yaml', `l0: &l0 x\n${few.join('\n')}`)).toEqual(['error too-many-aliases']);
  const long = `l0: &l0 ${'x'.repeat(50_000)}\n${few.slice(0, 3).join('\n')}`;
  expect(code('a.yaml', long)).toEqual(['error too-many-aliases']);
  // A large block that each of many operations shares is ordinary.
  const uses = Array.from({ length: 500 }, (_, n) => `operation${n}: {summary: List the albums, responses: {<<: *e}}`);
  expect(code('a.yaml', `e: &e {'400': [${'word,'.repeat(400)}]}\n${uses.join('\n')}`)).toEqual([]);
  expect(code('a.yaml', 'a: &a\n  b: *a')).toEqual(['error too-deep']);
  for (const file of ['a.json', 'a.yaml']) {
    expect(code(file, '['.repeat(50_000) + ']'.repeat(50_000))).toEqual(['error too-deep']);
  }
});

test('a line is found through lists, aliases and merge keys', () => {
  const { lineOf } = parseData('a.yaml', 'base: &base\n  x: 1\nlist:\n  - a\n  - <<: *base\n    y: 2\n');
  expect(
    [
      ['list', 0],
      ['list', 1, 'y'],
      ['list', 1, 'x'],
      ['list', 'none'],
    ].map(lineOf),
  ).toEqual([4, 6, 2, 3]);
});
