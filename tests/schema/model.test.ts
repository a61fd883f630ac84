import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exampleOf, examplesOf } from '../../src/shared/example/index.ts';
import { listOperations, schemasOf } from '../../src/shared/openapi.ts';
import { buildRequest, describeCall, initialValues } from '../../src/shared/request/index.ts';
import { createSandbox } from '../../src/shared/sandbox/index.ts';
import { choicesOf, factsOf, labelOf, rowsOf, validate } from '../../src/shared/schema/index.ts';
import { matches } from '../../src/shared/schema/pattern.ts';
import { ref } from './generate.ts';

const documentOf = (schemas = {}, post = {}) => ({
  openapi: '3.1.0',
  paths: { '/a': { post } },
  components: { schemas },
});
const check = (schema, value, schemas = {}, options = {}) =>
  validate(schemasOf(documentOf(schemas)), schema, value, options);
const faultsOf = (...args) => check(...args).misfits.map(({ path, message }) => `${path.join('.')} ${message}`.trim());
const string = { type: 'string' };

describe('a row and its example', () => {
  test.each([
    { allOf: [ref('Format'), { default: 'cd' }] },
    { allOf: [{ default: 'cd' }, ref('Format')] },
    { ...ref('Format'), default: 'cd' },
    { anyOf: [ref('Format'), { type: 'null' }], default: 'cd' },
  ])('have one default for %j', (schema) => {
    const document = documentOf({ Format: { enum: ['lp', 'cd'], default: 'lp' } });
    expect(factsOf(schemasOf(document).merge(schema))).toEqual([{ label: 'default', values: ['cd'] }]);
    expect(exampleOf(document, schema, 'request')).toBe('cd');
  });

  test.each([
    [
      [ref('Format'), { enum: [null] }],
      ['lp', 'cd'],
    ],
    [
      [ref('Format'), ref('Null')],
      ['lp', 'cd'],
    ],
    [
      [ref('Format'), ref('Blank'), ref('Null')],
      ['lp', 'cd', '', null],
    ],
  ])('%j is one nullable field', (oneOf, values) => {
    const document = documentOf({
      Format: { ...string, enum: ['lp', 'cd'] },
      Null: { enum: [null] },
      Blank: { enum: [''] },
    });
    const merged = schemasOf(document).merge({ oneOf });
    expect([labelOf(merged).join(''), rowsOf(merged)]).toEqual(['string | null', []]);
    expect(choicesOf(merged).map(({ value }) => value)).toEqual(values);
    expect(exampleOf(document, { oneOf }, 'request')).toBe('lp');
  });

  test('a deprecated constant is marked, and is not the example', () => {
    const [document, schema] = [documentOf(), { oneOf: [{ const: 'tape', deprecated: true }, { const: 'cd' }] }];
    expect(choicesOf(schemasOf(document).merge(schema)).map(({ deprecated }) => deprecated)).toEqual([true, undefined]);
    expect(exampleOf(document, schema, 'request')).toBe('cd');
  });
});

