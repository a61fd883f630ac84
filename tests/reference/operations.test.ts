import { beforeAll, expect, test } from 'vitest';
import { textOf } from '../support/site.ts';
import { buildSpecs, idsOf, json, listings, part, ref, repeated, returning, rowText, spec, text } from './support.ts';

const ok = (rest = {}) => ({ responses: { 200: { description: 'Found' } }, ...rest });
const key = (name) => ({ type: 'apiKey', in: 'header', name });
const id = [{ name: 'id', in: 'path', required: true, schema: text }];
const describing = (description) => ({ '/a': { get: ok({ operationId: 'get', description }) } });

const documents = {
  security: spec({
    security: [{ ListenerKey: [] }],
    components: { securitySchemes: { ListenerKey: key('X-Listener'), LabelKey: key('X-Label') } },
    paths: {
      '/charts': { get: ok({ operationId: 'charts', security: [] }) },
      '/search': { get: ok({ operationId: 'search', security: [{}, { ListenerKey: [] }] }) },
      '/royalties': { get: ok({ operationId: 'royalties', security: [{ ListenerKey: [], LabelKey: [] }] }) },
      '/library': { get: ok({ operationId: 'library' }) },
    },
  }),
  alike: spec({
    paths: {
      '/albums/{id}': { get: ok({ summary: 'Fetch one', parameters: id }) },
      '/artists/{id}': { get: ok({ summary: 'Fetch one', parameters: id }) },
      '/albums/id': { get: ok() },
      '/tracks': { get: ok({ operationId: 'listTracks' }) },
      '/songs': { get: ok({ operationId: 'ListTracks' }) },
    },
  }),
  swagger: {
    swagger: '2.0',
    info: { title: 'Covers', version: '1' },
    host: 'music.example',
    basePath: '/v2',
    schemes: ['https'],
    paths: {
      '/covers': {
        post: ok({
          operationId: 'cover',
          consumes: ['multipart/form-data'],
          parameters: [
            { name: 'image', in: 'formData', type: 'file' },
            { name: 'caption', in: 'formData', type: 'string' },
          ],
        }),
      },
      '/albums': {
        post: ok({
          operationId: 'album',
          parameters: [{ name: 'payload', in: 'body', schema: { $ref: '#/definitions/Album' } }],
        }),
      },
    },
    definitions: { Album: { properties: { title: text } } },
  },
  hooks: spec(
    {
      paths: undefined,
      webhooks: { albumReleased: { post: ok({ requestBody: json({ properties: { catalogNo: text } }) }) } },
    },
    '3.1.0',
  ),
  prose: spec({
    paths: {
      '/a': {
        get: ok({
          operationId: 'get',
          description: [
            '# Notes',
            '新作は**「青い夜」**です。 **앨범(LP)**을 고르세요.',
            'GET /albums/{albumId} returns List<Track> in <50 ms. Send Bearer <token>. <kbd>Esc</kbd>',
            '| Field | Values | Note |\n| - | - | - |\n| format | `lp \\| tape` | physical |',
            '<img src="https://music.example/a.png" onerror="alert(1)"><script>alert(2)</script> <a href="javascript:alert(3)">x</a>',
          ].join('\n\n'),
          parameters: [{ name: '<b>"x"', in: 'query', schema: { type: 'string', pattern: '^(lp|tape)$' } }],
        }),
      },
    },
  }),
  empty: spec({
    paths: {
      '/a': {
        post: {
          operationId: 'send',
          responses: {
            204: { description: 'Stored under `id`.' },
            400: { description: 'Refused', ...json({ properties: { message: text } }) },
            500: { description: 'Failed', ...json({ type: 'object' }) },
          },
        },
      },
    },
  }),
  notes: spec({
    info: { title: 'Notes', version: '1', description: 'A <span id="operation/send">clash</span>.' },
    paths: {
      '/a': {
        summary: 'About covers',
        post: ok({
          operationId: 'send',
          parameters: [
            { name: 'size', in: 'query', schema: text, examples: { big: { value: 'xl', description: 'For print' } } },
          ],
          requestBody: {
            content: {
              'multipart/form-data': {
                schema: {
                  properties: { image: { allOf: [{ description: 'The front' }, { description: 'As JPEG' }] } },
                },
                encoding: {
                  image: { headers: { 'X-Dpi': { description: 'Dots an inch', schema: { type: 'integer' } } } },
                },
              },
            },
          },
        }),
      },
    },
  }),
  based: spec({ paths: describing('See [paging](/guides/paging) and [this](#operation/get).') }),
  extended: spec({
    info: {
      title: 'Catalogue',
      version: '1',
      description:
        '# Start here\n\n## First call\n\n<SecurityDefinitions />\n\n<SchemaDefinition schemaRef="#/components/schemas/Album" />',
      'x-logo': { url: 'https://music.example/logo.png', altText: 'A record' },
    },
    'x-rate-limit': { limit: 200, window: 86400, example: true },
    'x-tagGroups': [{ name: 'Library', tags: ['albums'] }],
    tags: [
      { name: 'Paging', 'x-traitTag': true, description: 'Use a cursor.' },
      { name: 'albums', 'x-displayName': 'Records', description: '# Sleeves' },
    ],
    servers: [{ url: 'https://{region}.music.example', variables: { region: { default: 'eu', enum: ['eu', 'us'] } } }],
    paths: {
      '/a': {
        post: {
          operationId: 'add',
          tags: ['Paging', 'albums', 'Stray'],
          'x-badges': [{ name: 'Beta', color: 'purple' }],
          'x-segment': 'labels',
          'x-parameter-rules': [{ anyOf: ['isrc', 'title'] }, { anyOf: ['title'], when: 'isrc' }],
          parameters: ['isrc', 'title'].map((name) => ({ name, in: 'query', schema: text })),
          responses: {
            201: {
              'x-summary': 'Added',
              description: 'The album is **queued**.',
              headers: { Location: { schema: text } },
              links: { again: { operationId: 'add', parameters: { isrc: '$response.body#/isrc' } } },
              content: {
                'application/json': {
                  schema: ref('Album'),
                  examples: { lp: { summary: 'On vinyl', value: { title: 'Blue' } } },
                },
                'text/csv': { schema: text },
              },
            },
          },
          callbacks: {
            done: { '{$request.query.url}': { post: ok({ requestBody: json({ properties: { state: text } }) }) } },
          },
        },
      },
      '/hidden': { get: returning(text, { operationId: 'backstage', 'x-internal': true }) },
    },
    components: {
      schemas: { Album: { 'x-tags': ['albums'], properties: { title: text } } },
      securitySchemes: {
        Login: {
          type: 'oauth2',
          flows: { implicit: { authorizationUrl: 'https://music.example/auth', scopes: { read: 'See albums' } } },
        },
      },
    },
  }),
};

