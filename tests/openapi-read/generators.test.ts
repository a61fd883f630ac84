import { describe, expect, test } from 'vitest';
import { listOperations } from '../../src/shared/openapi.ts';
import { buildRequest, describeCall, initialValues } from '../../src/shared/request/index.ts';
import { createSandbox } from '../../src/shared/sandbox/index.ts';
import { head, read } from './support.ts';

const swagger = "swagger: '2.0'\ninfo: {title: Records, version: 2024-05-01}\n";
const answering = (status) => `responses: {'${status}': {description: OK}}`;

/** Reads a spec that must draw no warning, and sends each operation's sample to the sandbox. */
async function samplesOf(files) {
  const { document, faults, validate } = await read(files);
  expect([...faults, ...(await validate())]).toEqual([]);
  const sandbox = createSandbox(document);
  const requests = listOperations(document).map((entry) => {
    const call = describeCall(document, entry);
    return buildRequest(call, initialValues(call));
  });
  const send = ({ method, url, headers }) => sandbox({ method, url, headers: Object.fromEntries(headers) }).status;
  const lines = requests.map((one) => `${one.url.replace('https://your-server.example', '')} ${send(one)}`);
  return { document, requests, lines, sandbox };
}

describe('a path parameter', () => {
  const get = (status, rest = '') =>
    `{get: {parameters: [{name: name, in: path, required: true, type: string${rest}}], ${answering(status)}}}`;

  test("keeps the slashes of a gRPC gateway's resource name", async () => {
    const { lines, sandbox } = await samplesOf(`${swagger}paths:
  /v1/{name=labels/*}: ${get(200)}
  /v1/{name=shelves/*}: ${get(201, ', x-example: shelves/a b')}
  /v1/{name=labels/*}:merge: ${get(202)}
  /v1/{name=files/**}: ${get(203)}
  /v2/{name}/tracks: ${get(200, ", pattern: 'labels/[^/]+/albums/[^/]+'")}
  /v3/{name}: ${get(200, ', x-example: a/b')}`);
    expect(lines).toEqual([
      '/v1/labels/ID 200',
      '/v1/shelves/a%20b 201',
      '/v1/labels/ID:merge 202',
      '/v1/files/ID 203',
      '/v2/labels/ID/albums/ID/tracks 200',
      '/v3/a%2Fb 200',
    ]);
    const status = (url) => sandbox({ method: 'GET', url, headers: {} }).status;
    expect(['/v1/files/a/b/c', '/v1/bands/1', '/v1/labels/1/2'].map(status)).toEqual([203, 404, 404]);
  });

  test('with no type, as FastAPI may write one, still fills its place', async () => {
    const parameter = '{name: dag_id, in: path, required: true, schema: {title: Dag Id}}';
    const { lines } = await samplesOf(
      `${head()}paths: {'/{dag_id}/runs': {get: {parameters: [${parameter}], ${answering(200)}}}}`,
    );
    expect(lines).toEqual(['/DAG_ID/runs 200']);
  });

  test('that its author forgot to declare still gets a value', async () => {
    const { document } = await read(`${head()}paths: {'/{owner}/{name=labels/*}': {get: {}}}`);
    const call = describeCall(document, listOperations(document)[0]);
    expect(buildRequest(call, initialValues(call)).url).toBe('https://your-server.example/OWNER/labels/ID');
  });

  test.each([
    ['{+name}', 'a/b'],
    ['{name+}', 'a/b'],
    ['{*name}', 'a/b'],
    ['{name:[a-z]+}', 'a%2Fb'],
  ])('written as %s is one parameter', async (variable, sent) => {
    const { lines } = await samplesOf(`${swagger}paths: {'/v1/${variable}': ${get(200, ', x-example: a/b')}}`);
    expect(lines).toEqual([`/v1/${sent} 200`]);
  });
});

