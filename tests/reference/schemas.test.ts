import { beforeAll, expect, test } from 'vitest';
import { textOf } from '../support/site.ts';
import { buildSpecs, idsOf, json, listings, part, ref, repeated, returning, rowText, spec, text } from './support.ts';

const giving = (schema, schemas = {}, version = undefined) =>
  spec({ paths: { '/a': { get: returning(schema, { operationId: 'get' }) } }, components: { schemas } }, version);
const body = 'operation/get/response/200';
const names = 'Artist Album Track Label Studio Venue Tour Genre Chart Work Show Role Award Store Fan'.split(' ');
const dense = Object.fromEntries(
  names.map((name) => [
    name,
    {
      properties: Object.fromEntries(
        names.filter((other) => other !== name).map((other) => [`to${other}`, ref(other)]),
      ),
    },
  ]),
);

const documents = {
  circular: giving(ref('Entry'), {
    Entry: { oneOf: [ref('Track'), ref('Playlist')] },
    Track: { type: 'object', properties: { isrc: text } },
    Playlist: { type: 'object', properties: { entries: { type: 'array', items: ref('Entry') } } },
  }),
  dense: giving(ref('Artist'), dense),
  merged: giving(
    {
      allOf: [
        ref('Base'),
        {
          properties: {
            rights: { required: ['region'], properties: { region: text } },
            format: { enum: ['lp', 'cd'] },
          },
        },
      ],
    },
    {
      Base: {
        properties: {
          rights: { required: ['owner'], properties: { owner: text } },
          format: { enum: ['lp', 'cd', 'tape'] },
        },
      },
    },
  ),
  beside: giving({
    properties: { albumTitle: text },
    oneOf: [
      { title: 'Vinyl', properties: { rpm: { type: 'integer' } } },
      { title: 'Download', properties: { bitrate: { type: 'integer' } } },
    ],
  }),
  siblings: giving(
    ref('Track'),
    {
      Person: { description: 'Any contributor', properties: { name: text } },
      Track: {
        properties: {
          composer: { ...ref('Person'), description: 'Wrote the tune' },
          lyricist: { ...ref('Person'), description: 'Wrote the words' },
          producer: ref('Person'),
        },
      },
    },
    '3.1.0',
  ),
  nulls: giving(
    {
      properties: {
        subtitle: { type: ['string', 'null'] },
        moods: { type: ['array', 'null'], items: { type: 'string', enum: ['calm'] } },
        bpm: { anyOf: [{ type: 'integer' }, { type: 'null' }] },
      },
    },
    {},
    '3.1.0',
  ),
  nullable: giving({ properties: { note: { type: 'string', nullable: true } } }),
  falsy: spec({
    paths: {
      '/a': {
        get: returning(
          {
            properties: {
              explicit: { type: 'boolean', default: false, example: false },
              suffix: { type: 'string', example: '' },
              remixOf: { type: 'string', nullable: true, example: null },
            },
          },
          {
            operationId: 'get',
            parameters: [
              {
                name: 'offset',
                in: 'query',
                required: true,
                schema: { type: 'integer', minimum: 0, default: 0 },
                example: 0,
              },
            ],
          },
        ),
      },
    },
  }),
  visibility: spec({
    paths: { '/a': { post: returning(ref('Album'), { operationId: 'get', requestBody: json(ref('Album')) }) } },
    components: {
      schemas: {
        Count: { type: 'integer', readOnly: true },
        Album: {
          required: ['albumId'],
          properties: {
            albumId: { type: 'integer', readOnly: true },
            uploadCode: { type: 'string', writeOnly: true },
            tracks: { type: 'array', items: { properties: { title: text, playCount: { allOf: [ref('Count')] } } } },
          },
        },
      },
    },
  }),
  inherited: giving(ref('Release'), {
    Release: {
      properties: { kind: text },
      discriminator: { propertyName: 'kind', mapping: { lp: '#/components/schemas/Vinyl' } },
    },
    Vinyl: { allOf: [ref('Release'), { properties: { rpm: { type: 'integer' } } }] },
    Tape: { 'x-discriminator-value': 'k7', allOf: [ref('Release'), { properties: { bias: text } }] },
  }),
  keywords: giving(
    {
      properties: {
        credits: { type: 'object', additionalProperties: { 'x-additionalPropertiesName': 'role', type: 'string' } },
        position: { type: 'array', prefixItems: [{ type: 'integer' }, text], items: false },
        side: { type: 'string', not: { const: 'C' } },
        speed: { enum: [33, 45], 'x-enumDescriptions': { 33: 'An **album**', 45: 'A single' } },
        mood: { oneOf: [{ const: 'calm', description: 'Quiet' }, { const: 'loud' }] },
        rank: {
          allOf: [
            { type: 'number', minimum: 0, maximum: 100 },
            { type: 'integer', maximum: 10 },
          ],
        },
        'a.b': text,
        a: { properties: { b: text } },
        again: { $ref: '#/components/schemas/Box/properties/inner' },
      },
    },
    { Box: { properties: { inner: { properties: { next: { $ref: '#/components/schemas/Box/properties/inner' } } } } } },
    '3.1.0',
  ),
  zones: giving(
    { properties: { zone: ref('Zone') } },
    { Zone: { enum: Array.from({ length: 50 }, (_, n) => `z${n}`) } },
  ),
  datasets: giving({
    'x-dataset': 'Basic',
    properties: {
      name: text,
      score: { type: 'number', 'x-dataset': false },
      life: { 'x-dataset': ['Bio', 'Long read'], type: 'array', items: { properties: { born: text } } },
    },
  }),
};

