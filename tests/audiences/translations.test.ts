import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { translatedSite } from '../i18n/support.ts';
import { gatefold, makeSite } from '../support/site.ts';
import { buildFor, ok, only, page, secretsIn, spec } from './support.ts';

const config = { audiences: ['partner', 'staff'] };
const original = `# Title\n\nOpen.\n\n${only('First.\n\nSecond.')}\nLast.\n`;

test('a translation that hides less than its original is withheld from the public, and not from the partner', async () => {
  const careless = [
    '# 題\n\n公開。\n\nzzone\n\nzztwo\n\n最後。',
    `# 題\n\n公開。\n\n${only('一。')}\nzztwo\n\n最後。`,
    `# 題\n\n${only('公開。\n\n一。')}\nzztwo\n\n最後。`,
    `# 題\n\n公開。\n\n${only('zzone\n\nzztwo', 'public')}\n最後。`,
  ];
  const faithful = [
    `# 題\n\n公開。\n\n${only('zzone\n\nzztwo')}\n最後。`,
    `# 題\n\n公開。\n\n訳注。\n\n::::only{audience="partner"}\n\nzzone\n続き\n\nzztwo\n\n::::\n\n最後。`,
  ];
  const files = [...careless, ...faithful].flatMap((text, index) => [
    [`content/p${index}.md`, original],
    [`locales/ja/content/p${index}.md`, text],
  ]);
  const { root } = translatedSite(
    {
      ...Object.fromEntries(files),
      'content/q.md': "import Part from './_part.md';\n\n# Title\n\n<Part />\n",
      'content/_part.md': original.replace('# ', '## '),
      'locales/ja/content/q.md': "import Part from './_part.md';\n\n# 題\n\n<Part />\n",
      'locales/ja/content/_part.md': careless[0],
    },
    config,
  );
  const open = await buildFor(root);
  expect(open.faults).toEqual(
    ['p0', 'p1', 'p2', 'p3', 'q'].map((name) => `locales/ja/content/${name}.md:1 translation-withheld`),
  );
  expect(secretsIn(open.output)).toEqual([]);
  expect(open.output['ja/p0.md']).toContain('Last.');
  for (const name of ['p4', 'p5']) expect(open.output[`ja/${name}.md`]).toContain('最後。');
  const own = await buildFor(root, ['partner']);
  expect([own.faults, secretsIn({ page: own.output['ja/p0.md'] })]).toEqual([[], ['zzone', 'zztwo']]);
  expect((await gatefold(['snapshot', '1.0', root])).output).toContain('translation-withheld');
});

test("every audience's text goes out and comes back marked, and stays hidden as its marks change", async () => {
  const site = translatedSite(
    {
      'content/index.md': `# Home\n\nOpen.\n\nLater zzmoved.\n\n${only('Rate zzrate.', 'staff')}`,
      'content/terms.md': page('# Terms\n\nFee zzfee.'),
      'specs/a.json': spec({
        'x-audience': 'partner',
        paths: { '/a': { get: { summary: 'Bulk zzbulk', ...ok({}) } } },
      }),
    },
    { ...config, navbar: { items: [{ label: 'Portal zzportal', href: 'https://example.com', audience: 'staff' }] } },
  );
  const file = join(site.root, 'handoff/ja.xlf');
  /** Translates the units that `wanted` matches. */
  async function exchange(wanted) {
    expect(await site.run('export', '--out', join(site.root, 'handoff'))).toMatchObject({ code: 0 });
    const fill = (typed, text) => (wanted.test(text) ? `${typed}<target>「${text}」</target>` : typed);
    writeFileSync(file, readFileSync(file, 'utf8').replace(/<source>(.*)<\/source>(?=\s*<context)/g, fill));
    expect(await gatefold(['i18n', 'import', file, site.root])).toMatchObject({ code: 0 });
  }
  const inJapanese = ({ output }) =>
    secretsIn({
      text: JSON.stringify(output)
        .match(/「.*?」/g)
        .join(' '),
    });
  await exchange(/./);
  expect(inJapanese(await buildFor(site.root, config.audiences))).toEqual([
    'zzbulk',
    'zzfee',
    'zzmoved',
    'zzportal',
    'zzrate',
  ]);
  expect(secretsIn((await buildFor(site.root)).output)).toEqual(['zzmoved']);

  // A public paragraph is marked, and a page and a block are reworded for the public.
  site.write('content/index.md', `# Home\n\nOpen.\n\n${only('Later zzmoved.')}\nRate on request.\n\nNew.\n`);
  site.write('content/terms.md', '# Terms\n\nFee on request.\n\nNew.\n');
  site.edit('locales/ja/content/terms.md', 'audience: partner\n', '');
  expect(secretsIn((await buildFor(site.root)).output)).toEqual([]);
  await exchange(/New/);
  const { output, faults } = await buildFor(site.root);
  expect([faults, secretsIn(output)]).toEqual([[], []]);
  for (const name of ['index', 'terms']) expect(output[`ja/${name}.md`]).toMatch(/on request\.\n\n「New\.」/);
});

test('a snapshot keeps the mark of a part that a reference was copied out of, or else is refused', async () => {
  const site = (schema) =>
    makeSite(
      {
        'specs/a.json': spec({
          paths: {
            '/a': { get: ok(schema) },
            '/b': { get: { 'x-audience': 'partner', summary: 'zztext', ...ok({ title: 'zzcopy' }) } },
          },
        }),
      },
      config,
    );
  const inner = '#/paths/~1b/get/responses/200/content/application~1json/schema';
  const root = site({ properties: { id: {}, zzfield: { $ref: inner } } });
  expect(await gatefold(['snapshot', '1.0', root])).toMatchObject({ code: 0 });
  expect(secretsIn((await buildFor(root)).output)).toEqual([]);
  expect(secretsIn({ page: (await buildFor(root, ['partner'])).output['api/a.md'] })).toContain('zzfield');
  const refused = await gatefold(['snapshot', '1.0', site({ description: { $ref: '#/paths/~1b/get/summary' } })]);
  expect(refused).toMatchObject({ code: 1, output: expect.stringContaining('would show "zztext"') });
});
