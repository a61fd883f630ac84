import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exampleOf } from '../../src/shared/example/index.ts';
import { listOperations, schemasOf } from '../../src/shared/openapi.ts';
import { buildRequest, describeCall, initialValues } from '../../src/shared/request/index.ts';
import { createSandbox } from '../../src/shared/sandbox/index.ts';
import { validate } from '../../src/shared/schema/index.ts';
import { buildSpecs, idsOf, listings } from '../reference/support.ts';
import { listFiles } from '../support/site.ts';
import { specs } from './generate.ts';

const ajv = addFormats(new Ajv({ strict: false, allErrors: true, validateSchema: false, code: { optimize: false } }));

/** ajv knows no direction, so the fields that do not travel are taken out of `required`, by their names. */
function judge({ schema, document }, absent = 'nothing') {
  const whole = JSON.stringify({ allOf: [schema], components: document.components });
  return ajv.compile(
    JSON.parse(whole, (key, value) => (key === 'required' ? value.filter((name) => !name.startsWith(absent)) : value)),
  );
}

test.each([
  ['request', 'readOnly'],
  ['response', 'writeOnly'],
])('the example of any %s passes ajv, and has no %s field', (direction, absent) => {
  const property = fc.property(specs(), (spec) => {
    const value = exampleOf(spec.document, spec.schema, direction);
    const passes = judge(spec, absent);
    expect(passes(value) ? [] : [value, passes.errors]).toEqual([]);
    expect(JSON.stringify(value)).not.toContain(absent);
  });
  fc.assert(property, { seed: 14, numRuns: 60, endOnFailure: true });
});

test('the sandbox accepts any request sample', () => {
  const property = fc.property(specs(), ({ document }) => {
    const call = describeCall(document, listOperations(document)[0]);
    const { body } = buildRequest(call, initialValues(call));
    const answer = createSandbox(document)({
      method: 'POST',
      url: '/a',
      headers: { 'Content-Type': 'application/json' },
      body: body.text,
    });
    expect([answer.status, answer.headers['X-Sandbox-Fault']]).toEqual([200, undefined]);
  });
  fc.assert(property, { seed: 15, numRuns: 300, endOnFailure: true });
});

test('the validator agrees with ajv on any keywords and any value', () => {
  const key = fc.constantFrom('a', 'b', 'ab');
  const small = fc.nat(3);
  const { value, schema } = fc.letrec((tie) => {
    const some = fc.array(tie('schema'), { minLength: 1, maxLength: 3 });
    const rules = {
      type: fc.constantFrom('string', 'integer', 'number', 'object', 'array', ['null', 'boolean']),
      const: tie('value'),
      enum: fc.array(tie('value'), { minLength: 1, maxLength: 3 }),
      pattern: fc.constantFrom('^a', 'b$', '^.$'),
      multipleOf: fc.constantFrom(2, 0.5),
      uniqueItems: fc.boolean(),
      required: fc.uniqueArray(key, { maxLength: 2 }),
      dependentRequired: fc.dictionary(key, fc.uniqueArray(key, { maxLength: 2 })),
    };
    for (const name of ['minimum', 'exclusiveMaximum', 'minLength', 'maxLength', 'minItems', 'maxProperties'])
      rules[name] = small;
    for (const name of ['not', 'items', 'contains', 'additionalProperties', 'propertyNames'])
      rules[name] = tie('schema');
    for (const name of ['allOf', 'anyOf', 'oneOf', 'prefixItems']) rules[name] = some;
    for (const name of ['properties', 'patternProperties', 'dependentSchemas'])
      rules[name] = fc.dictionary(key, tie('schema'), { maxKeys: 2 });
    const one = fc.oneof(
      ...Object.entries(rules).map(([name, rule]) => fc.record({ [name]: rule })),
      fc
        .tuple(tie('schema'), tie('schema'), tie('schema'))
        .map((parts) => Object.fromEntries(['if', 'then', 'else'].map((name, at) => [name, parts[at]]))),
    );
    return {
      schema: fc.oneof({ maxDepth: 2 }, fc.constantFrom({}, { type: 'string' }, { minimum: 1 }), {
        weight: 5,
        arbitrary: fc.array(one, { minLength: 1, maxLength: 2 }).map((list) => Object.assign({}, ...list)),
      }),
      value: fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom(null, true, 0, 1, 2.5, '', 'a', 'ab', '🎵'),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(key, tie('value'), { noNullPrototype: true }),
      ),
    };
  });
  const property = fc.property(schema, fc.array(value, { minLength: 20, maxLength: 20 }), (root, values) => {
    const passes = ajv.compile(root);
    const model = schemasOf({});
    for (const one of values)
      expect(validate(model, root, one).misfits.length === 0, JSON.stringify(one)).toBe(passes(one));
  });
  fc.assert(property, { seed: 16, numRuns: 300 });
});

test('every field of an example has a row, and no internal name is in any output', async () => {
  const samples = fc.sample(specs(true), { seed: 17, numRuns: 30 });
  // The author's own examples hold the internal fields and variants too.
  for (const { document, schema } of samples) {
    const example = exampleOf(structuredClone(document), schema, 'response');
    document.paths['/a'].post.responses[200].content['application/json'].examples = { one: { value: example } };
  }
  expect(samples.filter(({ document }) => JSON.stringify(document.paths).includes('hushed')).length).toBeGreaterThan(5);
  const site = await buildSpecs(Object.fromEntries(samples.map(({ document }, index) => [`s${index}`, document])));
  expect(site.code, site.output).toBe(0);
  expect(listFiles(site.out).filter((file) => /hushed/i.test(file + site.read(file)))).toEqual([]);
  let checked = 0;
  for (const index of samples.keys()) {
    const html = site.page(`/s${index}`);
    const rows = new Set(idsOf(html).map((id) => id.split(/[./]/).at(-1)));
    const fields = listings(html).flatMap(
      (text) => text.match(/(?<=")(field|kind|readOnly|writeOnly)\d+(?=":)/g) ?? [],
    );
    expect(fields.filter((name) => !rows.has(name))).toEqual([]);
    checked += fields.length;
  }
  expect(checked).toBeGreaterThan(200);
});