describe("AutoRest's extensions", () => {
  const constant = (name, place, value) =>
    `{name: ${name}, in: ${place}, required: true, type: string, enum: [${value}]}`;

  test('give each overload of a path its own operation, and a URL that has each pair once', async () => {
    const { lines } = await samplesOf(`${swagger}paths:
  /blob: {put: {${answering(200)}}}
x-ms-paths:
  /blob?comp=page&update: {put: {parameters: [${constant('comp', 'query', 'page')}], ${answering(201)}}}
  /blob?BlockBlob: {put: {parameters: [${constant('x-kind', 'header', 'Block')}], ${answering(202)}}}
  /blob?comp=list&_overload=all: {put: {${answering(203)}}}
  /blob?tag={tag}: {put: {parameters: [${constant('tag', 'query', 'red')}], ${answering(204)}}}`);
    expect(lines).toEqual([
      '/blob 200',
      '/blob?comp=page 201',
      '/blob 202',
      '/blob?comp=list 203',
      '/blob?tag=red 204',
    ]);
  });

  test.each([
    ["hostTemplate: '{a}/indexes', useSchemePrefix: false", 'https://your-server.example/indexes'],
    ["hostTemplate: '{a}'", 'https://your-server.example'],
    ["hostTemplate: '{a}.{b}.music.example'", 'https://{a}.eu.music.example'],
  ])('give the server, and the version that every call must name: %s', async (template, server) => {
    const { requests } = await samplesOf(`${swagger}basePath: /v1
x-ms-parameterized-host: {${template}, parameters: [{$ref: '#/parameters/A'}, {name: b, in: path, default: eu}]}
parameters: {A: {name: a, in: path, required: true, type: string}}
paths:
  /{scope}:
    get:
      parameters:
        - {name: scope, in: path, required: true, type: string, x-ms-skip-url-encoding: true, x-example: groups/1}
        - {name: api-version, in: query, required: true, type: string}
      ${answering(200)}`);
    expect(requests[0].url).toBe(`${server}/v1/groups/1?api-version=2024-05-01`);
  });

  test('give examples without internal fields, and keywords', async () => {
    const { document, requests } = await samplesOf({
      'main.yaml': `${swagger}paths:
  /albums/{id}:
    put:
      parameters:
        - {name: id, in: path, required: true, type: string}
        - {name: album, in: body, schema: {$ref: '#/definitions/Album'}}
      responses: {'200': {description: OK, schema: {$ref: '#/definitions/Album'}}}
      x-ms-examples: {Create/update: {$ref: put.json}}
definitions:
  Album:
    x-ms-discriminator-value: album
    properties:
      kind: {type: string, enum: [lp], x-ms-enum: {values: [{value: lp, description: Vinyl}]}}
      code: {type: string, x-ms-mutability: [create]}
      etag: {type: string, x-ms-mutability: [read]}
      cover: {type: object, format: file}
      cost: {x-internal: true}`,
      'put.json':
        '{"parameters": {"id": "a1", "album": {"kind": "lp"}}, "responses": {"200": {"body": {"etag": "e", "cost": 7}}}}',
    });
    expect(requests[0]).toMatchObject({
      url: expect.stringMatching(/albums\/a1$/),
      body: { text: '{\n  "kind": "lp"\n}' },
    });
    const { examples } = document.paths['/albums/{id}'].put.responses[200].content['application/json'];
    expect(examples).toEqual({ 'Create/update': { value: { etag: 'e' } } });
    expect(JSON.stringify(document)).not.toContain('cost');
    expect(document.components.schemas.Album).toMatchObject({
      'x-discriminator-value': 'album',
      properties: {
        kind: { 'x-enumDescriptions': { lp: 'Vinyl' } },
        code: { writeOnly: true },
        etag: { readOnly: true },
        cover: { type: 'string', format: 'binary' },
      },
    });
  });
});

test.each([
  ['x-examples: {application/json: {Vinyl: {value: {rpm: 33}}}}', { examples: { Vinyl: { value: { rpm: 33 } } } }],
  [
    'x-examples: {Vinyl: {summary: LP, value: {rpm: 33}}}',
    { examples: { Vinyl: { summary: 'LP', value: { rpm: 33 } } } },
  ],
  ['x-examples: {LP/EP: {rpm: 33}}', { examples: { 'LP/EP': { value: { rpm: 33 } } } }],
  ['x-examples: {application/json: {rpm: 33}}', { example: { rpm: 33 } }],
  ['x-example: {application/json: {rpm: 33}}', { example: { rpm: 33 } }],
  ['x-example: {rpm: 33}', { example: { rpm: 33 } }],
])("a Swagger 2.0 body's %s is its example", async (typed, expected) => {
  const { document } = await read(`${swagger}paths: {/a: {post: {parameters: [{name: b, in: body, ${typed}}]}}}`);
  expect(document.paths['/a'].post.requestBody).toEqual({
    content: { 'application/json': { schema: {}, ...expected } },
  });
});

test('a default that is written as text has the type of its schema', async () => {
  const { schemas } = await read(`${swagger}definitions:
  A: {type: number, default: '0.2'}
  B: {type: boolean, default: 'false'}
  C: {type: integer, default: all}`);
  expect(Object.values(schemas).map((schema) => schema.default)).toEqual([0.2, false, 'all']);
});

