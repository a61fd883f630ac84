import { expect, test } from 'vitest';
import { gatefold, makeSite, writeFiles } from '../support/site.ts';
import { buildFor, ok, secretsIn, spec } from './support.ts';

const config = { url: 'https://docs.example', audiences: ['partner'] };

test('a mark on a folder of posts or pages is an error, at any depth, since it would hide nothing', async () => {
  const files = {
    'blog/deals/_category_.yml': 'label: Deals\naudience: partner\n',
    'blog/deals/old/2030-01-01-a.md': '# A\n\n<!-- truncate -->\n',
    'pages/_category_.json': '{ "Audiences": ["partner"] }',
    'pages/open/_category_.json': '{ "label": "Open" }',
    'pages/open/index.md': '# Open\n',
  };
  const { faults } = await buildFor(makeSite(files, config));
  expect(faults.sort()).toEqual(['blog/deals/_category_.yml:2 unclear-mark', 'pages/_category_.json:1 unclear-mark']);
});

test("the changelog keeps a public change whose words are now only in a partner's part", async () => {
  const query = (name, type) => ({ name, in: 'query', schema: { type } });
  const get = (parameters, mark = {}) => ({ get: { ...mark, parameters, ...ok({}) } });
  const partner = { 'x-audience': 'partner' };
  const before = {
    '/a': get([query('size', 'integer'), query('legacy', 'string')]),
    '/zzlater': get([query('zzlost', 'string')]),
  };
  const after = (mark) => ({
    '/a': get([query('size', 'boolean')]),
    '/zzlater': get([], mark),
    '/zzbulk': get([query('legacy', 'integer')], partner),
  });
  const files = { 'content/changelog.md': '# Changes\n\n::changelog\n', 'specs/shop.json': spec({ paths: before }) };
  const root = makeSite(files, config);
  for (const name of ['1', '2']) {
    expect(await gatefold(['release', name, root])).toMatchObject({ code: 0 });
    writeFiles(root, { 'specs/shop.json': spec({ paths: after({}) }) });
  }
  writeFiles(root, { 'specs/shop.json': spec({ paths: after(partner) }) });
  const { faults, output } = await buildFor(root);
  expect([faults, secretsIn(output)]).toEqual([[], []]);
  const [{ changes }] = JSON.parse(output['changelog/changes.json']);
  expect(changes.map(({ kind, name }) => `${kind} ${name}`).sort()).toEqual(['removed legacy', 'type size']);
});
