import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildFor, json, ok, only, page, secretsIn, spec } from '../audiences/support.ts';
import { gatefold, makeSite, writeFiles } from '../support/site.ts';

const config = { audiences: ['partner'] };
const internal = { 'x-internal': true };
const edit = (root, file, change) => {
  const value = JSON.parse(readFileSync(join(root, file), 'utf8'));
  change(value);
  writeFiles(root, { [file]: json(value) });
};
const reported = ({ diagnostics }) =>
  diagnostics.map(
    ({ severity, code, file, message }) => `${severity} ${code} ${file} ${/publishes (.*), which/.exec(message)?.[1]}`,
  );

describe('a guide that is marked after a snapshot', () => {
  const released = {
    'content/index.md': '# Home\n\nOpen to all.\n\nThe rate is\nzzrate.\n',
    'content/prices.md': '# Prices\n\nzzprice',
    'content/plan.md': '# Plan\n\nOld plan',
    'content/deals/terms.md': '# Terms\n\nzzterms',
    'content/same.md': '# Same\n\nOpen.',
  };
  const marked = {
    'content/index.md': `# Home\n\nOpen to all.\n\n${only('The rate is zzrate.')}`,
    'content/prices.md': page('# Prices\n\nzzprice'),
    'content/plan.md': '---\ndraft: true\n---\n# Plan\n\nNew plan',
    'content/deals/_category_.json': json({ audience: 'partner' }),
    'content/same.md': `# Same\n\nOpen.\n\n${only('Never released.\n\nOpen.')}`,
  };
  const expected = [
    'error still-published versions/1.0/content/deals/terms.md this page',
    'error still-published versions/1.0/content/index.md the text "The rate is zzrate."',
    'warning still-published versions/1.0/content/plan.md this page',
    'error still-published versions/1.0/content/prices.md this page',
  ];

  test('stops the build until the snapshot hides it too, or keeps it on purpose', async () => {
    const root = makeSite(released, config);
    expect(await gatefold(['snapshot', '1.0', root])).toMatchObject({ code: 0 });
    writeFiles(root, marked);
    expect(reported(await buildFor(root))).toEqual(expected);
    expect(reported(await buildFor(root, ['partner']))).toEqual([expected[2]]);

    writeFiles(root, { 'site.config.ts': `export default ${json({ ...config, includeCurrentVersion: false })}` });
    expect(reported(await buildFor(root))).toEqual(expected);

    for (const file of ['content/index.md', 'content/prices.md'])
      writeFiles(root, { [`versions/1.0/${file}`]: marked[file] });
    edit(root, 'versions/1.0/version.json', (record) => {
      record.keepPublic = ['content/plan.md', 'content/deals/terms.md'];
    });
    const { faults, output } = await buildFor(root);
    expect([faults, secretsIn(output)]).toEqual([[], ['zzterms']]);
  });
});

describe('a part of a spec that is marked after a release and a snapshot', () => {
  const shop = (mark = {}, id = 'id') =>
    spec({
      paths: {
        '/orders': {
          get: {
            parameters: [{ name: 'zzdebug', in: 'query', ...mark }],
            ...ok({ $ref: '#/components/schemas/Order' }),
          },
        },
        [`/zzreset/{${id}}`]: { post: { parameters: [{ name: id, in: 'path', required: true }], ...mark, ...ok({}) } },
      },
      components: {
        schemas: {
          Order: { properties: { id: {}, cost: { description: 'zzcost', ...mark }, zzmargin: { ...mark } } },
          Track: { properties: { cost: {} } },
        },
      },
    });
  const first = spec({
    paths: { '/orders': { get: ok({ $ref: '#/components/schemas/Order' }) } },
    components: { schemas: { Order: { properties: { id: {} } }, Track: { properties: {} } } },
  });
  const changesIn = ({ output }, file) =>
    JSON.parse(output[file]).flatMap(({ changes }) =>
      changes.map(({ kind, name, field = '' }) => `${kind} ${name} ${field}`.trim()),
    );

  test('is reported at its line, and leaves the changelog but for its removal', async () => {
    const root = makeSite({ 'content/changelog.md': '# Changes\n\n::changelog\n', 'specs/shop.json': first });
    expect(await gatefold(['release', 'v1', root])).toMatchObject({ code: 0 });
    writeFiles(root, { 'specs/shop.json': shop() });
    expect(await gatefold(['release', 'v2', root])).toMatchObject({ code: 0 });
    expect(await gatefold(['snapshot', '1.0', root])).toMatchObject({ code: 0 });
    writeFiles(root, { 'specs/shop.json': shop(internal, 'key') });

    const refused = await buildFor(root);
    const parts = ['GET /orders > query > zzdebug', 'POST /zzreset/{id}', 'Order > cost', 'Order > zzmargin'];
    expect(reported(refused)).toEqual(
      parts.map((part) => `error still-published versions/1.0/specs/shop.json "${part}"`),
    );
    const lines = readFileSync(join(root, 'versions/1.0/specs/shop.json'), 'utf8').split('\n');
    expect(lines[refused.diagnostics[3].line - 1]).toContain('"zzmargin"');
    expect(refused.diagnostics[3].remedy).toContain('"shop: Order > zzmargin"');

    writeFiles(root, { 'versions/1.0/specs/shop.json': shop(internal) });
    const hidden = await buildFor(root);
    expect([hidden.faults, secretsIn(hidden.output)]).toEqual([[], []]);
    expect(changesIn(hidden, 'changelog/changes.json')).toEqual(['added Track cost']);

    expect(await gatefold(['release', 'v3', root])).toMatchObject({ code: 0 });
    expect(changesIn(await buildFor(root), 'changelog/changes.json').sort()).toEqual([
      'added Track cost',
      'removed Order cost',
      'removed Order zzmargin',
      'removed POST /zzreset/{id}',
      'removed zzdebug',
    ]);
  });

  test('only warns for a format 1 snapshot, and is found in a renamed schema', async () => {
    const root = makeSite({
      'content/index.md': '# Home',
      'specs/shop.json': shop(internal),
      'versions/1.0/version.json': json({ format: 1, order: 1 }),
      'versions/1.0/content/index.md': '# Home\n\n::schema{name=Sale}\n',
      'versions/1.0/specs/shop.json': spec({ components: { schemas: { Sale: { properties: { zzmargin: {} } } } } }),
    });
    expect(reported(await buildFor(root))).toEqual([
      'warning still-published versions/1.0/specs/shop.json "Sale > zzmargin"',
    ]);
  });

  test('is reported when the whole spec is withdrawn to an audience', async () => {
    const root = makeSite({ 'content/index.md': '# Home', 'specs/shop.json': first }, config);
    expect(await gatefold(['snapshot', '1.0', root])).toMatchObject({ code: 0 });
    edit(root, 'specs/shop.json', (document) => Object.assign(document, { 'x-audience': 'partner' }));
    expect(reported(await buildFor(root))).toEqual(['error still-published versions/1.0/specs/shop.json this spec']);
  });
});