describe('examples', () => {
  const valuesFor = (schema, status = '200') =>
    examplesOf(documentOf(), 'application/json', { schema }, 'response', status).map(({ value }) => value);

  test.each([
    '^[ァ-ヶー]+$',
    '^[가-힣]{2,5}$',
    '^\\p{L}{3,8}$',
    '^\\p{Script=Tamil}+$',
    '^[\\p{Lu}\\d]\\P{L}$',
    '^[\\u4E00-\\u9FFF]+$',
    '^[^\\x00-\\x7F]+$',
    '^[😀-😎]$',
    '^(?=.*[A-Z])(?=.*\\d)(?=.*[!@#]).{8,}$',
    '^(?!abc)(\\w)-\\1$',
    '^$|^\\+\\d{7,15}$',
  ])('a text for %s matches it', (pattern) => {
    const [text] = valuesFor({ ...string, pattern });
    expect(text).toMatch(new RegExp(pattern, 'u'));
    expect(text).not.toBe('');
  });

  test.each([
    [{ format: 'decimal', pattern: '^-?\\d{0,13}(?:\\.\\d{0,6})?$' }, '12.50'],
    [{ format: 'decimal', pattern: '^-?\\d{0,3}(?:\\.\\d{0,1})?$' }, '123'],
    [{ pattern: '^\\d+\\.\\d{2}$' }, '12.50'],
    [{ pattern: '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' }, '5f0c7b1e-8a3d-4c62-9e47-2b6d1f90a3c8'],
    [{ format: 'uuid', pattern: '^[\\da-f]{8}-[\\da-f]{4}-7[\\da-f-]{21}$' }, '5f0c7b1e-8a3d-7c62-9e47-2b6d1f90a3c8'],
    [{ pattern: '^([01]\\d|2[0-3]):[0-5]\\d$' }, '09:30'],
    [{ format: 'uint64' }, '0'],
  ])('the example of %j is an ordinary one', (schema, expected) => {
    expect(valuesFor({ ...string, ...schema })[0]).toBe(expected);
  });

  test('an example is neither an empty choice nor the optional parts of a pattern', () => {
    expect(valuesFor({ enum: ['', 'lp'] })).toEqual(['lp']);
    expect(valuesFor({ pattern: '^-?[0-9]+(\\.[0-9]+)?$' })[0]).toMatch(/^\d+$/);
  });

  test("each of an object's examples is given", () => {
    expect(valuesFor({ properties: { a: string }, examples: [{ a: 'x' }, { a: 'y' }] })).toEqual([
      { a: 'x' },
      { a: 'y' },
    ]);
  });

  test.each([
    [{ status: { type: 'integer', minimum: 400, maximum: 599 } }, { status: 429 }],
    [
      { statusCode: { type: 'integer' }, code: { type: 'integer' } },
      { statusCode: 429, code: 0 },
    ],
    [{ errors: { items: { properties: { status: { example: '400' } } } } }, { errors: [{ status: '429' }] }],
    [
      { status: { const: 400 }, retries: { example: 500 } },
      { status: 400, retries: 500 },
    ],
  ])("a shared error %j says its response's status where it can", (properties, expected) => {
    expect(valuesFor({ properties }, '429')).toEqual([expected]);
  });

  test('a long example of an optional parameter stays out of the sample', () => {
    const parameters = ['x'.repeat(900), 'short'].map((example, index) => ({
      name: `p${index}`,
      in: 'query',
      example,
    }));
    const document = documentOf({}, { parameters });
    const call = describeCall(document, listOperations(document)[0]);
    expect(new URL(buildRequest(call, initialValues(call)).url).search).toBe('?p1=short');
  });
});

