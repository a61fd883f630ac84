import { expect, test } from 'vitest';
import { buildSite, scratch } from '../support/site.ts';
import { startEcho } from './echo.ts';
import { runSample } from './run.ts';

const ok = 'responses: {"200": {description: Found}}';
const catalogue = `
openapi: 3.1.0
info: {title: Catalogue, version: "1"}
servers:
  - url: https://{region}.music.example/{edition}/
    variables: {region: {default: eu}, edition: {default: v3}}
security: [{ListenerKey: []}]
paths:
  /albums:
    get:
      parameters:
        - {name: genre, in: query, required: true, schema: {type: array, items: {type: string}}, example: [folk, soul]}
        - {name: decade, in: query, required: true, explode: false, schema: {type: array, items: {type: integer}}, example: [70, 80]}
        - {name: filter, in: query, required: true, style: deepObject, schema: {type: object}, example: {label: indigo}}
        - {name: offset, in: query, required: true, schema: {type: integer, minimum: 0, default: 0, example: 0}}
      x-codeSamples:
        - {lang: Python, source: "client.albums.list()"}
        - {lang: Ruby, label: Ruby SDK, source: "puts '<b>'"}
      ${ok}
  /songs:
    put:
      parameters:
        - {name: q, in: query, schema: {type: string}, example: R&B}
        - {name: If-Match, in: header, schema: {type: string}, example: '"rev7"'}
      requestBody: {content: {application/json: {example: {title: "Don't Stop for $5", price: 1.10}}}}
      ${ok}
  /masters:
    servers: [{url: "https://upload.music.example"}]
    get: {${ok}}
  /charts: {get: {security: [], ${ok}}}
  /royalties: {get: {security: [{ListenerKey: [], LabelKey: []}], ${ok}}}
webhooks:
  albumReleased:
    post: {requestBody: {content: {application/json: {schema: {type: object}}}}, ${ok}}
components:
  securitySchemes:
    ListenerKey: {type: apiKey, in: header, name: X-Listener}
    LabelKey: {type: apiKey, in: header, name: X-Label}
`;
const old = `
swagger: "2.0"
info: {title: Covers, version: "1"}
host: music.example
basePath: /v2
schemes: [https]
paths:
  /covers:
    post:
      consumes: [multipart/form-data]
      parameters: [{name: image, in: formData, type: file}, {name: caption, in: formData, type: string}]
      ${ok}
  /albums:
    post:
      parameters:
        - {name: album, in: body, schema: {properties: {id: {type: integer, readOnly: true}, title: {type: string}}}}
        - {name: ids, in: query, required: true, type: array, items: {type: integer}, x-example: [1, 2]}
      ${ok}
`;

const specs = {
  main: { file: 'specs/main.yaml', route: '/main', layout: 'single' },
  old: { file: 'specs/old.yaml', route: '/old', layout: 'single', tryIt: false },
};
const site = await buildSite({ 'specs/main.yaml': catalogue, 'specs/old.yaml': old }, { specs });
expect(site.code, site.output).toBe(0);

/** Each sample in curl on a page, as it would be copied. */
function curls(route) {
  const entities = { lt: '<', gt: '>', amp: '&' };
  return Array.from(site.page(route).matchAll(/aria-label="curl".*?<code[^>]*>(.*?)<\/code>/gs), ([, html]) =>
    html.replace(/<[^>]*>/g, '').replace(/&(\w+);/g, (_, name) => entities[name]),
  );
}
const curlFor = (path, route = '/main') => curls(route).find((sample) => sample.includes(path));

test('a list repeats its key unless explode is off, and brackets are encoded', () => {
  expect(curlFor('/albums')).toContain('?genre=folk&genre=soul&decade=70,80&filter%5Blabel%5D=indigo&offset=0');
});

test('the sample on the page runs in a shell with its quotes and numbers whole', async () => {
  const echo = await startEcho();
  const sample = curlFor('/songs').replace('https://eu.music.example', echo.origin);
  expect(sample).toContain(echo.origin);
  await runSample(sample, 'curl', scratch(), { LISTENER_KEY: 'k' });
  expect(echo.received).toMatchObject([
    { url: '/v3/songs?q=R%26B', headers: { 'if-match': '"rev7"', 'x-listener': 'k' } },
  ]);
  expect(echo.received[0].text).toBe(`{\n    "title": "Don't Stop for $5",\n    "price": 1.10\n  }`);
});

test("server variables take their defaults, and a path's own server wins", () => {
  expect(curlFor('/albums')).toContain("'https://eu.music.example/v3/albums?");
  expect(curlFor('/masters')).toContain("'https://upload.music.example/masters'");
});

test('a sample sends the credentials that its operation inherits, clears or combines', () => {
  const sent = (path) => curlFor(path).match(/\$\w+_KEY/g);
  expect(['/masters', '/charts', '/royalties'].map(sent)).toEqual([
    ['$LISTENER_KEY'],
    null,
    ['$LISTENER_KEY', '$LABEL_KEY'],
  ]);
});

test('a webhook has no sample and cannot be tried', () => {
  expect(curls('/main')).toHaveLength(5);
  expect(site.page('/main').match(/data-feature="try-it"/g)).toHaveLength(5);
});

test("an author's samples stand beside the four, as text", () => {
  const tabs = /aria-label="Sample language">(.*?)<\/div>/.exec(site.page('/main'))[1];
  expect(tabs.match(/(?<=>)[^<]+/g)).toEqual(['Python', 'Ruby SDK', 'curl', 'JavaScript', 'Python (requests)', 'Go']);
  expect(site.page('/main')).toContain("'&lt;b");
});

test("Swagger 2's form data and body are sent as such", () => {
  expect(curlFor('/covers', '/old')).toMatch(/'https:\/\/music\.example\/v2\/covers'.*-F 'image=@.*-F 'caption=/s);
  expect(curlFor('/albums', '/old')).toContain(`-d '{\n    "title": "string"\n  }'`);
});

test('with tryIt off, there is no button and no data for the panel', () => {
  expect(site.page('/old')).not.toContain('try-it');
  expect(site.files().filter((file) => file.startsWith('assets/calls/'))).toHaveLength(5);
});
