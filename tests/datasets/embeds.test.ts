import Ajv from 'ajv/dist/2020.js';
import { beforeAll, expect, test } from 'vitest';
import { searcherOfPage } from '../search/support.ts';
import { buildFolder, buildSite, gatefold, makeSite, textOf, writeFiles } from '../support/site.ts';
import { shopConfig, shopFiles, shopSpec } from './shop.ts';

let site = null;
beforeAll(async () => {
  site = await buildSite(shopFiles, shopConfig, { args: ['--strict'] });
  expect(site.code, site.output).toBe(0);
});

/** The rows of the table in a page's Markdown twin. */
function rows(name) {
  const lines = site
    .read(`${name}.md`)
    .split('\n')
    .filter((line) => line.startsWith('|'));
  return lines.slice(2).map((line) => line.slice(2, -2).replaceAll('`', '').split(' | '));
}

test('the catalogue says what each dataset gives, once though two specs have it', () => {
  expect(rows('datasets').slice(1)).toEqual([
    [
      'Photo (Photo-Agency, Photo-Own)',
      'Photos.',
      'Product: photos; ProductFeed: photos',
      'GET /products, GET /featured',
    ],
    ['Customer reviews', 'What buyers say.', 'Product: rating', 'GET /products, GET /featured'],
    ['Spare', 'Not in use.', '', ''],
  ]);
  expect(textOf(site.page('/datasets'))).toContain('Entities: 1 · Fields: 1 · Operations: 2 Product rating');
});

test('the dictionary has every entity, operation, filter and dataset of a field', () => {
  const { fields } = JSON.parse(site.read('datasets/fields.json'));
  expect(fields.find(({ name }) => name === 'barcode')).toEqual({
    name: 'barcode',
    datasets: ['Basic'],
    entities: [
      { entity: 'Product', path: 'barcode', type: 'string', datasets: ['Basic'] },
      { entity: 'ProductFeed', path: 'barcode', type: 'integer', datasets: ['Basic'] },
    ],
    operations: ['GET /products', 'GET /featured'],
    filters: ['GET /products'],
    inputs: [],
  });
  expect(fields.map(({ name }) => name)).not.toContain('errors');
});

test('its CSV holds no formula', () => {
  const csv = site.read('datasets/fields.csv');
  expect(csv.startsWith('\ufeff"field",')).toBe(true);
  expect(csv).toContain(`"'=cost","entity","ProductFeed","'=cost","number","Basic"\r\n`);
});

test.each(['/datasets', '/fields', '/forms', '/errors', '/limits'])(
  'each link from %s to the reference lands',
  (route) => {
    const fragments = Array.from(site.page(route).matchAll(/href="\/api\/?#([^"]+)"/g), (match) =>
      decodeURIComponent(match[1]),
    );
    expect(fragments.length).toBeGreaterThan(0);
    expect(fragments.filter((id) => !site.page('/api').includes(` id="${id}"`))).toEqual([]);
  },
);

test('the differences between the forms are computed at every depth', () => {
  expect(rows('forms').slice(0, 4)).toEqual([
    ['rating', 'number', '–', 'Customer reviews'],
    ['barcode', 'string', 'integer', 'Basic'],
    ['maker.name', 'string', '–', 'Basic'],
    ['=cost', '–', 'number', 'Basic'],
  ]);
  const text = textOf(site.page('/forms'));
  expect(text).toContain('Fields that are the same in both: 2');
  expect(text).toContain('What it costs us.');
});

test('the JSON Schema of the feed stands alone in a strict validator', () => {
  expect(site.page('/forms')).toContain('href="/schemas/topic/ProductFeed.schema.json"');
  const fits = new Ajv().compile(JSON.parse(site.read('schemas/topic/ProductFeed.schema.json')));
  expect(fits({ id: 1, photos: [{ path: 'a.jpg' }] })).toBe(true);
  expect(fits({ id: 1, photos: [{ path: 5 }] })).toBe(false);
  expect(fits({})).toBe(false);
});

