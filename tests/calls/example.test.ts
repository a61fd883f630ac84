import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exampleOf, examplesOf } from '../../src/shared/example/index.ts';
import { stringifyJson } from '../../src/shared/openapi.ts';

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const documentOf = (schemas) => ({ openapi: '3.1.0', components: { schemas } });
const sample = (schema, schemas = {}, direction = 'response') => exampleOf(documentOf(schemas), schema, direction);
const string = { type: 'string' };
const integer = { type: 'integer' };
const ajv = addFormats(new Ajv({ strict: false, validateSchema: false }));

function expectValid(schema, schemas = {}) {
  const value = sample(schema, schemas);
  const validate = ajv.compile({ ...schema, components: { schemas } });
  expect(validate(value) ? [] : [value, validate.errors]).toEqual([]);
  return value;
}

describe('cycles and size', () => {
  test('a schema that holds itself through a choice gives a finite example', () => {
    const schemas = {
      Entry: { oneOf: [ref('Playlist'), ref('Track')] },
      Track: { required: ['isrc'], properties: { isrc: string } },
      Playlist: { required: ['entries'], properties: { entries: { type: 'array', items: ref('Entry') } } },
    };
    expect(expectValid(ref('Entry'), schemas)).toEqual({ entries: [{ isrc: 'string' }] });
  });

  test('a repeat is left out, empty or null, whichever is valid', () => {
    const properties = {
      name: string,
      parent: ref('Genre'),
      children: { items: ref('Genre') },
      next: { anyOf: [ref('Genre'), { type: 'null' }] },
    };
    const value = expectValid(ref('Genre'), { Genre: { type: 'object', required: ['name', 'next'], properties } });
    expect(value).toEqual({ name: 'string', children: [], next: null });
  });

  test('two schemas with one base are no cycle', () => {
    const schemas = {
      Base: { properties: { id: integer } },
      Album: { allOf: [ref('Base'), { properties: { label: ref('Label'), previous: ref('Base') } }] },
      Label: { allOf: [ref('Base')] },
    };
    expect(sample(ref('Album'), schemas)).toEqual({ id: 0, label: { id: 0 }, previous: { id: 0 } });
  });

  test.each([
    [15, false, 2_000],
    [150, false, 10_000],
    [15, true, 30_000],
  ])('%i schemas that all refer to each other (required: %s) stay small', (count, required, most) => {
    const names = Array.from({ length: count }, (_, index) => `S${index}`);
    const schema = (own) => {
      const links = names.filter((name) => name !== own);
      const properties = { name: string, ...Object.fromEntries(links.map((name) => [name, ref(name)])) };
      return [own, { properties, required: required ? links : [] }];
    };
    const value = sample(ref('S0'), Object.fromEntries(names.map(schema)));
    expect(stringifyJson(value, 2).length).toBeLessThan(most);
    expect(Object.keys(value)).toHaveLength(count);
    expect(value.S14.name).toBe('string');
  });

  test('huge minimums are cut short', () => {
    const text = { type: 'string', minLength: 1e9, pattern: '^((a{999}){999}){999}$' };
    const list = (items) => ({ type: 'array', minItems: 1e9, items });
    expect(stringifyJson(sample(list(list(list(list(list(text))))))).length).toBeLessThan(4_000_000);
  });
});

