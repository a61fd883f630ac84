import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildFolder, buildSite, makeSite, textOf } from '../support/site.ts';
import { head } from './support.ts';

const returning = (schema) =>
  `paths:\n  /albums:\n    get:\n      summary: List albums\n      responses:\n        '200':\n          description: Found\n          content: {application/json: {schema: ${schema}}}\n`;
const shown = (site) => textOf(site.page('/api/main'));

test('a mapping into other files renders, and a missing file names who refers to it', async () => {
  const files = {
    'site.config.ts': "export default { specs: { main: { file: 'api/main.yaml', route: '/api/main' } } };",
    'api/main.yaml': head() + returning('{$ref: schemas/release.yaml}'),
    'api/schemas/release.yaml':
      'oneOf: [{$ref: ./media/vinyl.yaml}]\ndiscriminator: {propertyName: kind, mapping: {lp: ./media/vinyl.yaml}}',
    'api/schemas/media/vinyl.yaml': "properties:\n  rpm: {type: integer}\n  price: {$ref: '../common.yaml#/Price'}",
    'api/schemas/common.yaml': 'Price: {properties: {currency: {type: string}}}',
  };
  const inFolder = Object.entries(files).map(([name, text]) => [`my music 音楽/${name}`, text]);
  const root = join(makeSite(Object.fromEntries(inFolder)), 'my music 音楽');
  const site = await buildFolder(root);
  expect(site.code, site.output).toBe(0);
  expect(shown(site)).toMatch(/rpm.*currency/);

  rmSync(join(root, 'api/schemas/common.yaml'));
  const broken = await buildFolder(root);
  expect(broken.code).toBe(1);
  expect(broken.output).toMatch(/vinyl\.yaml:3.*\.\.\/common\.yaml#\/Price/);
});

test('unquoted dates and digits appear as typed, in the root and in a referenced file', async () => {
  const site = await buildSite({
    'specs/main.yaml': `openapi: 3.0.3\ninfo: {title: Records, version: 1.10}\n${returning(
      "{properties: {releasedOn: {type: string, format: date, example: 1987-06-15}, barcode: {type: string, example: 0074646}, catalogNo: {type: string, example: '00417'}, more: {$ref: more.yaml}}}",
    )}`,
    'specs/more.yaml':
      'properties:\n  airedAt: {type: string, example: 1987-06-15T21:00:00+09:00}\n  plays: {type: integer, example: 9007199254740993}',
  });
  expect(site.code, site.output).toBe(0);
  for (const typed of [
    '"1987-06-15"',
    '"1987-06-15T21:00:00+09:00"',
    '"0074646"',
    '"00417"',
    '9007199254740993',
    '1.10',
  ]) {
    expect(shown(site)).toContain(typed);
  }
  expect(site.page('/api/main')).not.toMatch(/T00:00:00|\$typedNumber/);
});

test('merge keys share responses among many operations', async () => {
  const paths = Array.from(
    { length: 150 },
    (_, n) => `  /r${n}: {get: {responses: {<<: *errors, '200': {description: Found it}}}}`,
  );
  const site = await buildSite(
    {
      'specs/main.yaml': `${head()}x-errors: &errors {'404': {description: No such record}}\npaths:\n${paths.join('\n')}`,
    },
    { specs: { main: { file: 'specs/main.yaml', route: '/api/main', layout: 'single' } } },
  );
  expect(site.code, site.output).toBe(0);
  for (const text of [/No such record/g, /Found it/g])
    expect(shown(site).match(text).length).toBeGreaterThanOrEqual(150);
  expect(shown(site)).not.toContain('<<');
});

test('every patch of a known version builds, and an unknown version names the known ones', async () => {
  const versions = ['3.0.0', '3.0.4', '3.1.0', '3.1.1', '3.1.9', '3.2.0'];
  const specs = versions.map((version, n) => [`specs/v${n}.yaml`, head(version) + returning('{type: string}')]);
  const site = await buildSite(Object.fromEntries(specs));
  expect(site.code, site.output).toBe(0);
  for (const n of versions.keys()) expect(textOf(site.page(`/api/v${n}`))).toContain('List albums');

  const future = await buildSite({ 'specs/main.yaml': head('9.0.0') + returning('{type: string}') });
  expect(future.code).toBe(1);
  expect(future.output).toMatch(/main\.yaml:1.*9\.0\.0.*2\.0.*3\.0, 3\.1 and 3\.2/);
});

test('a reference never leaves the site, unless the config names the folder', async () => {
  const top = makeSite({
    'common/Album.yaml': 'properties: {barcode: {type: string}}',
    'plain/specs/main.yaml': head() + returning('{$ref: ../../common/Album.yaml}'),
    'linked/specs/main.yaml': head() + returning('{$ref: Album.yaml}'),
    'named/specs/main.yaml': head() + returning('{$ref: ../../common/Album.yaml}'),
    'named/site.config.ts': "export default { specDirs: ['../common'] };",
  });
  symlinkSync(join(top, 'common/Album.yaml'), join(top, 'linked/specs/Album.yaml'));
  for (const name of ['plain', 'linked']) {
    expect(await buildFolder(join(top, name))).toMatchObject({
      code: 1,
      output: expect.stringContaining('outside the site'),
    });
  }
  expect(shown(await buildFolder(join(top, 'named')))).toContain('barcode');
});

test('no output file holds an internal part, and the download is one file with its variables filled in', async () => {
  const site = await buildSite(
    {
      'specs/main.yaml': `${head()}${returning('{$ref: Album.yaml}')}  /zebra: {get: {x-internal: true, summary: Zebra}}`,
      'specs/Album.yaml': "properties: {'id_{{product}}': {type: string}, zebraCost: {type: number, x-internal: true}}",
    },
    { variables: { product: 'acme' } },
  );
  expect(site.code, site.output).toBe(0);
  expect(site.files().filter((file) => /zebra/i.test(site.read(file)))).toEqual([]);
  const download = JSON.parse(site.read(site.files().find((file) => /^api\/.*openapi\.json$/.test(file))));
  expect(download.components.schemas).toEqual({ Album: { properties: { id_acme: { type: 'string' } } } });
});