test("an empty title gets a name, and Python's NaN a remedy", async () => {
  const spec = (version) => ({ 'main.json': `{"openapi": "3.1.0", "info": {"title": "", "version": ${version}}}` });
  expect((await read(spec('"1"'))).document.info.title).toBe('API');
  expect((await read(spec('NaN'))).diagnostics).toMatchObject([{ remedy: expect.stringContaining('no NaN') }]);
});

test("a Django REST framework token is sent with the prefix that its scheme's description states", async () => {
  const { requests } = await samplesOf(`${head()}security: [{tokenAuth: []}]
paths: {/a: {get: {${answering(200)}}}}
components:
  securitySchemes:
    tokenAuth: {type: apiKey, in: header, name: Authorization, description: Authentication with required prefix "Token"}`);
  expect(requests[0].credentials).toMatchObject([{ name: 'Authorization', prefix: 'Token ' }]);
});

describe('OpenAPI 3.2', () => {
  test('a security requirement may name its scheme by a reference', async () => {
    const key = (name) => `{type: apiKey, in: header, name: ${name}}`;
    const { requests, document } = await samplesOf({
      'main.yaml': `${head('3.2.0')}security: [{'#/components/securitySchemes/Key': []}]
paths: {/a: {get: {}}, /b: {$ref: paths/b.yaml}}
components: {securitySchemes: {Key: ${key('X-Key')}}}`,
      'paths/b.yaml': "get: {security: [{'../auth.yaml#/Key': []}]}",
      'auth.yaml': `Key: ${key('X-Other')}`,
    });
    expect(requests.map(({ credentials }) => credentials.map(({ name }) => name))).toEqual([['X-Key'], ['X-Other']]);
    expect(Object.keys(document.components.securitySchemes)).toEqual(['Key', 'Key_2']);
  });

  test.each([
    ['querystring', 'application/json', 'parameter', '%7B%22a%22%3A%5B1%5D%7D', '%7B%22a%22%3A%5B1%5D%7D'],
    ['querystring', 'application/json', 'media', '["100%25"]', '%5B%22100%2525%22%5D'],
    ['querystring', 'application/jsonpath', 'parameter', '%24.a%5B1%5D', '%24.a%5B1%5D'],
    ['querystring', 'application/x-www-form-urlencoded', 'parameter', 'a=b+%2B%26&c=1', 'a=b%20%2B%26&c=1'],
    ['query', 'application/json', 'parameter', 'q=%5B1%2C2%5D', 'q=%5B1%2C2%5D'],
    ['query', 'application/json', 'media', '{"a":"b=c"}', 'q=%7B%22a%22%3A%22b%3Dc%22%7D'],
  ])("a serialized %s in %s, as the %s's example, is encoded once", async (place, type, holder, text, sent) => {
    const examples = `examples: {one: {serializedValue: '${text}'}}`;
    const [own, inner] = holder === 'media' ? ['', examples] : [`${examples},`, ''];
    const parameter = `{name: q, in: ${place}, ${own} content: {${type}: {${inner}}}}`;
    const { requests } = await samplesOf(`${head('3.2.0')}paths: {/a: {get: {parameters: [${parameter}]}}}`);
    expect(requests[0].url.split('?')[1]).toBe(sent);
  });

  test('each record of a JSON sequence starts with its separator', async () => {
    const content = '{application/json-seq: {itemSchema: {type: integer}, example: [1, 2]}}';
    const { requests } = await samplesOf(`${head('3.2.0')}paths: {/a: {post: {requestBody: {content: ${content}}}}}`);
    expect(requests[0].body.text).toBe('\x1e1\n\x1e2\n');
  });

  test('an additional operation is sent as it is spelt', async () => {
    const { requests } = await samplesOf(`${head('3.2.0')}paths: {/a: {get: {}, additionalOperations: {Copy: {}}}}`);
    expect(requests.map(({ method }) => method)).toEqual(['GET', 'Copy']);
  });

  test("a stream's schema and its items' both hold", async () => {
    const { document } = await read(`${head('3.2.0')}components:
  mediaTypes: {Log: {schema: {maxItems: 9}, itemSchema: {type: integer}}}`);
    expect(document.components.mediaTypes.Log.schema).toEqual({
      allOf: [{ maxItems: 9 }, { type: 'array', items: { type: 'integer' } }],
    });
  });
});
