import { describe, expect, test } from 'vitest';
import { listOperations, resolveRef } from '../../src/shared/openapi.ts';
import { datasets, entities, enums, operations, pathsIn } from './requirements.ts';
import { fieldsOf, misfits, named, specs } from './specs.ts';

const entries = [specs.main, specs.moodmedia].flatMap((document) =>
  listOperations(document).map((entry) => ({ ...entry, document, key: `${entry.method.toUpperCase()} ${entry.path}` })),
);
const at = (path) => entries.find((entry) => entry.path === path);
const schemaOf = ({ document, parameters }, name) =>
  resolveRef(document, parameters.find((parameter) => parameter.name === name).schema);
const fieldsAt = (key) => fieldsOf(specs[key.split('/')[0]], named(key.split('/')[1]));
const fieldAt = (key) => fieldsAt(key)[key.split('/')[2]];

describe('specs', () => {
  test('all 16 are registered, at version 2.0.0', () => {
    const ids = `artist album genre role country charts show-type artist-title recommendation api-status recording lyric
      matching-report work main moodmedia`;
    expect(Object.keys(specs).sort()).toEqual(
      pathsIn(ids.replaceAll('-', '_'))
        .map((id) => id.replace('_', '-'))
        .sort(),
    );
    expect(new Set(Object.values(specs).map(({ info }) => info.version))).toEqual(new Set(['2.0.0']));
  });

  test('the main spec gathers each operation of the topic specs once', () => {
    const { main, moodmedia, ...topics } = specs;
    const paths = Object.values(topics).flatMap((document) => Object.keys(document.paths ?? {}));
    expect(Object.keys(main.paths).sort()).toEqual(paths.sort());
    expect([paths.length, Object.keys(moodmedia.paths).length]).toEqual([48, 3]);
  });
});

describe('operations', () => {
  test('each has exactly its query parameters', () => {
    const actual = entries.map(({ key, parameters }) => {
      const query = parameters.filter((parameter) => parameter.in === 'query');
      return [key, query.map(({ name, required }) => name + (required ? '!' : '')).sort()];
    });
    const expected = Object.entries(operations).map(([key, notation]) => [key, pathsIn(notation)]);
    expect(Object.fromEntries(actual)).toEqual(Object.fromEntries(expected));
  });

  test('only the two status calls need no token', () => {
    const open = entries.filter(({ security }) => security.length === 0).map(({ path }) => path);
    expect(open).toEqual(['/health', '/user/api/status']);
    expect(specs.main.components.securitySchemes.bearerAuth).toMatchObject({ type: 'http', scheme: 'bearer' });
  });

  test('each documents its statuses', () => {
    for (const { path, operation, security } of entries) {
      let expected = security.length === 0 ? '200,500' : '200,401,404,429,500';
      if (path.startsWith('/moodmedia')) expected = '200,401,404,500';
      if (path.startsWith('/report')) expected = '200,400,401,415,422,429,500';
      expect(Object.keys(operation.responses).join(), path).toBe(expected);
    }
    expect(at('/report/picture/usage').operation.responses[200].content).toBeUndefined();
  });

  test('the status call has the three rate-limit headers', () => {
    expect(Object.keys(at('/user/api/status').operation.responses[200].headers).sort()).toEqual([
      'X-Rate-Limit-Limit',
      'X-Rate-Limit-Remaining',
      'X-Rate-Limit-Retry-After',
    ]);
  });

  test('paging and path ids have their defaults and ranges everywhere', () => {
    for (const entry of entries) {
      const limit = entry.path === '/api/picture/log' ? 1000 : /recording.*charts/.test(entry.path) ? 500 : 20;
      const expected = {
        offset: { type: 'integer', minimum: 0, default: 0 },
        limit: { type: 'integer', minimum: 0, default: limit },
        page: { type: 'integer', minimum: 1, default: 1 },
        id: { type: 'integer', minimum: 1, pattern: '^[1-9][0-9]*$' },
        idRecording: { type: 'integer', minimum: 0 },
        idCharts: { type: 'integer', minimum: 0 },
        format: { type: 'array', items: { type: 'string', enum: ['1:1', '16:9', 'all'] }, default: ['1:1'] },
      };
      for (const { name } of entry.parameters.filter((parameter) => parameter.name in expected)) {
        expect(schemaOf(entry, name), `${entry.path} ${name}`).toEqual(expected[name]);
      }
    }
  });

  test('lists and searches have their envelopes', () => {
    for (const { document, operation, parameters, path } of entries) {
      const has = (name) => parameters.some((parameter) => parameter.name === name);
      if (!has('page') && !has('limit')) continue;
      const fields = fieldsOf(document, operation.responses[200].content['application/json'].schema);
      const top = Object.keys(fields).filter((name) => !name.includes('.'));
      expect(top.sort(), path).toEqual(
        pathsIn(has('page') ? 'hits page totalPages totalHits' : 'results offset limit total'),
      );
      expect(
        top.map((name) => fields[name].dataset),
        path,
      ).not.toContainEqual(expect.any(String));
      expect('hits.score' in fields, path).toBe(has('page'));
    }
  });

  test.each([
    ['/api/recommendation', 'results_nb', 10, 500, 500],
    ['/api/recommendation', 'year_range', 1, 100, 5],
    ['/api/recommendation', 'min_accuracy', 0, 100, 32],
    ...['bpm', 'arousal', 'valence', 'intensity'].map((name) => [
      '/api/recommendation',
      `audio_${name}`,
      1,
      3,
      undefined,
    ]),
    ['/moodmedia/search', 'results_nb', 1, 10, 10],
    ['/moodmedia/search', 'min_match', 0, 100, 95],
    ['/moodmedia/recommendation', 'results_nb', 10, 500, 500],
    ['/moodmedia/recommendation', 'min_accuracy', 0, 100, 32],
    ['/api/popularity/artist', 'year', 1, undefined, undefined],
  ])('%s: %s runs from %s to %s, by default %s', (path, name, minimum, maximum, preset) => {
    expect(schemaOf(at(path), name)).toEqual({ type: 'integer', minimum, maximum, default: preset });
  });

  test('choices', () => {
    expect(schemaOf(at('/api/recommendation'), 'order_by').enum).toEqual(['match', 'popularity', 'random']);
    for (const path of ['/moodmedia/recommendation', '/moodmedia/playlist']) {
      expect(schemaOf(at(path), 'catalog')).toMatchObject({ enum: ['db1', 'db2', 'db3', 'dbtest'], default: 'db1' });
    }
  });
});

