import { describe, expect, test } from 'vitest';
import { diff, giving, json, lines, ok, ref, spec, taking } from './support.ts';

const text = { type: 'string' };
const object = (properties, required = [], more = {}) => ({ type: 'object', properties, required, ...more });
const get = (operation, more = {}) => spec({ paths: { '/a': { get: { responses: {}, ...operation } } }, ...more });
const query = (more) => get({ parameters: [{ name: 'q', in: 'query', schema: text, ...more }] });
const hook = (schema) => spec({ webhooks: { made: { post: { requestBody: json(schema), responses: {} } } } });
const levelsOf = (...args) =>
  diff(...args)
    .map(({ level }) => level)
    .join();
const [cat, dog] = ['purr', 'bark'].map((sound) => object({ [sound]: text }, [sound]));

test.each([
  ['a new type', text, { type: 'integer' }, 'breaking', 'breaking'],
  ['null', text, { type: ['string', 'null'] }, 'safe', 'breaking'],
  ['no more null', { type: ['string', 'null'] }, text, 'breaking', 'safe'],
  ['fractions', { type: 'integer' }, { type: 'number' }, 'safe', 'breaking'],
  ['a new value', { enum: ['a'] }, { enum: ['a', 'b'] }, 'safe', 'caution'],
  ['a lost value', { enum: ['a', 'b'] }, { enum: ['a'] }, 'breaking', 'safe'],
  ['a tighter bound', text, { ...text, maxLength: 3 }, 'breaking', 'safe'],
  ['a looser bound', { ...text, maxLength: 3 }, { ...text, maxLength: 4 }, 'safe', 'caution'],
  ['a format', text, { ...text, format: 'uuid' }, 'breaking', 'safe'],
  ['a wider integer', { type: 'integer', format: 'int32' }, { type: 'integer', format: 'int64' }, 'safe', 'caution'],
  [
    'a pattern that cannot be judged',
    { ...text, pattern: '^a$' },
    { ...text, pattern: '^[ab]$' },
    'caution',
    'caution',
  ],
  [
    'a pattern that refuses more',
    { ...text, pattern: '^\\w+$' },
    { ...text, pattern: '^\\d+$' },
    'breaking',
    'caution',
  ],
  ['another default', { ...text, default: 'a' }, { ...text, default: 'b' }, 'caution', 'safe'],
  ['a new optional field', object({}), object({ a: text }), 'safe', 'safe'],
  ['a new required field', object({}), object({ a: text }, ['a']), 'breaking', 'safe'],
  ['a lost optional field', object({ a: text }), object({}), 'caution', 'caution'],
  ['a lost required field', object({ a: text }, ['a']), object({}), 'caution', 'breaking'],
  ['a field that is no longer promised', object({ a: text }, ['a']), object({ a: text }), 'safe', 'breaking'],
  [
    'a field that turns write-only',
    object({ a: text }, ['a']),
    object({ a: { ...text, writeOnly: true } }, ['a']),
    '',
    'breaking',
  ],
  ['a new required read-only field', object({}), object({ a: { ...text, readOnly: true } }, ['a']), '', 'safe'],
  ['a lost variant', { oneOf: [cat, dog] }, cat, 'breaking', 'safe'],
  ['a new variant without a promised field', cat, { anyOf: [cat, dog] }, 'safe', 'breaking'],
  ['deprecation', text, { ...text, deprecated: true }, 'safe', 'safe'],
  ['the same bound on integers', { type: 'integer', minimum: 1 }, { type: 'integer', exclusiveMinimum: 0 }, '', ''],
  ['types as variants', { type: ['string', 'integer'] }, { oneOf: [{ type: 'integer' }, text] }, '', ''],
])('%s', (_, old, now, request, response) => {
  expect([taking, giving, hook].map((make) => levelsOf(make(old), make(now)))).toEqual([request, response, response]);
});

const oauth = (tokenUrl) => ({ type: 'oauth2', flows: { clientCredentials: { tokenUrl, scopes: { r: '', w: '' } } } });
const secured = (security, securitySchemes = { o: oauth('/t') }) =>
  get({ security }, { components: { securitySchemes } });