let site: Awaited<ReturnType<typeof buildSpecs>>;
beforeAll(async () => {
  const settings = {
    alike: { layout: 'pages' },
    based: { linkBase: 'https://old.example/docs/' },
    extended: { showExtensions: true },
  };
  site = await buildSpecs(documents, settings);
  expect(site.code, site.output).toBe(0);
});

test("an operation's own security, even an empty list, replaces the spec's", () => {
  const section = (name) => part(site.page('/security'), `operation/${name}`);
  expect(textOf(section('charts'))).not.toMatch(/Listener/);
  expect(textOf(section('charts'))).toContain('None required');
  expect(textOf(section('search'))).toMatch(/ListenerKey \(API key\) · optional/);
  expect(textOf(section('royalties'))).toMatch(/ListenerKey \(API key\) and LabelKey/);
  expect(listings(section('royalties'))[0]).toMatch(/X-Listener.*X-Label/);
  expect(listings(section('library'))[0]).toContain('X-Listener');
});

test('operations with like names get URLs that differ even when case is ignored', () => {
  const pages = site.files().filter((file) => /^alike\/operations\/.+\/index\.html$/.test(file));
  expect(new Set(pages.map((file) => file.toLowerCase())).size).toBe(5);
  const paths = pages.map((file) => /class="endpoint">.*?<code>(.*?)</.exec(site.read(file))[1]);
  expect(paths.sort()).toEqual(Object.keys(documents.alike.paths).sort());
});