describe('what an example holds', () => {
  test('properties beside a choice, and those of one variant', () => {
    const oneOf = [{ properties: { rpm: integer } }, { properties: { bitrate: integer } }];
    expect(sample({ properties: { albumTitle: string }, oneOf })).toEqual({ albumTitle: 'string', rpm: 0 });
  });

  test('a value, not null, for a type that allows null', () => {
    const properties = {
      subtitle: { type: ['null', 'string'] },
      moods: { type: ['array', 'null'], items: { type: 'string', enum: ['calm'] } },
      bpm: { anyOf: [{ type: 'null' }, integer] },
    };
    expect(sample({ properties })).toEqual({ subtitle: 'string', moods: ['calm'], bpm: 0 });
  });

  test('false, zero, empty and null examples, and numbers as typed', () => {
    const properties = {
      a: { type: 'boolean', example: false },
      b: { type: 'integer', minimum: -5, example: 0 },
      c: { type: 'string', example: '' },
      d: { type: ['string', 'null'], example: null },
      e: { type: 'number', example: { $typedNumber: '1.10' } },
    };
    expect(stringifyJson(sample({ properties }))).toBe('{"a":false,"b":0,"c":"","d":null,"e":1.10}');
  });

  test.each([undefined, { albumId: 0, uploadCode: 'string', tracks: [{ playCount: 0 }] }])(
    'no read-only field in a request, and no write-only one in a response (example: %j)',
    (example) => {
      const track = {
        allOf: [{ properties: { playCount: integer } }, { properties: { playCount: { readOnly: true } } }],
      };
      const properties = {
        albumId: { ...integer, readOnly: true },
        uploadCode: { ...string, writeOnly: true },
        tracks: { items: track },
      };
      const album = { required: ['albumId'], properties, example };
      expect(sample(album, {}, 'request')).toEqual({ uploadCode: 'string', tracks: [{}] });
      expect(sample(album)).toEqual({ albumId: 0, tracks: [{ playCount: 0 }] });
    },
  );

  test("a base's example, with the fields that extend it, and an example beside a reference", () => {
    const schemas = { Base: { properties: { id: integer }, example: { id: 7 } }, Score: { ...integer, example: 1 } };
    const value = sample({ allOf: [ref('Base')], properties: { score: { ...ref('Score'), example: 98 } } }, schemas);
    expect(stringifyJson(value)).toBe('{"id":7,"score":98}');
  });

  test('the name of its variant in a discriminator, from the parent, a child or a choice', () => {
    const mapping = { lp: ref('Vinyl').$ref, cd: ref('Disc').$ref };
    const schemas = {
      Medium: { properties: { kind: string }, discriminator: { propertyName: 'kind', mapping } },
      Vinyl: { allOf: [ref('Medium'), { properties: { rpm: integer } }] },
      Disc: { allOf: [ref('Medium'), { properties: { bits: integer } }] },
      Tape: { properties: { kind: string } },
    };
    expect(sample(ref('Medium'), schemas)).toEqual({ kind: 'lp', rpm: 0 });
    expect(sample(ref('Disc'), schemas)).toEqual({ kind: 'cd', bits: 0 });
    expect(sample({ oneOf: [ref('Tape')], discriminator: { propertyName: 'kind' } }, schemas)).toEqual({
      kind: 'Tape',
    });
  });
});

describe('an example fits its schema', () => {
  test.each([
    { allOf: [{ enum: ['tape', 'lp', 'cd'] }, { enum: ['cd', 'lp'] }] },
    { type: 'string', enum: ['lp'], default: 'none' },
    { type: 'string', default: null },
    { type: 'string', pattern: '^\\d{4}-(0[1-9]|1[0-2])$' },
    { type: 'string', pattern: '^(lp|tape)$' },
    { type: 'string', pattern: '^[a-f]+$', minLength: 12, maxLength: 14 },
    { type: 'string', pattern: '^[^a-z]{2}\\S$' },
    { type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 1 },
    { type: 'array', minItems: 3, uniqueItems: true, items: { properties: { id: integer } } },
    { type: 'array', prefixItems: [string, integer], items: false },
    { type: 'array', items: string, contains: { const: 'lp' } },
    { type: 'object', minProperties: 2, additionalProperties: integer, propertyNames: { pattern: '^[a-z]{2}$' } },
    { type: 'object', patternProperties: { '^x-': integer }, additionalProperties: false, minProperties: 1 },
    { properties: { a: string, b: string, c: string }, required: ['c'], maxProperties: 2 },
    { properties: { a: string, b: string }, oneOf: [{ required: ['a'] }, { required: ['b'] }] },
    { properties: { a: string, b: { not: {} } }, not: { required: ['a'] } },
    ...['date', 'date-time', 'time', 'duration', 'email', 'uri', 'uuid', 'ipv4', 'ipv6', 'byte'].map((format) => ({
      ...string,
      format,
    })),
  ])('%j', (schema) => {
    expectValid(schema);
  });

  test('any nesting of bounded values does, and gives the same example twice', () => {
    const range = (low, high, least = 0) =>
      fc
        .tuple(fc.integer({ min: least, max: 9 }), fc.integer({ min: 4, max: 9 }))
        .map(([from, span]) => ({ [low]: from, [high]: from + span }));
    const typed = (type, ...parts) => fc.tuple(...parts).map((made) => Object.assign({ type }, ...made));
    const { schema } = fc.letrec((tie) => ({
      schema: fc.oneof(
        { maxDepth: 3 },
        typed('string', range('minLength', 'maxLength')),
        typed(
          'integer',
          range('exclusiveMinimum', 'maximum', -20),
          fc.record({ multipleOf: fc.constantFrom(1, 2, 3) }),
        ),
        typed('number', range('minimum', 'exclusiveMaximum', -20)),
        typed('array', fc.record({ items: tie('schema'), minItems: fc.nat(2) })),
        typed(
          'object',
          fc.record({
            properties: fc.record({ a: tie('schema'), b: tie('schema') }),
            required: fc.subarray(['a', 'b', 'c']),
          }),
        ),
        fc.record({ anyOf: fc.tuple(tie('schema'), tie('schema')) }),
        fc.record({ allOf: fc.tuple(tie('schema')) }),
      ),
    }));
    fc.assert(
      fc.property(schema, (made) => {
        expect(expectValid(made)).toEqual(sample(made));
      }),
      { seed: 4, numRuns: 200 },
    );
  });
});

