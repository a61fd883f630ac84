import { expect, test } from 'vitest';
import { gatefold, makeSite } from '../support/site.ts';
import { schemas, shopConfig, shopSpec } from './shop.ts';

async function check(files, config = {}) {
  const site = makeSite(
    { 'specs/shop.yaml': shopSpec(), 'content/index.md': '# Home', ...files },
    { ...shopConfig, ...config },
  );
  const { stdout } = await gatefold(['check', site, '--format', 'json']);
  const report = JSON.parse(stdout);
  return report.diagnostics ?? report;
}

const lineOf = (text, part) => text.split('\n').findIndex((line) => line.includes(part)) + 1;

test('an unknown dataset is an error at its line, with the nearest name', async () => {
  const spec = shopSpec().replace('x-dataset: Customer reviews', 'x-dataset: Customer review');
  expect(await check({ 'specs/shop.yaml': spec })).toMatchObject([
    {
      code: 'unknown-dataset',
      severity: 'error',
      file: 'specs/shop.yaml',
      line: lineOf(spec, 'Customer review'),
      remedy: 'Did you mean "Customer reviews"?',
    },
  ]);
});

test('a field or an example that is named x-dataset is no mark', async () => {
  const Odd = {
    'x-dataset': 'Basic',
    properties: { 'x-dataset': { type: 'string' } },
    example: { 'x-dataset': 'Any' },
  };
  expect(await check({ 'specs/shop.yaml': shopSpec({ Odd }) })).toEqual([]);
});

test('a site can require a dataset on every field of its entities', async () => {
  const properties = {
    marked: { type: 'string', 'x-dataset': 'Basic' },
    exempt: { 'x-dataset': false },
    forgotten: { type: 'string' },
  };
  const spec = shopSpec({ Deleted: { properties } });
  expect(await check({ 'specs/shop.yaml': spec })).toMatchObject([
    { code: 'missing-dataset', line: lineOf(spec, 'forgotten') },
  ]);
  expect(await check({ 'specs/shop.yaml': spec }, { requireDatasets: false })).toEqual([]);
});

test('x-feed-of must name a schema', async () => {
  const spec = shopSpec({ ProductFeed: { ...schemas.ProductFeed, 'x-feed-of': 'Prodcut' } });
  expect((await check({ 'specs/shop.yaml': spec }))[0]).toMatchObject({
    line: lineOf(spec, 'Prodcut'),
    remedy: 'Did you mean "Product"?',
  });
});

test('a JSON block is reported at the line that does not fit', async () => {
  const block = (schema, ...lines) => [`\`\`\`json schema=${schema}`, ...lines, '```', ''];
  const guide = [
    '# Home',
    ...block('shop/Product', '{ "id": 1, "rating": 4.50 }'),
    ...block('shop/Product', '{', '"id": 1,', '"photos": [', '{ "path": 404 }', '],', '"barcod": "1"', '}'),
    ...block('shop/Product', '{ "barcode": "no id" }'),
    ...block('shop/Product', '{', '"id": oops', '}'),
    ...block('shop/Prodcut', '{}'),
  ].join('\n');
  expect(await check({ 'content/index.md': guide })).toMatchObject([
    {
      code: 'sample-misfit',
      severity: 'error',
      line: lineOf(guide, '404'),
      message: expect.stringContaining('photos.0.path'),
    },
    {
      code: 'sample-unknown-field',
      severity: 'warning',
      line: lineOf(guide, 'barcod"'),
      remedy: 'Did you mean "barcode"?',
    },
    { code: 'sample-misfit', line: lineOf(guide, 'no id'), message: expect.stringContaining('required property "id"') },
    { severity: 'error', file: 'content/index.md', line: lineOf(guide, 'oops') },
    { line: lineOf(guide, 'Prodcut'), remedy: 'Did you mean "Product"?' },
  ]);
});

test('a wrong directive names its line and a remedy', async () => {
  const lines = [
    '::forms{spec=shp api=Product}',
    '::forms{spec=shop api=Photo}',
    '::limits{spec=shop names="limt"}',
    '::errors{spce=shop}',
    '::errors',
  ];
  const found = await check({ 'content/index.md': lines.join('\n\n') });
  expect(found.map(({ line, remedy }) => [line, remedy])).toEqual([
    [1, 'Did you mean "shop"?'],
    [3, 'Give both "api" and "feed", or mark the feed form with x-feed-of.'],
    [5, 'Did you mean "limit"?'],
    [7, 'Did you mean "spec"?'],
    [9, 'Name one of these: topic, shop.'],
  ]);
});

test('a dataset whose name a link could not carry is refused', async () => {
  const datasets = { ...shopConfig.datasets, 'A, B': { description: 'Both.' } };
  expect(await check({}, { datasets })).toMatchObject([
    { file: 'site.config.ts', message: expect.stringContaining('comma') },
  ]);
});