test('a repeated operationId is reported, and both operations are shown', async () => {
  const twice = await buildSpecs({
    a: spec({ paths: { '/a': { get: ok({ operationId: 'list' }) }, '/b': { get: ok({ operationId: 'list' }) } } }),
  });
  expect(twice.output).toMatch(/specs\/a\.json:\d+.*"list".*specs\/a\.json:\d+/s);
  expect(rowText(twice.page('/a'), 'operation/list')).toContain('GET /a');
  expect(rowText(twice.page('/a'), 'operation/list-2')).toContain('GET /b');
});

test("Swagger 2.0's form and body parameters are shown as bodies", () => {
  const html = site.page('/swagger');
  const bodies = ['cover/body/image', 'cover/body/caption', 'album/body/title'].map((path) => `operation/${path}`);
  expect(idsOf(html)).toEqual(expect.arrayContaining(bodies));
  expect(listings(part(html, 'operation/cover'))[0]).toMatch(
    /https:\/\/music\.example\/v2\/covers.*-F 'image=@.*caption=/,
  );
  expect(rowText(html, 'operation/album')).not.toContain('payload');
});

test('a webhook with no summary is named, marked and given no curl', () => {
  const html = site.page('/hooks');
  expect(rowText(html, 'gf.sidebar')).toMatch(/Webhook albumReleased/);
  expect(rowText(html, '/webhooks/albumReleased/post')).toContain('catalogNo string');
  expect(textOf(html)).not.toContain('curl');
});

test('descriptions keep CJK emphasis, angle brackets and escaped pipes, under one H1', () => {
  const html = site.page('/prose');
  expect(html).toContain('<strong>「青い夜」</strong>');
  expect(html).toContain('<strong>앨범(LP)</strong>');
  expect(textOf(html)).toContain('GET /albums/{albumId} returns List<Track> in <50 ms. Send Bearer <token>.');
  expect(html).toContain('<kbd>Esc</kbd>');
  expect(html).toContain('<td><code>lp | tape</code></td>');
  expect(html).toContain('<code>^(lp|tape)$</code>');
  expect(html.match(/<h1/g)).toHaveLength(1);
});

test('script in a description is dropped, and markup in a name stays text', () => {
  const html = part(site.page('/prose'), 'operation/get');
  expect(html).not.toMatch(/onerror|<script>|javascript:/);
  expect(textOf(html)).toContain('<b>"x" string');
});

test('the examples open on a success with no body, and an open schema has no made-up one', () => {
  const html = part(site.page('/empty'), 'operation/send');
  expect(textOf(html)).toMatch(/Response ?204 ?400 No body\./);
  expect(listings(html)).not.toContain('{}');
  expect(rowText(html, 'operation/send/response/204')).toBe('204 Stored under id.');
});

test("a path's summary and the descriptions of examples, part headers and allOf members are all shown", () => {
  expect(rowText(site.page('/notes'), 'operation/send')).toMatch(
    /About covers.*big: For print.*The front As JPEG X-Dpi \(integer\): Dots an inch/,
  );
});

test("an id in a description cannot repeat one of the page's", () => {
  expect(repeated(idsOf(site.page('/notes')))).toEqual([]);
});

test('a twin has no live script from a description, and has embeds in their place', () => {
  expect(site.read('prose.md')).not.toMatch(/<script|<img[^>]*onerror|javascript:/);
  expect(site.read('prose.md')).toContain('`lp \\| tape`');
  expect(site.read('extended.md')).toMatch(/First call\n\n- `Login`/);
});

test('linkBase moves relative links, but not the fragments of the reference', () => {
  expect(site.page('/based')).toContain('href="https://old.example/guides/paging"');
  expect(site.page('/based')).toMatch(/href="[^":]*#operation\/get">this/);
});

