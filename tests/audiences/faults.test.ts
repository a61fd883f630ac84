import { expect, test } from 'vitest';
import { check } from '../../bin/dist/index.js';
import { gatefold, makeSite } from '../support/site.ts';
import { buildFor, json, ok, only, page, placeOf, spec } from './support.ts';

const config = { audiences: ['partner', 'staff'] };
const asGuides = (texts) => Object.fromEntries(texts.map((text, index) => [`content/p${index}.md`, `${text}\n`]));
const filesWithErrors = ({ diagnostics }) =>
  new Set(diagnostics.flatMap(({ severity, file }) => (severity === 'error' ? [file] : [])));

test('each near miss of a mark in a guide fails the build', async () => {
  const openers = [
    ':::onyl{audience=partner}',
    ':::only',
    ':::only partner',
    ':::only[partner]',
    ':::only {audience=partner}',
    ':::only{audience=partner',
    ':::only(audience=partner)',
    ':::only{audience: partner}',
    ':::only{audiences=partner}',
    ':::only{audiance=partner}',
    ':::only{audience=}',
    ':::only{audience=Partner}',
    ':::only{audience=parnter}',
    ':::only{audience=partner staff}',
    '::only{audience=partner}',
    '：：：only{audience=partner}',
    ':::ｏｎｌｙ{audience=partner}',
    '\u3000:::only{audience=partner}',
    '    :::only{audience=partner}',
    ':::partner',
    ':::audience{partner}',
    ':::note{audience=partner}',
    ':::note[Title]{audience=other}',
    'Text :::only{audience=partner}',
    ':::only{audience=partner}\n:::custom\nInner\n:::',
  ];
  const heads = [
    'audiences: partner',
    'audiance: partner',
    'x-audience: partner',
    'audience:',
    'audience: []',
    'audience: true',
    'audience: {partner: true}',
    'audience: nobody',
    'ａｕｄｉｅｎｃｅ: partner',
  ];
  const texts = [
    ...openers.map((opener) => `# Open\n\n${opener}\nSecret\n:::`),
    ...heads.map((head) => `---\n${head}\n---\n# Secret`),
    '# Open\n\n:::only{audience=partner}\nNever closed',
    '# Open\n\n::::note\n:::only{audience=partner}\nClosed from outside\n::::',
    '# Open\n\n:only[Secret]{audience=partner}',
    '# Open\n\n## Secret {audience=partner}',
    '# Open\n\n| A |\n| - |\n| :::only{audience=partner} Secret ::: |',
    '# Open\n\n<div audience="partner">Secret</div>',
    '# Open\n\n<Only audience="partner">Secret</Only>',
    '# Open\n\n<Tabs><TabItem value="a" audience="partner">Secret</TabItem></Tabs>',
    '# Secret\n\n---\naudience: partner\n---',
    only('# All of it'),
  ];
  const failed = filesWithErrors(await buildFor(makeSite(asGuides(texts), config)));
  expect(texts.filter((_, index) => !failed.has(`content/p${index}.md`))).toEqual([]);
});

