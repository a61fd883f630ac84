import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildFolder, gatefold, textOf } from '../support/site.ts';
import { translatedSite } from './support.ts';

const page = `import Say, { translate } from '@docusaurus/Translate';
const title: string = translate({ id: 'title', message: 'Wel' + 'come', description: 'The heading' });
export default ({ key = 'computed' }) => (
  <main onClick={() => {}}>
    <h1>{title}</h1>
    <p><Say>
      Read the
      guides
    </Say></p>
    <p><Say id="count" values={{ n: 2 }}>{'{n} plans'}</Say> <Say id={key}>Later</Say></p>
  </main>
);`;

test("the texts of Docusaurus's Translate go through status, sync, export and import", async () => {
  const file = 'locales/ja/code.json';
  const held = { title: { message: 'ようこそ', description: 'Mine' }, computed: { message: 'あとで' } };
  const site = translatedSite({ 'pages/index.tsx': page, [file]: JSON.stringify(held) }, { docusaurus: {} });
  const status = async () => (await site.run('status')).stdout.match(/^\w+(?= .*code\.json)|(?<=code\.json {2}).*/gm);
  expect((await status()).join(' ')).toBe('missing Read the guides missing count  {n} plans orphaned computed');

  await site.run('sync');
  expect(JSON.parse(site.read(file))).toEqual({
    title: { ...held.title, source: 'Welcome' },
    computed: held.computed,
    'Read the guides': { message: '', source: 'Read the guides' },
    count: { message: '', source: '{n} plans' },
  });
  const built = await buildFolder(site.root);
  expect(built.files().filter((each) => built.read(each).includes('"Mine"'))).toEqual([]);
  expect(textOf(built.page('ja'))).toContain('ようこそ Read the guides 2 plans あとで');

  site.edit('pages/index.tsx', "'come'", "'come back'");
  await site.run('sync');
  expect((await status()).slice(0, 2)).toEqual(['stale', 'title  Welcome back']);
  await site.run('export', '--out', join(site.root, 'handoff'));
  site.edit('handoff/ja.xlf', /(?<=>Welcome back<\/source>)(?:\s*<target.*?<\/target>)?/, '<target>おかえり</target>');
  const imported = await gatefold(['i18n', 'import', join(site.root, 'handoff/ja.xlf'), site.root]);
  expect(imported.code, imported.output).toBe(0);
  expect(JSON.parse(site.read(file)).title).toMatchObject({ message: 'おかえり', source: 'Welcome back' });

  site.write(file, '{ "title": "ようこそ" }');
  const { code, output } = await site.run('sync');
  expect([code, output, site.read(file)]).toEqual([1, expect.stringContaining('code.json'), '{ "title": "ようこそ" }']);
  for (const command of ['build', 'check']) {
    const refused = await gatefold([command, site.root]);
    expect([refused.code, refused.output.match(/code\.json:1.*\[invalid-catalogue\]/g)?.length]).toEqual([1, 1]);
  }
}, 120_000);

test('a repeated key in a code.json warns, and the site is still built and checked', async () => {
  const repeated = '{ "title": { "message": "まえ" }, "title": { "message": "ようこそ" } }';
  const site = translatedSite({ 'pages/index.tsx': page, 'locales/ja/code.json': repeated }, { docusaurus: {} });
  const built = await buildFolder(site.root);
  expect(textOf(built.page('ja'))).toContain('ようこそ');

  site.write('content/lost.md', '# Lost\n\n[Nowhere](/nowhere)\n');
  const { code, output } = await gatefold(['check', site.root]);
  expect(code).toBe(1);
  expect(output.match(/code\.json:1.*warning.*\[duplicate-key\]/g)).toHaveLength(1);
  expect(output).toContain('[broken-link]');
}, 120_000);