const answering = (response) => get({ responses: { 200: { description: 'OK', ...response } } });
const calling = (schema) =>
  get({ callbacks: { done: { '{$url}': { post: { requestBody: json(schema), responses: {} } } } } });

test.each([
  [get({}), spec({}), 'breaking: The operation "GET /a" was removed.'],
  [spec({}), hook(text), 'safe: The webhook "POST made" was added.'],
  [get({}), query({ required: true }), 'breaking: The query parameter "q" was added, and is required.'],
  [query(), get({}), 'caution: The query parameter "q" was removed.'],
  [
    query({ 'x-sunset': '2030-06-01' }),
    get({}),
    'breaking: The query parameter "q" was removed before its sunset date, 2030-06-01.',
  ],
  [query({ 'x-sunset': '2030-01-01' }), get({}), 'caution: The query parameter "q" was removed.'],
  [
    get({}),
    get({ deprecated: true, 'x-sunset': '2031-01-01' }),
    'safe: The operation "GET /a" is deprecated, and may be removed from 2031-01-01.',
  ],
  [
    query({ schema: { type: 'array' } }),
    query({ schema: { type: 'array' }, explode: false }),
    'breaking: The query parameter "q" changed its "explode" from "true" to "false".',
  ],
  [answering(json(text)), answering({}), 'breaking: The "200" response is no longer sent as "application/json".'],
  [
    answering({ headers: { ETag: { required: true, schema: text } } }),
    answering({}),
    'breaking: The response header "ETag" was removed.',
  ],
  [secured([]), secured([{ o: [] }]), 'breaking: Authentication is now required: "oauth2".'],
  [
    secured([{ o: ['r'] }]),
    secured([{ o: ['r', 'w'] }]),
    'breaking: Authentication no longer accepts "oauth2 (r)". It accepts "oauth2 (r, w)".',
  ],
  [
    secured([{ o: [] }]),
    secured([{ o: [] }], { o: oauth('/u') }),
    'breaking: The security scheme "o" changed its "tokenUrl" from "/t" to "/u".',
  ],
  [
    get({ servers: [{ url: '/1' }, { url: '/2' }] }),
    get({ servers: [{ url: '/2/' }] }),
    'breaking: The server "/1" was removed.',
  ],
  [calling(text), calling({ type: ['string', 'null'] }), 'breaking: The request body may now be null.'],
  [
    giving({ type: 'array', items: text }),
    giving({ type: 'array', items: { type: 'number' } }),
    'breaking: Each item of the "200" response changed its type from "string" to "number".',
  ],
])('a change is one sentence (%#)', (old, now, sentence) => expect(lines(old, now)).toEqual([sentence]));

describe('nothing changes when', () => {
  const byId = (name) =>
    spec({
      paths: {
        [`/a/{${name}}`]: { get: { parameters: [{ name, in: 'path', required: true, schema: text }], responses: {} } },
      },
    });
  const of30 = (schema, schemas) => ({ ...taking(schema, schemas), openapi: '3.0.3' });
  const tree = (name) => ({ [name]: object({ children: { type: 'array', items: ref(name) } }) });
  test.each([
    ['a path parameter is renamed', byId('id'), byId('key')],
    ['a security scheme is renamed', secured([{ o: ['r'] }]), secured([{ p: ['r'] }], { p: oauth('/t') })],
    ['a header changes its letter case', query({ in: 'header', name: 'X-A' }), query({ in: 'header', name: 'x-a' })],
    ['a $ref is inlined', giving(ref('Cat'), { Cat: cat }), giving(cat)],
    ['a schema that holds itself is renamed', giving(ref('A'), tree('A')), giving(ref('B'), tree('B'))],
    ['an internal part comes', giving(object({})), giving(object({ secret: { ...text, 'x-internal': true } }))],
    [
      'shared fields move out of the variants',
      giving({ oneOf: [cat, dog].map((one) => ({ allOf: [one, object({ id: text })] })) }),
      giving({ ...object({ id: text }), oneOf: [cat, dog] }),
    ],
    [
      '3.0 becomes 3.1',
      of30(
        object({
          a: { type: 'number', nullable: true, minimum: 0, exclusiveMinimum: true },
          b: { nullable: true, allOf: [ref('Cat')] },
          c: { ...text, format: 'binary' },
          d: { ...text, format: 'byte' },
        }),
        { Cat: cat },
      ),
      taking(
        object({
          a: { type: ['number', 'null'], exclusiveMinimum: 0 },
          b: { oneOf: [ref('Cat'), { type: 'null' }] },
          c: { ...text, contentMediaType: 'application/octet-stream' },
          d: { ...text, contentEncoding: 'base64' },
        }),
        { Cat: cat },
      ),
    ],
  ])('%s', (_, old, now) => expect([...lines(old, now), ...lines(now, old)]).toEqual([]));
});