describe('entities', () => {
  test.each(Object.entries(entities))('%s has exactly its fields, each described', (key, notation) => {
    const fields = Object.entries(fieldsAt(key));
    expect(fields.map(([path, { required }]) => path + (required ? '!' : '')).sort()).toEqual(pathsIn(notation));
    expect(fields.filter(([, { description }]) => !description)).toEqual([]);
    const isEnvelope = (name) =>
      key === 'artist/PictureUsageReport' || (key === 'artist-title/ArtistTitle' && name === 'score');
    const allowed = (name) => (isEnvelope(name) ? [false] : datasets);
    expect(fields.filter(([name, { dataset }]) => !allowed(name).includes(dataset))).toEqual([]);
  });

  test.each(Object.entries(enums))('%s is one of %s', (key, values) => {
    const field = fieldAt(key);
    expect((field.enum ?? field.items.enum).join()).toBe(values);
  });

  test.each([
    ['artist/Artist/birth_date', ['1971-00-00', '1971-04-00', '1971-04-30'], ['1971', '1971-13-01', '1971-04-32']],
    ['album/Album/original_release_date', ['2019-00-00'], ['15/03/2019']],
    ['artist/PopularityArtist/month', ['2024-12'], ['2024-00', '2024-12-01']],
    ['artist/Artist/country_code', ['GB'], ['gb', 'GBR']],
    ['recording/Recording/duration', ['01:04:59'], ['4:01', '00:60:00']],
    ['artist/ArtistPopularity/global.score', [0, 100], [-1, 101]],
    ['album/AlbumAudioDescriptions/valence', [0, 0.5, 1], [-0.1, 1.1]],
    ['matching-report/ArtistMatching/id_customername', [7], ['seven']],
    ['matching-report/AlbumMatching/id_customername', [7, 'seven'], []],
  ])('%s takes %j and not %j', (key, good, bad) => {
    const { required, ...schema } = fieldAt(key);
    const fits = (value) => misfits(specs[key.split('/')[0]], schema, value).length === 0;
    expect([...good, ...bad].filter(fits)).toEqual(good);
  });

  test('main_role is deprecated, and the life of an artist is in Bio', () => {
    const fields = fieldsAt('artist/Artist');
    expect(Object.keys(fields).filter((path) => fields[path].deprecated)).toEqual(['main_role']);
    expect(
      Object.keys(fields)
        .filter((path) => fields[path].dataset === 'Bio')
        .sort(),
    ).toEqual(
      pathsIn(
        'birth_date debut_date death_date birth_place death_place activity_periods{start_date end_date} famous_for awards',
      ),
    );
  });

  test.each([
    'api-status/ApiStatus',
    'api-status/UnspecifiedError',
    'matching-report/MatchingReport',
    'moodmedia/SeedMatches',
    'moodmedia/RecommendedTracks',
    'moodmedia/Playlist',
  ])('%s is open, and says so', (key) => {
    const [id, name] = key.split('/');
    expect(fieldsAt(key)).toEqual({});
    expect(specs[id].components.schemas[name].description).toContain('not specified');
  });
});
