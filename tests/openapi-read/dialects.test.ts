import { expect, test } from 'vitest';
import { isRootDocument } from '../../src/generator/openapi/read/index.ts';
import { listOperations } from '../../src/shared/openapi.ts';
import { head, read } from './support.ts';

test('the forms of OpenAPI 3.0 become those of 3.1', async () => {
  const { document, schemas, faults, validate } = await read(`${head()}x-webhooks: {released: {post: {}}}
components:
  schemas:
    Text: {type: string, nullable: true}
    Linked: {nullable: true, description: Maybe, allOf: [{$ref: '#/components/schemas/Text'}]}
    Either: {x-nullable: true, oneOf: [{type: string}, {type: integer}]}
    Range: {type: number, minimum: 0, exclusiveMinimum: true, maximum: 1.0, exclusiveMaximum: false}
    Pair: {type: array, items: [{type: string}, true], additionalItems: false}`);
  expect([...faults, ...(await validate())]).toEqual([]);
  expect(listOperations(document)).toMatchObject([{ kind: 'webhook', path: 'released' }]);
  expect(schemas).toEqual({
    Text: { type: ['string', 'null'] },
    Linked: { description: 'Maybe', anyOf: [{ $ref: '#/components/schemas/Text' }, { type: 'null' }] },
    Either: { oneOf: [{ type: 'string' }, { type: 'integer' }, { type: 'null' }] },
    Range: { type: 'number', exclusiveMinimum: 0, maximum: { $typedNumber: '1.0' } },
    Pair: { type: 'array', prefixItems: [{ type: 'string' }, {}], items: false },
  });
});

test('Swagger 2.0 keeps every constraint, and an operation overrides the defaults', async () => {
  const { document, faults, validate, locate } = await read(`swagger: 2.0
info: {title: T, version: 1}
host: music.example
basePath: /v2
schemes: [https]
produces: [application/xml]
securityDefinitions:
  Code: {type: oauth2, flow: accessCode, description: Sign in, authorizationUrl: /a, tokenUrl: /t, scopes: {r: Read}}
parameters:
  Size: {name: size, in: formData, type: string, enum: [s, l], default: s}
paths:
  /covers:
    parameters: [{$ref: '#/parameters/Size'}]
    post:
      produces: [application/json]
      parameters:
        - {name: image, in: formData, type: file, required: true, description: The picture}
        - {name: ids, in: query, type: array, items: {type: integer}, x-nullable: true}
      responses:
        200:
          description: OK
          headers: {Left: {type: integer}}
          schema: {$ref: '#/definitions/Cover'}
          examples: {application/json: {type: file}}
definitions:
  Cover: {type: object, discriminator: kind}`);
  expect([...faults, ...(await validate())]).toEqual([]);
  expect(document.servers).toEqual([{ url: 'https://music.example/v2' }]);
  expect(document.components.securitySchemes.Code).toEqual({
    type: 'oauth2',
    description: 'Sign in',
    flows: { authorizationCode: { authorizationUrl: '/a', tokenUrl: '/t', scopes: { r: 'Read' } } },
  });
  const { requestBody, parameters, responses } = document.paths['/covers'].post;
  expect(requestBody.content['multipart/form-data'].schema).toEqual({
    type: 'object',
    required: ['image'],
    properties: {
      size: { type: 'string', enum: ['s', 'l'], default: 's' },
      image: { type: 'string', format: 'binary', description: 'The picture' },
    },
  });
  expect(parameters).toMatchObject([{ name: 'ids', explode: false, schema: { type: ['array', 'null'] } }]);
  expect(responses[200]).toEqual({
    description: 'OK',
    headers: { Left: { schema: { type: 'integer' } } },
    content: { 'application/json': { schema: { $ref: '#/components/schemas/Cover' }, example: { type: 'file' } } },
  });
  expect(locate(['components', 'schemas', 'Cover']).line).toBe(26);
});

test('OpenAPI 3.2 and a file of components alone are valid', async () => {
  const newer = await read(`${head('3.2.0')}paths:
  /a:
    query: {responses: {'200': {summary: Found, content: {application/jsonl: {itemSchema: {type: string}}}}}}
    additionalOperations: {COPY: {}}`);
  expect(listOperations(newer.document).map(({ method }) => method)).toEqual(['query', 'copy']);
  const parts = await read(`${head('3.1.0')}components: {schemas: {A: {}}}`);
  for (const spec of [newer, parts]) expect([...spec.faults, ...(await spec.validate())]).toEqual([]);
});

test('a described server variable and the server of a link are valid', async () => {
  const server = "{url: '/{v}', variables: {v: {default: a, description: The edition}}}";
  const links = `{next: {operationId: a, server: ${server}}}`;
  const spec = await read(`${head()}paths: {/a: {servers: [${server}]}}\ncomponents: {links: ${links}}`);
  expect(await spec.validate()).toEqual([]);
});

test("a scalar takes its schema's type, and keys keep their order", async () => {
  const { json } = await read(`${head()}components:
  schemas:
    A: {type: string, enum: [1.10, 007, true], default: 12}
    B: {type: integer, example: 007, maximum: 9223372036854775807}
    C: {example: {2024: a, 1999: b}, properties: {__proto__: {type: string}}}`);
  expect(json).toContain('"enum":["1.10","007","true"],"default":"12"');
  expect(json).toContain('"example":7,"maximum":9223372036854775807');
  expect(json).toContain('"example":{"2024":"a","1999":"b"},"properties":{"__proto__":{"type":"string"}}');
});