test('a change to a shared schema is listed once, with what it reaches and a value that it now refuses', () => {
  const make = (maxLength) =>
    spec({
      paths: {
        '/a': { get: { responses: ok({ type: 'array', items: ref('A') }) } },
        '/b': { post: { requestBody: json(ref('B')), responses: {} } },
        '/c': { get: { responses: ok(text) } },
      },
      components: {
        schemas: {
          Base: object({ title: { ...text, maxLength } }),
          A: { 'x-dataset': 'One', allOf: [ref('Base'), cat] },
          B: object({ inner: { ...ref('Base'), 'x-dataset': 'Two' } }),
        },
      },
    });
  const [change, ...others] = diff(make(9), make(3));
  expect(others).toEqual([]);
  expect(change).toMatchObject({
    level: 'breaking',
    name: 'Base',
    field: 'title',
    operations: ['GET /a', 'POST /b'],
    datasets: ['One', 'Two'],
  });
  expect(JSON.parse(change.example).length).toBeGreaterThan(3);
  expect(JSON.stringify(make(3), null, 1).split('\n')[change.line - 1]).toContain('"maxLength": 3');
});

test('pointing a field at another schema is a change to that field, and not to either schema', () => {
  const make = (name) =>
    giving(ref('Home'), { Home: object({ pet: ref(name), cat: ref('Cat'), dog: ref('Dog') }), Cat: cat, Dog: dog });
  expect(lines(make('Cat'), make('Dog'))).toEqual([
    'breaking: The field "pet.purr" of "Home" was removed.',
    'safe: The field "pet.bark" of "Home" was added.',
  ]);
});

describe('a feed schema that no operation returns', () => {
  const feed = (schema) => spec({ components: { schemas: schema ? { Feed: { 'x-dataset': 'One', ...schema } } : {} } });
  test('is read as a response is', () => {
    expect(diff(feed(cat), feed(object({})))).toMatchObject([
      { level: 'breaking', field: 'purr', operations: [], datasets: ['One'] },
    ]);
    expect(lines(feed(cat), feed())).toEqual(['breaking: The schema "Feed" was removed.']);
  });
  test('tells both datasets of a field that moves between them', () => {
    const moved = object({ purr: { ...text, 'x-dataset': 'Two' } }, ['purr']);
    expect(diff(feed(cat), feed(moved))).toMatchObject([
      { level: 'breaking', kind: 'moved', field: 'purr', datasets: ['One', 'Two'] },
    ]);
    expect(lines(feed(cat), feed({ ...cat, 'x-dataset': 'Two' }))).toEqual([
      'breaking: The schema "Feed" moved between datasets, from "One" to "Two".',
    ]);
  });
  test('is unchanged when its mark passes to its fields', () => {
    const marked = { ...object({ purr: { ...text, 'x-dataset': 'One' } }, ['purr']), 'x-dataset': undefined };
    expect([...lines(feed(cat), feed(marked)), ...lines(feed(marked), feed(cat))]).toEqual([]);
  });
});

test('a change is found at the end of a chain of thousands of schemas', () => {
  const chain = (type) =>
    giving(
      ref('S0'),
      Object.fromEntries(
        Array.from({ length: 5000 }, (_, at) => [`S${at}`, object({ next: at < 4999 ? ref(`S${at + 1}`) : { type } })]),
      ),
    );
  expect(diff(chain('string'), chain('integer'))).toMatchObject([
    { name: 'S4999', field: 'next', operations: ['GET /a'] },
  ]);
});