test('other spellings that are clear hide, and text about marks is only text', async () => {
  const texts = [
    '# Open\n\n::: Only{ audience = "partner, staff" }\nzzsecret\n:::',
    '\ufeff# Open\r\n\r\n::::only{audience=partner}  \r\nzzsecret\r\n```\r\n:::\r\n```\r\nzzsecret\r\n::::\r\n',
    '# Open\n\n:::only{audience=partner} zzsecret :::',
    '# Open\n\n:::only[zzsecret]{audience=partner}\n:::',
    '# Open\n\n<details>\n<summary>More</summary>\n:::only{audience=partner}\nzzsecret\n:::\n</details>',
    '---\nAudience: partner, staff\n---\n# zzsecret',
    '---\naudience: public\n---\n# Open',
    '# Open\n\nWrite `:::only{audience=partner}`, or\n\n```md\n:::only{audience=x}\n```\n\n<!-- :::only -->',
    '# Open\n\nAudience: developers\n\nSend audience=partner to Token::only.',
  ];
  const { faults, output } = await buildFor(makeSite(asGuides(texts), config));
  expect(faults).toEqual([]);
  expect(output['llms-full.txt']).not.toContain('zzsecret');
  expect(output['llms-full.txt'].match(/^# Open$/gm)).toHaveLength(texts.length - 1);
});

test('each near miss of a mark in a spec, a sidebar or a category fails the build', async () => {
  const marks = [
    { 'x-audiences': ['partner'] },
    { x_audience: 'partner' },
    { 'x-audiance': 'partner' },
    { audience: 'partner' },
    { 'x-audience': 'parnter' },
    { 'x-audience': true },
    { 'x-audience': [] },
    { 'x-audience': null },
    { description: only('Secret') },
    ok({ properties: { 'x-audience': 'partner' } }),
  ];
  const specs = marks.map((mark, index) => [
    `specs/s${index}.json`,
    spec({ paths: { '/a': { get: { ...ok({}), ...mark } } } }),
  ]);
  const files = {
    ...Object.fromEntries(specs),
    'content/a/_category_.json': json({ audiences: ['partner'] }),
    'content/b/_category_.json': json({ audience: 'nobody' }),
    'sidebars.json': json({ docs: [{ type: 'link', label: 'A', href: 'https://example.com', audience: 'nobody' }] }),
  };
  const failed = filesWithErrors(await buildFor(makeSite({ 'content/index.md': '# Home\n', ...files }, config)));
  expect(Object.keys(files).filter((file) => !failed.has(file))).toEqual([]);
});

test('an audience that the config does not declare is an error of each command', async () => {
  const root = makeSite({ 'content/index.md': '# Home\n', 'specs/a.json': spec({}) }, config);
  for (const command of ['build', 'check', 'sandbox']) {
    const { code, output } = await gatefold([command, root, '--audience', 'parnter']);
    expect([command, code]).toEqual([command, 1]);
    expect(output).toMatch(/declares no audience "parnter".*Did you mean "partner"/s);
  }
});

test("public text that leads to a partner's is an error that shows the mark, whatever the link settings say", async () => {
  const uses = [
    '[a](./terms.md)',
    '[a](/terms)',
    '[a](./mixed.md#rates)',
    '[a](/api/private)',
    '[a](api:shop/bulk)',
    '[a](@site/specs/private.json)',
    '::operation{spec=shop id=bulk}',
    '::schema{spec=private name=Rate}',
    '```json schema=shop/Order\n{ "margin": 1 }\n```',
  ];
  const root = makeSite(
    {
      'content/index.md': `# Home\n\n${uses.join('\n\n')}\n\n[Really broken](/nowhere)\n\n${only('[Fine](./terms.md)')}`,
      'content/imports.md': "import Terms from './terms.md';\n\n# Imports\n\n<Terms />\n",
      'content/imports-folder.md': "import A from './folder/a.md';\n\n# Imports\n\n<A />\n",
      'content/folder/_category_.json': json({ audience: 'partner' }),
      'content/folder/a.md': '# A\n',
      'content/terms.md': page('# Terms'),
      'content/mixed.md': `# Mixed\n\n${only('## Rates')}`,
      'specs/private.json': spec({ 'x-audience': 'partner', components: { schemas: { Rate: {} } } }),
      'specs/shop.json': spec({
        paths: {
          '/a': {
            get: { description: '[a](/terms)', ...ok({}) },
            put: { operationId: 'bulk', 'x-audience': 'partner', ...ok({}) },
          },
        },
        components: { schemas: { Order: { properties: { id: {}, margin: { 'x-audience': 'partner' } } } } },
      }),
    },
    { ...config, onBrokenLinks: 'ignore', onBrokenMarkdownLinks: 'ignore', onBrokenAnchors: 'ignore' },
  );
  const { ok: built, diagnostics } = await buildFor(root);
  expect(built).toBe(false);
  const inFile = (name) => diagnostics.filter(({ file, severity }) => file === name && severity === 'error');
  expect(inFile('content/index.md').map(({ line }) => line)).toEqual([3, 5, 7, 9, 11, 13, 15, 17, 20]);
  const inGuides = ['index', 'imports', 'imports-folder'].map((name) => inFile(`content/${name}.md`));
  for (const faults of inGuides) expect(faults.length).toBeGreaterThan(0);
  for (const { remedy } of inGuides.flat()) expect(remedy).toContain(':::only{audience=partner}');
  expect(inFile('specs/shop.json')).toMatchObject([
    { code: 'audience-link', remedy: expect.stringContaining('x-audience: partner') },
  ]);
});

test('check covers every audience in one run, and says whose build has a fault', async () => {
  const root = makeSite(
    {
      'content/index.md': `# Home\n\n[a](/all)\n\n${only('[b](/partner)\n\n[c](./staff.md)')}`,
      'content/staff.md': page('# Staff\n\n[d](/nowhere)', 'staff'),
    },
    config,
  );
  const all = await check({ site: root });
  expect(all.map((fault) => [placeOf(fault), /build for "(\w+)"/.exec(fault.message)?.[1]])).toEqual([
    ['content/index.md:3 broken-link', undefined],
    ['content/index.md:6 broken-link', 'partner'],
    ['content/index.md:8 audience-link', 'partner'],
    ['content/staff.md:6 broken-link', 'staff'],
  ]);
  expect((await check({ site: root, audiences: ['staff'] })).map(placeOf)).toEqual([
    'content/index.md:3 broken-link',
    'content/staff.md:6 broken-link',
  ]);
});