describe('the validator', () => {
  test.each([
    { required: ['id'], properties: { id: { allOf: [ref('Id')] } } },
    { allOf: [{ required: ['id'] }, { properties: { id: ref('Id') } }] },
    { properties: { id: ref('Id') }, oneOf: [{ required: ['id'] }, { required: ['a', 'b'] }] },
  ])('a request need not send what %j makes read-only', (schema) => {
    const schemas = { Id: { ...string, readOnly: true } };
    const body = { content: { 'application/json': { schema }, 'application/x-www-form-urlencoded': { schema } } };
    const send = createSandbox(documentOf(schemas, { requestBody: body, responses: { 201: {}, 400: {} } }));
    expect(
      send({ method: 'POST', url: '/a', headers: { 'content-type': 'application/json' }, body: '{}' }).status,
    ).toBe(201);
    expect(
      send({ method: 'POST', url: '/a', headers: { 'content-type': 'application/x-www-form-urlencoded' }, body: 'x=1' })
        .status,
    ).toBe(201);
    expect(faultsOf(schema, {}, schemas, { direction: 'response' })).toEqual(['lacks the required property "id"']);
  });

  test('what no part describes is unevaluated', () => {
    const schema = {
      allOf: [{ properties: { a: {} } }],
      anyOf: [{ properties: { b: string } }, {}],
      unevaluatedProperties: false,
    };
    expect([faultsOf(schema, { a: 1, b: '' }), faultsOf(schema, { a: 1, b: 1 })]).toEqual([[], ['b is not allowed']]);
    expect(faultsOf({ prefixItems: [{}], unevaluatedItems: false }, [1, 2])).toEqual(['1 is not allowed']);
  });

  test('a recursive choice is judged in few steps, and names the misfit of the nearest variant', () => {
    const variant = (_, index) => ({
      properties: { inner: ref('Node'), size: { type: 'integer' }, kind: { const: index } },
    });
    const schemas = { Node: { oneOf: Array.from({ length: 10 }, variant) } };
    const nest = (depth, size) => (depth ? { inner: nest(depth - 1, size), kind: depth % 10 } : { kind: 0, size });
    expect(check(ref('Node'), nest(30, 1), schemas, { steps: 10_000 })).toEqual({ misfits: [], unchecked: undefined });
    expect(faultsOf(ref('Node'), nest(2, 'big'), schemas)).toEqual([
      'inner.inner.size must be of type integer, not string',
    ]);
  });

  test.each([
    ['^([a-zA-Z0-9]+\\s?)*$', 'A sentence of quite ordinary length that ends in a full stop.'],
    ['^(a|a)*$', `${'a'.repeat(200)}b`],
    ['^(?=(a+)+$)', `${'a'.repeat(200)}b`],
  ])('%s refuses a text in few steps, as a value and as a key', (pattern, text) => {
    expect(faultsOf({ pattern }, text, {}, { steps: 100_000 })).toHaveLength(1);
    expect(faultsOf({ patternProperties: { [pattern]: {} }, additionalProperties: false }, { [text]: 1 })).toHaveLength(
      1,
    );
  });

  test('a value past its bounds is said to be unchecked', () => {
    const deep = JSON.parse(`${'['.repeat(20_000)}${']'.repeat(20_000)}`);
    for (const schema of [ref('List'), { uniqueItems: true }]) {
      expect(check(schema, deep, { List: { items: ref('List') } })).toEqual({
        misfits: [],
        unchecked: expect.any(String),
      });
    }
    expect(check({ pattern: '^(a{1,999}){999}b' }, 'a'.repeat(9999)).unchecked).toBeDefined();
    expect(faultsOf(ref('Self'), 1, { Self: { allOf: [ref('Self'), string] } })).toHaveLength(1);
  });

  test('a pattern matches just what JavaScript says it does', () => {
    const { pattern } = fc.letrec((tie) => ({
      atom: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom('a', 'b', '.', '[^a]', '\\w', '[a-c\\s]', '\\p{L}'),
        tie('pattern').map((inner) => `(${inner})`),
      ),
      term: fc.oneof(
        { maxDepth: 3 },
        {
          weight: 4,
          arbitrary: fc
            .tuple(tie('atom'), fc.constantFrom('', '', '*', '+?', '?', '{2}', '{1,2}'))
            .map((parts) => parts.join('')),
        },
        fc.constantFrom('^', '$', '\\b', '|'),
        fc.tuple(fc.constantFrom('=', '!', '<=', '<!'), tie('pattern')).map(([kind, inner]) => `(?${kind}${inner})`),
      ),
      pattern: fc.array(tie('term'), { maxLength: 3 }).map((terms) => terms.join('')),
    }));
    const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '曲'), maxLength: 5 });
    fc.assert(
      fc.property(
        pattern,
        text,
        (one, subject) => matches(`^(?:${one})$`, subject) === new RegExp(`^(?:${one})$`, 'u').test(subject),
      ),
      { seed: 3, numRuns: 1000 },
    );
  });
});