let site: Awaited<ReturnType<typeof buildSpecs>>;
beforeAll(async () => {
  const datasets = Object.fromEntries(['Basic', 'Bio', 'Long read'].map((name) => [name, { description: name }]));
  site = await buildSpecs(documents, {}, {}, { datasets });
  expect(site.code, site.output).toBe(0);
});
const sampleOf = (route) => JSON.parse(listings(site.page(route)).at(-1));

test('a circular schema shows its fields, links the repeat and has a finite sample', () => {
  const html = site.page('/circular');
  expect(rowText(html, `${body}/:Track.isrc`)).toBe('isrc string');
  expect(part(html, `${body}/:Playlist.entries`)).toContain('<a href="#schema/Entry">Fields of Entry</a>');
  expect(sampleOf('/circular')).toEqual({ isrc: expect.any(String) });
});

test('schemas that all refer to each other stay small, and every field is reachable', () => {
  const html = site.page('/dense');
  expect(html.length).toBeLessThan(500_000);
  const ids = idsOf(html);
  for (const name of names)
    for (const field of Object.keys(dense[name].properties)) expect(ids).toContain(`schema/${name}/${field}`);
});

test('allOf merges nested required lists and narrows enums, and leaves the base alone', () => {
  const html = site.page('/merged');
  expect(rowText(html, `${body}/rights`)).toMatch(/owner string required region string required$/);
  expect(rowText(html, `${body}/format`)).toMatch(/values lp cd$/);
  expect(rowText(html, 'schema/Base/format')).toMatch(/lp cd tape$/);
  expect(rowText(html, 'schema/Base/rights')).not.toContain('region');
});

test('properties beside oneOf are shown with every variant', () => {
  expect(rowText(site.page('/beside'), body)).toMatch(/albumTitle.*One of Vinyl.*rpm.*Download.*bitrate/);
  expect(Object.keys(sampleOf('/beside')).sort()).toEqual(['albumTitle', 'rpm']);
});

test('a description beside $ref belongs to its own field', () => {
  const row = (name) => rowText(site.page('/siblings'), `${body}/${name}`);
  expect(row('composer')).toMatch(/^composer Person Wrote the tune 1 field/);
  expect(row('lyricist')).toMatch(/^lyricist Person Wrote the words 1 field/);
  expect(row('producer')).toMatch(/^producer Person Any contributor 1 field/);
});

