import { expect, test } from 'vitest';
import { head, read } from './support.ts';

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const returning = (schema) =>
  `paths:\n  /a:\n    get:\n      responses:\n        '200':\n          description: OK\n          content:\n            application/json:\n              schema: ${schema}\n`;

test('references are followed in paths, operations, descriptions, tags and code samples', async () => {
  const { document, faults, locate } = await read({
    'main.yaml': `openapi: 3.0.3\ninfo: {title: T, version: '1', description: {$ref: ./intro.md}}\ntags: {$ref: tags.yaml}\npaths: {$ref: paths/index.yaml}`,
    'intro.md': '# Welcome: all\n',
    'tags.yaml': '- name: Albums',
    'paths/index.yaml': '/albums: {$ref: "my%20albums.yaml"}',
    'paths/my albums.yaml': 'get: {$ref: list.yaml, summary: Mine}',
    'paths/list.yaml': 'summary: List\nx-code-samples:\n  - {lang: sh, source: {$ref: ../list.sh}}\noperationId: list',
    'list.sh': 'ls: {',
  });
  expect(faults).toEqual([]);
  expect(document.info.description).toBe('# Welcome: all\n');
  expect(document.tags).toEqual([{ name: 'Albums' }]);
  expect(document.paths['/albums'].get).toEqual({
    summary: 'Mine',
    operationId: 'list',
    'x-codeSamples': [{ lang: 'sh', source: 'ls: {' }],
  });
  expect(locate(['info', 'description'])).toEqual({ file: 'intro.md', line: 1 });
  expect(locate(['paths', '/albums', 'get', 'operationId'])).toEqual({ file: 'paths/list.yaml', line: 4 });
  expect(locate(['paths', '/albums', 'get', 'summary'])).toEqual({ file: 'paths/my albums.yaml', line: 1 });
});

test('schemas of other files keep their names, and the root may rename them', async () => {
  const { schemas, faults } = await read({
    'main.yaml': `${head()}${returning('{$ref: a/Track.yaml}')}components:\n  schemas:\n    Record: {$ref: album.yaml}\n    Alias: {$ref: '#/components/schemas/Record'}`,
    'album.yaml': 'properties: {next: {$ref: album.yaml}}',
    'a/Track.yaml': 'properties: {on: {$ref: ../album.yaml}, other: {$ref: ../b/Track.yaml}, song: {$ref: 楽曲.yaml}}',
    'b/Track.yaml': 'type: string',
    'a/楽曲.yaml': 'type: object',
  });
  expect(faults).toEqual([]);
  expect(schemas).toEqual({
    Record: { properties: { next: ref('Record') } },
    Alias: ref('Record'),
    Track: { properties: { on: ref('Record'), other: ref('Track_2'), song: ref('schema') } },
    Track_2: { type: 'string' },
    schema: { type: 'object', title: '楽曲' },
  });
});

test('a pointer into the middle of a schema works, even in a circle', async () => {
  const { schemas, faults } = await read(`${head('3.1.0')}components:
  schemas:
    A:
      properties:
        id: {type: string}
        same: {$ref: '#/components/schemas/A/properties/id', description: Again}
        node: {properties: {next: {$ref: '#/components/schemas/A/properties/node'}}}
        tree: {type: array, items: {$ref: '#/components/schemas/A/properties/tree'}}`);
  expect(faults).toEqual([]);
  expect(schemas.A.properties.same).toEqual({ type: 'string', description: 'Again' });
  expect(schemas.node.properties.next).toEqual(ref('node'));
  expect(schemas.tree.items).toEqual(ref('tree'));
});

test('$id, $anchor and $defs are addresses too', async () => {
  const { schemas, faults } = await read(`${head('3.1.0')}components:
  schemas:
    A:
      $id: https://music.example/a
      $defs: {Isrc: {type: string}}
      properties: {isrc: {$ref: '#/$defs/Isrc'}, b: {$ref: '#bee'}}
    B: {$anchor: bee, properties: {a: {$ref: 'https://music.example/a'}}}`);
  expect(faults).toEqual([]);
  expect(schemas.A.properties).toEqual({ isrc: ref('Isrc'), b: ref('B') });
  expect(schemas.B).toEqual({ properties: { a: ref('A') } });
});

test('$ref is plain data in an example, and a plain name among properties', async () => {
  const { schemas, faults } = await read(`${head()}components:
  schemas:
    A:
      properties: {$ref: {type: string}, example: {$ref: '#/components/schemas/A'}}
      example: {$ref: missing.yaml}
      default: [{$ref: '#/nowhere'}]`);
  expect(faults).toEqual([]);
  expect(schemas.A.example).toEqual({ $ref: 'missing.yaml' });
  expect(schemas.A.properties).toEqual({ $ref: { type: 'string' }, example: ref('A') });
});