test('each error is listed once, with its operations', () => {
  expect(rows('errors')).toEqual([
    ['404', 'id', 'not found', 'No such id.', 'GET /products, GET /featured'],
    ['500', '', '', 'It broke.', 'GET /products'],
  ]);
});

test('a parameter has a row for each default', () => {
  expect(rows('limits')).toEqual([
    ['limit', '20', '1–100', 'GET /products'],
    ['limit', '5', '1–100', 'GET /featured'],
    ['order', '', 'new, top', 'GET /featured'],
  ]);
});

test('search finds what the embeds show', async () => {
  const { urls } = searcherOfPage(site, '');
  expect((await urls('buyers'))[0]).toMatch(/datasets\/?#dataset-customer-reviews$/);
  expect(await urls('licence')).toContainEqual(expect.stringMatching(/fields\/?#field-licence$/));
});

test('a frozen version keeps its own downloads', async () => {
  const root = makeSite(shopFiles, shopConfig);
  expect((await gatefold(['snapshot', '1.0', root])).code).toBe(0);
  writeFiles(root, { 'specs/shop.yaml': shopSpec().replace('=cost', 'price') });
  const built = await buildFolder(root);
  expect(built.code, built.output).toBe(0);
  const pages = built.files().filter((file) => /^(next\/)?(forms|fields)\/index.html$/.test(file));
  expect(pages).toHaveLength(4);
  for (const page of pages) {
    const download = built.read(/href="([^"]*(?:schema|fields)\.json)"/.exec(built.read(page))[1]);
    expect(download.includes('=cost'), page).toBe(built.read(page).includes('=cost'));
  }
});

test('the dictionary lists all of a spec that a guide shows whole', async () => {
  const schemas = { Album: { properties: { title: { type: 'string' } } } };
  const { read } = await buildFolder(
    makeSite(
      {
        'specs/a.json': JSON.stringify({
          openapi: '3.1.0',
          info: { title: 'A', version: '1' },
          components: { schemas },
        }),
        'content/index.md': '# Home\n\n::reference\n\n::fields',
      },
      { specs: { a: { file: 'specs/a.json' } } },
    ),
  );
  expect(JSON.parse(read('datasets/fields.json')).fields.map(({ name }) => name)).toEqual(['title']);
});

test('of a spec with no route, the dictionary lists only what a listed page embeds', async () => {
  const record = (name) => ({ properties: { [name]: { type: 'string' } } });
  const getter = (name) => ({
    get: {
      operationId: name,
      responses: { 200: { content: { 'application/json': { schema: { $ref: `#/components/schemas/${name}` } } } } },
    },
  });
  const schemas = {
    Shown: record('shown'),
    Called: record('called'),
    Secret: record('secret'),
    Draft: record('secretDraft'),
    Unlisted: record('unlisted'),
  };
  const paths = { '/called': getter('Called'), '/secret': getter('Secret') };
  const folder = makeSite(
    {
      'specs/a.json': JSON.stringify({
        openapi: '3.1.0',
        info: { title: 'A', version: '1' },
        paths,
        components: { schemas },
      }),
      'content/index.md': '# Home\n\n::schema{name=Shown}',
      'content/draft.md': '---\ndraft: true\n---\n::schema{name=Draft}',
      'content/unlisted.md': '---\nunlisted: true\n---\n::schema{name=Unlisted}',
      'content/fields.md': '# Fields\n\n::fields',
    },
    { specs: { a: { file: 'specs/a.json' } } },
  );
  const namesIn = (built) => JSON.parse(built.read('datasets/fields.json')).fields.map(({ name }) => name);
  expect(namesIn(await buildFolder(folder))).toEqual(['shown']);
  writeFiles(folder, { 'content/call.md': '# Call\n\n::operation{id=Called}' });
  const again = await buildFolder(folder);
  expect(namesIn(again)).toEqual(['called', 'shown']);
  expect(again.read('fields.md')).toContain('GET /called');
  expect(again.read('fields.md')).not.toMatch(/secret/i);
});