test("Redoc's extensions and components are shown, under Redoc's fragments", () => {
  const html = site.page('/extended');
  const ids = idsOf(html);
  const fragments = [
    'section/Start-here',
    'section/Start-here/First-call',
    'section/Authentication/Login',
    'tag/albums/Sleeves',
  ];
  expect(ids).toEqual(
    expect.arrayContaining([...fragments, 'operation/add', 'tag/Stray/operation/add', 'schema/Album']),
  );
  expect(repeated(ids)).toEqual([]);
  expect(rowText(html, 'gf.sidebar')).toMatch(/Library ?Records.*Album.*Paging.*Stray/);
  expect(rowText(html, 'tag/Paging')).toBe('Paging Use a cursor.');
  expect(rowText(html, 'overview')).toMatch(
    /See albums.*title string.*\{region\} Default eu Allowed values eu us.*200 calls in 1 day.*example/,
  );
  expect(html).toContain('alt="A record"');
  expect(rowText(html, 'tag/albums/operation/add')).toMatch(
    /^add Beta .*x-segment labels.*at least one of isrc title.*isrc needs title/,
  );
});

test('a response shows its media types, headers, links and named examples, and a callback its body', () => {
  const html = site.page('/extended');
  expect(rowText(html, 'operation/add/response/201')).toMatch(
    /^201 Added The album is queued.*text\/csv.*Location string.*again.*\$response\.body#\/isrc/,
  );
  expect(html).toContain('On vinyl');
  expect(rowText(html, 'operation/add/callback/done/body/state')).toBe('state string');
});

test('the download is one document, and no output has what is internal', () => {
  expect(Object.keys(JSON.parse(site.read('extended/openapi.json')).paths)).toEqual(['/a']);
  expect(site.page('/extended')).toContain('href="/extended/openapi.json"');
  expect(site.files().filter((file) => site.read(file).includes('backstage'))).toEqual([]);
});

test('the Markdown twin has the parameters, fields, responses and sample', () => {
  const twin = site.read('extended.md');
  for (const line of ['`POST /a`', '- `isrc` (`string`)', 'Response 201: Added', '- `title` (`string`)', 'curl '])
    expect(twin).toContain(line);
  expect(twin.match(/^# /gm)).toHaveLength(1);
});

test('a broken link in a description is reported at its line, with the way to move it', async () => {
  const broken = await buildSpecs({ a: spec({ paths: describing('See [paging](/guides/paging).') }) });
  expect(broken.code).toBe(1);
  const line =
    JSON.stringify(spec({ paths: describing('See') }), null, 1)
      .split('\n')
      .findIndex((each) => each.includes('"See"')) + 1;
  expect(broken.output).toContain(`specs/a.json:${line}`);
  expect(broken.output).toContain('linkBase');
});

test('a schema that pages share has its fields, links and own anchors on each', async () => {
  const Album = { properties: { cover: { ...text, description: 'See [here](#operation/first).' }, title: text } };
  const Label = { properties: { name: { ...text, description: 'See [the list](https://music.example/labels).' } } };
  const operation = (operationId, status) => ({
    get: {
      operationId,
      responses: {
        [status]: { description: 'Label', ...json(ref('Label')) },
        201: { description: 'Album', ...json(ref('Album')) },
      },
    },
  });
  const paths = { '/a': operation('first', 200), '/b': operation('second', 200), '/c': operation('third', 202) };
  const shared = await buildSpecs(
    { a: spec({ paths, components: { schemas: { Album, Label } } }) },
    { a: { layout: 'pages' } },
  );
  for (const [name, status] of Object.entries({ first: 200, second: 200, third: 202 })) {
    const html = shared.page(`/a/operations/${name}`);
    expect(part(html, `response/${status}/name`)).toContain('href="https://music.example/labels"');
    expect(part(html, 'response/201/cover')).toContain('href="/a/operations/first"');
    expect(shared.read(`a/operations/${name}.md`)).toContain('[here](/a/operations/first)');
  }
});

test("tags have Redoc's fragments in any script", async () => {
  const fragments = {
    'Show & Type': 'Show-and-Type',
    Café: 'Cafe',
    Альбомы: 'Albomy',
    'API 認証': 'API',
    歌手: '歌手',
  };
  const paths = Object.fromEntries(Object.keys(fragments).map((tag, at) => [`/${at}`, { get: ok({ tags: [tag] }) }]));
  const tagged = await buildSpecs({ a: spec({ paths }) });
  expect(idsOf(tagged.page('/a')).filter((id) => /^tag\/[^/]+$/.test(id))).toEqual(
    Object.values(fragments).map((slug) => `tag/${slug}`),
  );
});
