import fc from 'fast-check';
import { expect, test } from 'vitest';
import { proseOf, withAllTags } from '../../src/generator/i18n/prose.ts';
import { validateSpec } from '../../src/generator/openapi/read/index.ts';
import { walkDocument } from '../../src/generator/openapi/read/walk.ts';
import { listOperations, pathOfPointer, valueAt } from '../../src/shared/openapi.ts';
import { buildSite } from '../support/site.ts';
import { read } from './support.ts';

const album = {
  type: 'object',
  required: ['id'],
  discriminator: { propertyName: 'kind', mapping: { a: 'Album' } },
  properties: { id: { type: 'array', items: { enum: [1], nullable: true } }, cost: { 'x-internal': true } },
  allOf: [{ oneOf: [{ type: 'string' }] }],
  example: { id: [1] },
};
const shared = { info: { title: 'T', version: '1' }, tags: [{ name: 'A' }], security: [{ Key: [] }] };
const flow = { authorizationUrl: 'https://id.example', scopes: { r: 'Read' } };
const key = { Key: { type: 'oauth2', flow: 'implicit', ...flow, flows: { implicit: flow } } };
const parameter = { name: 'id', in: 'path', required: true, type: 'string', examples: { a: { value: 1 } } };
const content = { 'application/json': { schema: { $ref: '#/components/schemas/Album' }, example: { cost: 1 } } };
const sound = [
  {
    openapi: '3.0.3',
    ...shared,
    servers: [{ url: '/', variables: { a: { default: 'b' } } }],
    'x-tagGroups': [{ name: 'G', tags: ['A'] }],
    paths: {
      '/a/{id}': {
        parameters: [{ $ref: '#/components/parameters/Id' }],
        post: {
          tags: ['A'],
          requestBody: { content },
          responses: { 200: { description: 'OK', content, headers: { H: { schema: {} } }, links: { l: {} } } },
          callbacks: { done: { '{$url}': { post: {} } } },
        },
      },
    },
    components: { schemas: { Album: album }, parameters: { Id: { ...parameter, schema: {} } }, securitySchemes: key },
  },
  {
    swagger: '2.0',
    ...shared,
    host: 'music.example',
    schemes: ['https'],
    securityDefinitions: key,
    definitions: { Album: album },
    paths: {
      '/a/{id}': {
        put: { parameters: [parameter, { name: 'f', in: 'formData', type: 'array', items: {} }] },
        post: {
          consumes: ['text/plain'],
          parameters: [{ name: 'b', in: 'body', schema: { $ref: '#/definitions/Album' } }],
          responses: { 200: { description: 'OK', schema: {}, headers: { H: {} }, examples: { 'a/b': 1 } } },
        },
      },
    },
  },
];

const pathsIn = (value) =>
  Object.entries(typeof value === 'object' ? value : {}).flatMap(([name, member]) => [
    [name],
    ...pathsIn(member).map((path) => [name, ...path]),
  ]);
const pointers = [
  '#',
  '#/info',
  '#/info/title',
  '#/paths',
  '#/tags',
  '#/paths/~1a~1{id}',
  '#/components/parameters/Id',
];
const wrong = fc.constantFrom(
  ...[undefined, null, true, 7, 'text', [], [null], [[1]], [{}], {}, { a: null }, { 'x-internal': true }],
  ...pointers.map(($ref) => ({ $ref })),
);

test.each(sound)('any wrong value gives a document whose references resolve, or an error (%#)', async (spec) => {
  const edits = fc.array(fc.tuple(fc.constantFrom(...pathsIn(spec)), wrong), { minLength: 1, maxLength: 3 });
  const results = [];
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      const flawed = JSON.parse(JSON.stringify(spec));
      for (const [path, value] of changes) {
        const holder = valueAt(flawed, path.slice(0, -1));
        if (holder && typeof holder === 'object') holder[path.at(-1)] = structuredClone(value);
      }
      const { spec: result, document, faults } = await read({ 'main.json': JSON.stringify(flawed) });
      expect(document === undefined).toBe(faults.some((fault) => fault.startsWith('error')));
      if (!document) return;
      results.push(result);
      walkDocument(document, ({ $ref }) => {
        if (typeof $ref === 'string') expect(valueAt(document, pathOfPointer($ref))).toBeDefined();
      });
      for (const { parameters } of listOperations(document)) {
        for (const { name } of parameters) expect(name).toBeTypeOf('string');
      }
      for (const { text } of proseOf(withAllTags(document))) expect(text).toBeTypeOf('string');
    }),
    { seed: 4, numRuns: 1000 },
  );
  // swagger-parser compiles its rules for each document, so it is given one in twenty.
  const some = results.filter((_, index) => index % 20 === 0);
  const warnings = (await Promise.all(some.map((one) => validateSpec(one, () => ({ text: '{}' }))))).flat();
  expect(new Set(warnings.map(({ code }) => code))).toEqual(new Set(['invalid-spec']));
});

test.each(sound)('a number, a list or a map in place of any one text still builds (%#)', async (spec) => {
  const texts = pathsIn(spec).filter((path) => typeof valueAt(spec, path) === 'string');
  // Without these, a version is unknown or a reference leads nowhere, which is an error.
  const places = texts.filter((path) => !/(\$ref|^openapi|^swagger|Id,name|Id,in)$/.test(path.join()));
  const files = places.flatMap((path, index) =>
    [7, [[1]], { a: 1 }].map((value, kind) => {
      const flawed = JSON.parse(JSON.stringify(spec));
      valueAt(flawed, path.slice(0, -1))[path.at(-1)] = value;
      return [`specs/s${index}-${kind}.json`, JSON.stringify(flawed)];
    }),
  );
  const site = await buildSite(Object.fromEntries(files));
  expect(site.code, site.output.match(/.*error\b.*/gi)?.join('\n')).toBe(0);
  expect(site.output + site.read('llms-full.txt')).not.toContain('[object Object]');
});
