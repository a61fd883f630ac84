import { expect, test } from 'vitest';
import { exampleOf, examplesOf } from '../../src/shared/example/index.ts';
import { listOperations, resolveRef } from '../../src/shared/openapi.ts';
import { plainValue } from '../support/values.ts';
import { fieldsOf, misfits, named, specs } from './specs.ts';

/** Each example that an author wrote, with the schema that it must fit. */
function* written(document, node, path) {
  if (typeof node !== 'object' || node === null) return;
  const { example, examples = {}, default: preset, ...rest } = node;
  const values = [
    example,
    preset,
    ...(node.schema ? Object.values(examples) : []).map((one) => resolveRef(document, one).value),
  ];
  for (const value of values) if (value !== undefined) yield { path, value, schema: node.schema ?? rest };
  for (const [key, member] of Object.entries(rest)) yield* written(document, member, `${path}/${key}`);
}

/** Each example that a reader sees: of every body, and of every named schema that is an object. */
function* shown(document) {
  for (const { operation, path } of listOperations(document)) {
    for (const [status, body] of Object.entries({ request: operation.requestBody ?? {}, ...operation.responses })) {
      for (const [type, media] of Object.entries(resolveRef(document, body).content ?? {})) {
        for (const { value } of examplesOf(document, type, media, status === 'request' ? 'request' : 'response')) {
          yield { path: `${path} ${status}`, value, schema: media.schema };
        }
      }
    }
  }
  for (const name of Object.keys(document.components.schemas)) {
    yield { path: name, value: exampleOf(document, named(name), 'response'), schema: named(name) };
  }
}

function leavesOf(value, path = '') {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, path));
  if (typeof value !== 'object' || value === null) return [[path, value]];
  return Object.entries(value).flatMap(([key, member]) => leavesOf(member, path ? `${path}.${key}` : key));
}

test.each(Object.keys(specs))('every example of %s fits its schema', (id) => {
  const document = specs[id];
  const examples = [...written(document, document, ''), ...shown(document)];
  expect(examples.length).toBeGreaterThan(4);
  expect(
    examples.flatMap(({ path, schema, value }) => misfits(document, schema, value).map((one) => path + one)),
  ).toEqual([]);
});

test('the examples of bodies have no stand-in value and no unknown field', () => {
  const bodies = [...shown(specs.main)].filter(({ path }) => path.startsWith('/'));
  const faults = bodies.flatMap(({ path, schema, value }) => {
    const fields = fieldsOf(specs.main, schema);
    const leaves = leavesOf(plainValue(value)).filter(([field, leaf]) => leaf === 'string' || !(field in fields));
    return leaves.map(([field]) => `${path} ${field}`);
  });
  expect(faults).toEqual([]);
});

test('a lookup answers with the id that its sample asks for, and each hit has a score', () => {
  for (const { operation, parameters, path } of listOperations(specs.main)) {
    const media = operation.responses[200].content?.['application/json'];
    const body = media && examplesOf(specs.main, 'application/json', media, 'response')[0].value;
    if (path.endsWith('{id}')) expect(body.id, path).toBe(parameters[0].example);
    if (body?.hits) expect(body.hits[0].score, path).toBeTypeOf('number');
    const limit = parameters.find(({ name }) => name === 'limit');
    if (limit) expect([body.limit, body.total], path).toEqual([limit.schema.default, body.results.length]);
  }
});
