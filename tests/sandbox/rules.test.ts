import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createSandbox } from '../../src/shared/sandbox/index.ts';
import { reviewExtensions } from '../../src/shared/sandbox/review.ts';

const reply = (example, more = {}) => ({ description: '', content: { 'application/json': { example } }, ...more });
const documentOf = (paths, root = {}) => ({ openapi: '3.1.0', info: { title: '', version: '1' }, paths, ...root });
const query = (name, schema, more = {}) => ({ name, in: 'query', schema, ...more });

function client(document, options = {}) {
  const sandbox = createSandbox(document, options);
  return (url, more = {}) => sandbox({ method: 'GET', url, headers: {}, ...more });
}

/** One operation at `/a`, which answers 200 or 400 unless told otherwise. */
const single = (operation, root = {}, method = 'get') =>
  documentOf({ '/a': { [method]: { responses: { 200: reply('ok'), 400: reply('bad') }, ...operation } } }, root);

describe('routes', () => {
  const paths = ['/{any}/b', '/a/{id}', '/a/{id}.{kind}', '/a/mine', '/', '/日本'];
  const get = client(
    documentOf(Object.fromEntries(paths.map((path) => [path, { get: { responses: { 200: reply(path) } } }])), {
      servers: [{ url: 'https://shop.example/{version}', variables: { version: { default: 'v2' } } }],
    }),
  );

  test.each([
    ['/a/mine', '/a/mine'],
    ['/a/b', '/a/{id}'],
    ['/a/7.json', '/a/{id}.{kind}'],
    ['/a/x%2Fy/', '/a/{id}'],
    ['http://127.0.0.1/v2/a/7?x=1', '/a/{id}'],
    ['/v2', '/'],
    ['/%E6%97%A5%E6%9C%AC', '/日本'],
  ])('%s is %s', (url, path) => expect(JSON.parse(get(url).body)).toBe(path));

  test('an unknown path is 404, and a wrong method 405', () => {
    expect([get('/a/1/2').status, get('//a/mine').status]).toEqual([404, 404]);
    expect(get('/a/1', { method: 'PUT' })).toMatchObject({ status: 405, headers: { Allow: 'GET' } });
  });
});

test('credentials must be where one alternative wants them', () => {
  const securitySchemes = {
    key: { type: 'apiKey', in: 'query', name: 'key' },
    session: { type: 'apiKey', in: 'cookie', name: 'session' },
    basic: { type: 'http', scheme: 'basic' },
    oauth: { type: 'oauth2' },
  };
  const security = [{ key: [], session: [] }, { basic: [] }, { oauth: [] }];
  const responses = { 200: reply('ok'), 401: reply('who') };
  const get = client(single({ responses }, { security, components: { securitySchemes } }));
  const status = (url, headers = {}) => get(url, { headers }).status;
  expect([status('/a'), status('/a?key=1'), status('/a', { Authorization: 'Token x' })]).toEqual([401, 401, 401]);
  expect(status('/a?key=1', { Cookie: 'x=1; session=2' })).toBe(200);
  expect([status('/a', { authorization: 'basic x' }), status('/a', { AUTHORIZATION: 'Bearer x' })]).toEqual([200, 200]);
});

describe('parameters', () => {
  const numbers = { type: 'array', items: { type: 'integer' }, maxItems: 2 };
  test.each([
    [query('v', { type: 'boolean' }), 'v=false', 'v=no'],
    [query('v', { type: 'number', maximum: { $typedNumber: '1.50' } }), 'v=1.5', 'v=1.51'],
    [query('v', { type: 'string', enum: ['1', 'true'] }), 'v=1', 'v=2'],
    [query('v', { oneOf: [{ const: 'all' }, { type: 'integer' }, { type: 'number' }] }), 'v=3', 'v=some'],
    [query('v', numbers), 'v=1&v=2', 'v=1,2'],
    [query('v', numbers, { explode: false }), 'v=1,2', 'v=1,2,3'],
    [query('v', numbers, { style: 'pipeDelimited' }), 'v=1|2', 'v=1|x'],
    [query('v', { type: 'object' }, { style: 'deepObject', required: true }), 'v[a]=1', ''],
    [query('v', { type: 'string' }, { required: true, allowEmptyValue: true }), 'v=', 'w='],
  ])('%j takes %s and not %s', (parameter, good, bad) => {
    const get = client(single({ parameters: [parameter] }));
    expect([get(`/a?${good}`).status, get(`/a?${bad}`).status]).toEqual([200, 400]);
  });

  test('a pattern that JavaScript cannot read refuses nothing', () => {
    expect(client(single({ parameters: [query('v', { pattern: '(?P<x>a)' })] }))('/a?v=b').status).toBe(200);
  });

  test('whole numbers are echoed into fields of their name, and other numbers stay as typed', () => {
    const parameters = [query('size', { type: 'integer' }), query('id', { type: 'integer' }, { 'x-echo': false })];
    const get = client(
      single({ parameters, responses: { 200: reply({ size: 1, id: 2, price: { $typedNumber: '1.10' } }) } }),
    );
    expect(get('/a?size=9&id=9').body.replace(/\s/g, '')).toBe('{"size":9,"id":2,"price":1.10}');
    expect(JSON.parse(get('/a').body).size).toBe(1);
  });
});