test('every way to allow null shows the type and null apart', () => {
  const html = site.page('/nulls');
  expect(rowText(html, `${body}/subtitle`)).toBe('subtitle string | null');
  expect(rowText(html, `${body}/moods`)).toMatch(/^moods array<string> \| null .*calm$/);
  expect(rowText(html, `${body}/bpm`)).toBe('bpm integer | null');
  expect(rowText(site.page('/nullable'), `${body}/note`)).toBe('note string | null');
  expect(sampleOf('/nulls').moods).toEqual(['calm']);
});

test('0, false, an empty string and null are shown as values', () => {
  const html = site.page('/falsy');
  expect(rowText(html, 'operation/get/query/offset')).toBe('offset integer required Default 0 Minimum 0 Example 0');
  expect(rowText(html, `${body}/explicit`)).toBe('explicit boolean Default false Example false');
  expect(rowText(html, `${body}/suffix`)).toBe('suffix string Example ""');
  expect(rowText(html, `${body}/remixOf`)).toBe('remixOf string | null Example null');
  expect(listings(html)[0]).toContain('offset=0');
  expect(sampleOf('/falsy')).toEqual({ explicit: false, suffix: '', remixOf: null });
  expect(html).not.toMatch(/<\/\w+>0</);
});

test('a request has no read-only field and a response no write-only one, in table and sample alike', () => {
  const html = site.page('/visibility');
  const request = idsOf(html)
    .filter((id) => id.startsWith('operation/get/body/'))
    .join(' ');
  for (const shown of [request, listings(html)[0]]) {
    expect(shown).toContain('uploadCode');
    expect(shown).not.toMatch(/albumId|playCount/);
  }
  for (const shown of [rowText(html, body), listings(html).at(-1)]) {
    expect(shown).toMatch(/albumId.*playCount/);
    expect(shown).not.toContain('uploadCode');
  }
});

test('a discriminator offers the schemas that build on it, and a variant does not offer them again', () => {
  const html = site.page('/inherited');
  expect(rowText(html, body)).toMatch(/chosen by kind Vinyl Chosen by lp .*rpm.* Tape Chosen by k7 .*bias/);
  expect(rowText(html, 'schema/Vinyl')).not.toContain('One of');
});

test('maps, tuples, not, described values and merged bounds are shown', () => {
  const row = (name) => rowText(site.page('/keywords'), `${body}/${name}`);
  expect(row('credits')).toMatch(/map<string, string>.*\{role\} string/);
  expect(row('position')).toMatch(/No other items.*\[0\] integer \[1\] string/);
  expect(row('side')).toMatch(/must not match string Always C/);
  expect(row('speed')).toBe('speed integer 33 An album 45 A single');
  expect(row('mood')).toBe('mood string calm Quiet loud');
  expect(row('rank')).toBe('rank integer Minimum 0 Maximum 10');
});

test('a long named list of values is given once, and fields link to it', () => {
  const html = site.page('/zones');
  expect(part(html, `${body}/zone`)).toMatch(/z7<\/code>.*<a href="#schema\/Zone">42 more/);
  expect(rowText(html, `${body}/zone`)).not.toContain('z8');
  expect(rowText(html, 'schema/Zone')).toContain('z49');
});

test('a field inherits its dataset, unless it names others or none', () => {
  const row = (name) => part(site.page('/datasets'), `${body}/${name}`);
  expect(row('name')).toContain('data-dataset="Basic"');
  expect(row('score')).not.toContain('dataset');
  expect(row('life.born')).toContain('data-dataset="Bio Long%20read"');
  expect(textOf(row('life.born'))).toBe('born string Bio Long read');
});

test.each(Object.keys(documents))('in "%s" no id is used twice and every link within the page lands', (name) => {
  const html = site.page(`/${name}`);
  const ids = idsOf(html);
  expect(repeated(ids)).toEqual([]);
  const targets = Array.from(html.matchAll(/href="#([^"]+)"/g), (match) => decodeURIComponent(match[1]));
  expect(targets.filter((id) => !ids.includes(id))).toEqual([]);
});
