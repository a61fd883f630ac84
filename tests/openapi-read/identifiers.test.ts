import { expect, test } from 'vitest';
import { head, read } from './support.ts';

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const spec = (schemas) => `${head('3.1.0')}components:\n  schemas:${schemas}`;

test('an anchor and a pointer hold within their own $id', async () => {
  const resource = (name, type) => `
    ${name}:
      $id: https://music.example/${name}
      $defs: {${name}Id: {$anchor: id, type: ${type}}, Note: {title: ${name}}}
      properties: {id: {$ref: '#id'}, note: {$ref: '#/$defs/Note'}, track: {$ref: 'Track#id'}}`;
  const { schemas, faults } = await read(spec(resource('Album', 'string') + resource('Track', 'integer')));
  expect(faults).toEqual([]);
  expect(schemas.Album.properties).toEqual({ id: ref('AlbumId'), note: ref('Note'), track: ref('TrackId') });
  expect(schemas.Track.properties).toEqual({ id: ref('TrackId'), note: ref('Note_2'), track: ref('TrackId') });
  expect([schemas.Note, schemas.Note_2]).toEqual([{ title: 'Album' }, { title: 'Track' }]);
});

test('an anchor that two other resources have is an error, not a guess', async () => {
  const { faults } = await read(
    spec(`\n    A: {$id: a, $anchor: id}\n    B: {$id: b, $anchor: id}\n    C: {$ref: '#id'}`),
  );
  expect(faults).toEqual([expect.stringMatching(/^error main.yaml:7 .*no such anchor/)]);
});

test.each(['https://music.example/schemas/label', 'label', '/schemas/label', 'urn:music:label'])(
  'one file names another by its $id: %s',
  async (reference) => {
    const id = reference.startsWith('urn') ? reference : 'https://music.example/schemas/label';
    const { schemas, faults } = await read({
      'main.yaml': spec('\n    Album: {$ref: a/album.yaml}\n    Label: {$ref: b/company.json}'),
      'a/album.yaml': `$id: https://music.example/schemas/album
properties: {label: {$ref: '${reference}'}, name: {$ref: '${reference}#/properties/name'}}`,
      'b/company.json': JSON.stringify({ $id: id, properties: { name: { type: 'string' } } }),
    });
    expect(faults).toEqual([]);
    expect(schemas.Album.properties).toEqual({ label: ref('Label'), name: { type: 'string' } });
  },
);

test.each([true, false])('each schema fills a generic in its own way (with $id: %s)', async (withIds) => {
  const id = (name) => (withIds ? `$id: 'https://music.example/${name}',` : '');
  const to = (name) => `{$ref: '${withIds ? name : ref(name).$ref}'`;
  const page = (item) => `
    ${item}: {${id(item)} properties: {${item}Name: {}}}
    ${item}Page: {${id(`${item}Page`)} allOf: [${to('Page')}}], $defs: {T: ${to(item)}, $dynamicAnchor: T}}}`;
  const { schemas, faults } = await read(
    spec(`${page('User')}${page('Invoice')}
    Page: {${id('Page')} $defs: {Any: {$dynamicAnchor: T}}, properties: {first: {$dynamicRef: '#T'}, next: ${to('Page')}}}}`),
  );
  expect(faults).toEqual([]);
  for (const item of ['User', 'Invoice']) {
    expect(schemas[`${item}Page`].allOf).toEqual([ref(`Page_${item}`)]);
    expect(schemas[`Page_${item}`].properties).toEqual({ first: ref(item), next: ref(`Page_${item}`) });
  }
  expect(schemas.Page.properties).toEqual({ first: ref('Page_Any'), next: ref('Page') });
});

test('a schema that extends a recursive one recurses into itself', async () => {
  const { schemas, faults } = await read(
    spec(`
    Genre: {$id: genre, $dynamicAnchor: node, properties: {parent: {$dynamicRef: '#node'}}}
    Style: {$id: style, $dynamicAnchor: node, $ref: genre, required: [era]}`),
  );
  expect(faults).toEqual([]);
  expect(schemas).toEqual({
    Genre: { properties: { parent: ref('Genre') } },
    Style: { ...ref('Genre_Style'), required: ['era'] },
    Genre_Style: { properties: { parent: ref('Style') } },
  });
});

test('a document is found by its $self, and a file beside it still by its name', async () => {
  const { schemas, faults } = await read({
    'main.yaml': `${head('3.2.0')}$self: https://music.example/api/main
components: {schemas: {Id: {}, Album: {$ref: album.yaml}}}`,
    'album.yaml': "items: {$ref: 'https://music.example/api/main#/components/schemas/Id'}",
  });
  expect(faults).toEqual([]);
  expect(schemas.Album).toEqual({ items: ref('Id') });
});