describe('bodies', () => {
  const schemas = {
    Item: {
      type: 'object',
      required: ['id', 'name'],
      properties: { id: { readOnly: true }, name: { type: 'string' }, part: { $ref: '#/components/schemas/Item' } },
    },
  };
  const content = {
    'application/json': { schema: { $ref: '#/components/schemas/Item' } },
    'application/x-www-form-urlencoded': { schema: { required: ['name'] } },
    'image/*': {},
  };
  const responses = { 201: reply('made'), 400: reply(1), 415: reply(2), 422: reply(3) };
  const send = client(
    single({ requestBody: { required: true, content }, responses }, { components: { schemas } }, 'post'),
  );

  test.each([
    ['Application/JSON; charset=utf-8', '{"name":"a"}', 201],
    ['application/json', '{"name":"a","part":{"name":1}}', 422],
    ['application/json', 'null', 422],
    ['application/json', '{', 400],
    ['application/x-www-form-urlencoded', 'name=a', 201],
    ['application/x-www-form-urlencoded', 'other=a', 422],
    ['image/png', 'bytes', 201],
    ['text/plain', 'a', 415],
  ])('%s %s is %i', (type, body, status) => {
    expect(send('/a', { method: 'POST', headers: { 'Content-Type': type }, body }).status).toBe(status);
  });
});

describe('responses', () => {
  const parameters = [query('v', { type: 'integer' }, { required: true })];

  test.each([
    [['200', '422'], 422],
    [['200', '4XX'], 400],
    [['2XX', 'default'], 400],
    [['default'], 200],
    [['204', '404', '500'], 204],
  ])('with %j, a missing parameter gets %i and a header that says so', (statuses, status) => {
    const responses = Object.fromEntries(statuses.map((key) => [key, reply(key)]));
    const answer = client(single({ parameters, responses }))('/a');
    expect(answer).toMatchObject({ status, headers: { 'X-Sandbox-Fault': 'v: A value is required.' } });
  });

  test('Accept chooses the media type, and headers with an example are sent', () => {
    const content = {
      'text/csv': { example: 'a,b' },
      'application/json': { schema: { type: 'array', items: { const: 1 } } },
    };
    const headers = {
      ETag: { example: 'x\r\ny' },
      Link: { schema: { type: 'string' } },
      'Content-Length': { example: 1 },
    };
    const get = client(single({ responses: { 200: { content, headers } } }));
    expect(JSON.parse(get('/a').body)).toEqual([1]);
    expect(get('/a', { headers: { Accept: 'text/csv' } })).toEqual({
      status: 200,
      headers: { 'Content-Type': 'text/csv', ETag: 'x??y' },
      body: 'a,b',
    });
  });

  test('the rate limit lifts when its window closes', () => {
    let time = 5000;
    const get = client(single({ responses: { 200: reply(1), 429: reply(2) } }), { rateLimit: 1, now: () => time });
    expect(get('/a').status).toBe(200);
    time += 59_500;
    expect(get('/a')).toMatchObject({ status: 429, headers: { 'Retry-After': '1' } });
    time += 500;
    expect(get('/a').status).toBe(200);
  });

  test('any request gets a documented status and headers that HTTP can carry', () => {
    const requestBody = { content: { 'application/json': { schema: { additionalProperties: false } } } };
    const send = client(single({ parameters, requestBody }, {}, 'post'));
    const text = fc.string({ unit: 'binary' });
    const property = fc.property(
      fc.oneof(text, fc.constant('1')),
      fc.oneof(text, fc.json({ stringUnit: 'binary' })),
      (value, body) => {
        const { status, headers } = send(`/a?v=${value}`, {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body,
        });
        expect([200, 400]).toContain(status);
        expect(Object.values(headers).join('')).toMatch(/^[ -~]*$/);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test('a malformed extension is ignored and reported, and so is a rule with an unknown name', () => {
  const malformed = single({ 'x-parameter-rules': 'v or w' }, { 'x-rate-limit': 5 });
  expect(client(malformed)('/a').status).toBe(200);
  expect(reviewExtensions(malformed).map(({ path }) => path.at(-1))).toEqual(['x-rate-limit', 'x-parameter-rules']);
  const misspelt = single({ parameters: [query('email', {})], 'x-parameter-rules': [{ anyOf: ['mail'] }] });
  expect(reviewExtensions(misspelt)).toMatchObject([
    { message: expect.stringContaining('"mail"'), remedy: 'Use one of email.' },
  ]);
});

test.each([
  [['email'], ['phone'], { email: 'a' }, 200],
  [['email'], ['phone'], { email: 'a', phone: 'b' }, 400],
  [['email'], ['email', 'phone'], { email: 'a', phone: 'b' }, 200],
  [['email'], ['email', 'phone'], {}, 400],
])('one of %j and %j answers %j with %i', (first, second, body, status) => {
  const schema = { oneOf: [{ required: first }, { required: second }] };
  const post = client(single({ requestBody: { content: { 'application/json': { schema } } } }, {}, 'post'));
  const headers = { 'content-type': 'application/json' };
  expect(post('/a', { method: 'POST', headers, body: JSON.stringify(body) }).status).toBe(status);
});