test('a mapping by name or by file becomes a pointer, and one that leads nowhere warns', async () => {
  const { schemas, faults } = await read({
    'main.yaml': `${head()}components:\n  schemas:\n    Cd: {}\n    Medium:\n      discriminator:\n        propertyName: kind\n        mapping: {cd: Cd, lp: ./Vinyl.yaml, mc: Tape}`,
    'Vinyl.yaml': 'type: object',
  });
  expect(schemas.Medium.discriminator.mapping).toEqual({ cd: ref('Cd').$ref, lp: ref('Vinyl').$ref });
  expect(faults).toEqual([expect.stringMatching(/^warning main.yaml:9 .*Tape/)]);
});

test.each([
  ["{$ref: '#/components/schemas/Albun'}", /has no "Albun"/, 'Did you mean "Album"?'],
  ['{$ref: gone.yaml}', /"gone.yaml" does not exist/, 'Add it.'],
  ["{$ref: 'https://music.example/a.yaml'}", /network/, 'Save the file in the site, and refer to it.'],
])('%s is an error at its line', async (schema, message, remedy) => {
  const { document, diagnostics } = await read(`${head()}${returning(schema)}components: {schemas: {Album: {}}}`);
  expect(document).toBeUndefined();
  expect(diagnostics).toMatchObject([{ severity: 'error', line: 11, message: expect.stringMatching(message), remedy }]);
});

test.each([
  "components: {schemas: {A: {$ref: '#/components/schemas/B'}, B: {$ref: '#/components/schemas/A'}}}",
  "components: {schemas: {A: {$ref: '#/components/schemas/A'}}}",
  "paths: {/a: {$ref: '#/paths/~1a'}}",
])('references that only lead to each other are an error: %s', async (body) => {
  const { diagnostics } = await read(head() + body);
  expect(diagnostics.map(({ code }) => code)).toEqual(['ref-loop']);
});

test('a chain of thousands of files is read', async () => {
  const chain = Array.from({ length: 3000 }, (_, n) => [
    `S${n}.yaml`,
    `properties: {next: {$ref: S${(n + 1) % 3000}.yaml}}`,
  ]);
  const { schemas } = await read({ 'main.yaml': head() + returning('{$ref: S0.yaml}'), ...Object.fromEntries(chain) });
  expect(Object.keys(schemas)).toHaveLength(3000);
});

test('an example that names a file is the data of that file', async () => {
  const { schemas, document, faults } = await read({
    'main.yaml': `${head()}components:
  examples:
    Album: {value: {$ref: ./examples/album.json}}
    Feed: {value: {$ref: examples/feed.xml}}
  schemas:
    A: {example: {first: {$ref: 'examples/album.json#/tracks/0'}, note: {$ref: examples/album.json, by: me}}}
    B: {example: {$ref: 'staff.yaml#/Cost/example'}}`,
    'examples/album.json': '{"price": 1.10, "tracks": [{"$ref": "track.yaml"}], "type": {"$ref": "#/Album"}}',
    'examples/track.yaml': 'title: Blue',
    'examples/feed.xml': '<feed: {/>',
    'staff.yaml': 'Cost: {x-internal: true, example: 7}',
  });
  expect(faults).toEqual([]);
  expect(document.components.examples).toEqual({
    Album: { value: { price: { $typedNumber: '1.10' }, tracks: [{ title: 'Blue' }], type: { $ref: '#/Album' } } },
    Feed: { value: '<feed: {/>' },
  });
  expect(schemas.A.example).toEqual({ first: { title: 'Blue' }, note: { $ref: 'examples/album.json', by: 'me' } });
  expect(schemas.B.example).toEqual({ $ref: 'staff.yaml#/Cost/example' });
});

test.each([
  [{ 'a.json': '{"next": {"$ref": "a.json"}}' }, 'ref-loop'],
  [{ 'a.json': '{"title": }' }, 'invalid-json'],
  [
    Object.fromEntries(
      [...'abcdefg'].map((name, n) => [`${name}.json`, `[${Array(8).fill(`{"$ref": "${'bcdefgh'[n]}.json"}`)}]`]),
    ),
    'too-many-refs',
  ],
])('an example file that cannot be used is an error (%#)', async (files, code) => {
  const main = `${head()}components: {examples: {A: {value: {$ref: a.json}}}}`;
  const { diagnostics } = await read({ 'main.yaml': main, ...files });
  expect(diagnostics).toMatchObject([{ severity: 'error', code }]);
});