test('variables are filled in keys, texts and examples, and a misspelt one warns', async () => {
  const { schemas, faults } = await read(
    `${head()}components:\n  schemas:\n    A:\n      description: '{{prodcut}} {{token}}'\n      required: ['id_{{product}}']\n      example: {'id_{{product}}': '{{product}}'}`,
    { product: 'acme' },
  );
  expect(schemas.A).toMatchObject({ required: ['id_acme'], example: { id_acme: 'acme' } });
  expect(faults).toEqual(['warning main.yaml:6 The site has no variable "prodcut".']);
});

test('clear flaws warn at their lines, and the document keeps its meaning', async () => {
  const { document, schemas, faults, validate } = await read(`${head()}paths:
  /a/{id}:
    get:
      operationId: one
      tags: Albums
      sumary: Typo
      parameters:
        - {in: query}
        - {name: q, in: query, style: fancy, schema: {}}
  /b:
    get: {operationId: one, security: [{Key: []}]}
components:
  schemas:
    A: {properties: {name: {type: String, required: true}}}`);
  expect(faults.sort()).toEqual([
    'warning main.yaml:10 This parameter has no "name", so it is left out.',
    'warning main.yaml:13 No security scheme is named "Key".',
    'warning main.yaml:13 The operationId "one" is also that of GET /a/{id} (main.yaml:6).',
    'warning main.yaml:16 "String" is not a type of OpenAPI.',
    'warning main.yaml:16 In a schema, "required" is a list of field names.',
    'warning main.yaml:5 {id} in /a/{id} is not declared.',
    'warning main.yaml:7 "tags" must be a list. It is read as a list of one.',
  ]);
  expect(await validate()).toEqual([
    'warning main.yaml:8 OpenAPI has no "sumary" here, so it is not shown.',
    expect.stringMatching(/^warning main.yaml:11 "style" must be/),
  ]);
  expect(listOperations(document)[0].parameters.map(({ name }) => name)).toEqual(['q', 'id']);
  expect(schemas.A).toEqual({ required: ['name'], properties: { name: { type: 'string' } } });
});

test.each([
  ['# Ours\n---\ninfo: {}\n"openapi": 3.1.0', true],
  ['{"info":{},"swagger":"2.0"}', true],
  ['properties:\n  openapi: 3.1.0', false],
  ['{"properties":{"openapi":{"type":"string"}}}', false],
])('%j is a root document: %s', (text, expected) => {
  expect(isRootDocument(text)).toBe(expected);
});

test.each(['', '\nx-twice: 1\nx-twice: 2'])(
  'True and .5 are text in a string field, and values elsewhere (%#)',
  async (end) => {
    const { schemas } = await read(`${head()}components:
  schemas:
    Word: {type: string, enum: [True, FALSE, true, .5], default: True, deprecated: True}
    Flag: {type: boolean, default: False}
    Map: {example: {on: TRUE, True: .5}}${end}`);
    expect(schemas.Word).toEqual({
      type: 'string',
      enum: ['True', 'FALSE', 'true', '.5'],
      default: 'True',
      deprecated: true,
    });
    expect(schemas.Flag.default).toBe(false);
    expect(schemas.Map.example).toEqual({ on: true, True: 0.5 });
  },
);

test("Swagger 2.0's HTTPS comes first, and a list format that has no style warns", async () => {
  const { document, faults } = await read(`swagger: '2.0'
info: {title: Records, version: '1'}
host: music.example
schemes: [http, https]
paths: {/a: {get: {parameters: [{name: t, in: query, type: array, collectionFormat: tsv}]}}}`);
  expect(document.servers).toEqual([{ url: 'https://music.example' }, { url: 'http://music.example' }]);
  expect(faults).toEqual([expect.stringMatching(/^warning main.yaml:5 .*"tsv"/)]);
});

test("a link's parameter may be any value", async () => {
  const { validate } = await read(`${head()}paths:
  /a: {get: {operationId: a, responses: {'200': {description: OK, links: {next: {operationId: a, parameters: {page: 2}}}}}}}`);
  expect(await validate()).toEqual([]);
});

test('a valid licence draws no warning, and each real fault beside one draws its own', async () => {
  const { validate } = await read(`openapi: 3.1.0
info: {title: T, version: '1', license: {name: MIT}}
paths:
  albums: {}
  tracks: {}
components: {securitySchemes: {Key: {type: apiKey, in: header, name: K, bearerFormat: JWT}}}`);
  expect(await validate()).toEqual([
    'warning main.yaml:4 OpenAPI does not allow "albums" here.',
    'warning main.yaml:5 OpenAPI does not allow "tracks" here.',
    'warning main.yaml:6 OpenAPI does not allow "bearerFormat" here.',
  ]);
});

test('a description nested past the limit warns at its line', async () => {
  const { faults } = await read(`${head()}tags: [{name: A, description: '${'>'.repeat(500)} a'}]`);
  expect(faults).toEqual([expect.stringMatching(/^warning main.yaml:3 .*nested more than 100/)]);
});