describe('the examples of a body', () => {
  const texts = (type, media, schemas = {}) =>
    examplesOf(documentOf(schemas), type, media, 'response').map((one) => one.text);

  test('named ones come in order, as data, as text or as a URL', () => {
    const examples = {
      a: { value: { id: 1 } },
      b: { dataValue: 0 },
      c: { dataValue: 1, serializedValue: '1.0' },
      d: { externalValue: 'a.json' },
    };
    expect(texts('application/json', { schema: string, examples })).toEqual(['{\n  "id": 1\n}', '0', '1.0', '']);
  });

  test('JSON that was pasted as a string is shown as JSON', () => {
    expect(texts('application/json', { schema: { type: 'object' }, example: '{"id": 1}' })).toEqual(['{"id": 1}']);
  });

  test('XML has the names, attributes and wrappers of its schema', () => {
    const properties = {
      id: { ...integer, xml: { attribute: true } },
      title: { ...string, example: 'R&B <live>' },
      tracks: { type: 'array', xml: { wrapped: true }, items: { ...string, xml: { name: 'track' } } },
    };
    const schemas = { Album: { properties, xml: { prefix: 'm', namespace: 'urn:music' } } };
    expect(
      texts('application/xml', { schema: ref('Album') }, schemas)[0]
        .split('\n')
        .slice(1),
    ).toEqual([
      '<m:Album xmlns:m="urn:music" id="0">',
      '  <title>R&amp;B &lt;live&gt;</title>',
      '  <tracks>',
      '    <track>string</track>',
      '  </tracks>',
      '</m:Album>',
    ]);
  });

  test('forms, lines and events are text, and raw bytes have none', () => {
    const itemSchema = { properties: { data: string } };
    expect(texts('application/x-www-form-urlencoded', { example: { q: 'R&B', n: [1, 2] } })).toEqual([
      'q=R%26B&n=1&n=2',
    ]);
    expect(texts('application/jsonl', { itemSchema })).toEqual(['{"data":"string"}\n']);
    expect(texts('text/event-stream', { itemSchema })).toEqual(['data: string\n']);
    expect(texts('image/png', { schema: { type: 'string', format: 'binary' } })).toEqual([]);
  });
});

test('a variant that only allows null is passed over, however it says so', () => {
  for (const nothing of [{ const: null }, { enum: [null] }, { type: ['null'] }]) {
    expect(sample({ oneOf: [nothing, integer] })).toBe(0);
  }
});

test('a file in an example does not look like text', () => {
  expect(sample({ properties: { cover: { type: 'string', format: 'binary' } } })).toEqual({ cover: '(binary)' });
});
