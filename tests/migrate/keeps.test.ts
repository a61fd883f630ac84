import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildSite, gatefold, makeSite, writeFiles } from '../support/site.ts';

const spec = `openapi: 3.1.0
info: { title: Pets, version: '1' }
paths:
  /pets: { get: { operationId: listPets, tags: [Pets], responses: { '200': { description: Fine } } } }`;
const config = (more = {}, layout = 'single') => ({
  url: 'https://docs.example.com',
  baseUrl: '/base/',
  locales: ['en', 'ja'],
  specs: { pets: { file: 'specs/pets.yaml', route: '/api', layout } },
  ...more,
});
const configFile = (...args) => ({ 'site.config.ts': `export default ${JSON.stringify(config(...args))};` });

test('guards a deployment against the one before it', async () => {
  const { root, out } = await buildSite(
    {
      'content/index.md': '# Home\n\n## 認証',
      'content/old/set up.md': '# Setup\n\n## Tokens\n\n## Keys',
      'static/terms.pdf': 'terms',
      'specs/pets.yaml': spec,
    },
    config(),
  );
  const check = () => gatefold(['check', root, '--keeps', out]);
  expect((await check()).output).toMatch(/Kept (\d+) of \1 URLs and (\d+) of \2 anchors\. Found no problems/);

  for (const gone of ['content/old', 'static']) rmSync(join(root, gone), { recursive: true });
  writeFiles(root, { 'content/new/set up.md': '# Setup\n\n## Tokens', 'content/index.md': '# Home' });
  const lost = await check();
  expect(lost.code).toBe(1);
  expect(lost.output).toMatch(
    /\/base\/ja\/old\/set up no longer answers.*\n.*\{ from: "\/old\/set up", to: "\/new\/set up" \}/,
  );
  expect(lost.output).toMatch(/content\/index.md.*\/base no longer has #認証\./);
  expect(lost.output).toContain('Put the file at static/terms.pdf.');

  // Anchors are looked for where a redirect ends.
  for (const redirect of [
    { from: '/old/set up', to: '/new/set%20up' },
    { from: '/old/*', to: '/new/:splat' },
  ]) {
    writeFiles(root, configFile({ redirects: [redirect] }));
    const { output } = await check();
    expect(output).not.toContain('old/set up no longer answers');
    expect(output).toMatch(/new\/set up.md.*\/base\/old\/set up no longer has #keys\./);
  }

  writeFiles(root, configFile({ baseUrl: '/' }));
  expect((await check()).output).toContain('/base/api no longer answers');
});

test('reads minified pages, and leaves out what nobody links to', async () => {
  const old = makeSite({
    'a.html': `<div id=__docusaurus><a href=#__docusaurus_skip>Skip</a><svg id=icon></svg><h2 class=x id=q&amp;a>Q</h2>
      <a href="#tag/Pets/operation/listPets"></a><!-- <h2 id="comment"> --><script>'<h2 id="code">'</script><A NAME='legacy'></A>`,
    'api.html': '<a href="#tag/Pets/operation/listPets"></a><div id="tag/Pets/operation/listPets"></div>',
    'assets/js/main.1.js': '',
    'img/a.png': 'a',
    'ja/img/a.png': 'a',
    'ja/ja/b.png': 'b',
    'ja/assets/js/main.2.js': '',
    '404.html': '',
  });
  const files = { 'content/a.md': '## Q {#q&a}', 'static/img/a.png': 'a', 'specs/pets.yaml': spec };
  const { output } = await gatefold([
    'check',
    makeSite(files, config({ trailingSlash: false }, 'pages')),
    '--keeps',
    old,
  ]);
  expect(output).toContain('/base/a.html no longer has #legacy.');
  expect(output).toContain('Kept 3 of 3 URLs and 2 of 3 anchors. Found 1 error.');
});

test('takes a sitemap or an index, and refuses what would prove nothing', async () => {
  const urlset = (...paths) =>
    `\uFEFF<urlset>${paths.map((path) => `<url><loc>\r\n https://x.example${path}</loc></url>`).join('')}</urlset>`;
  const old = makeSite({
    'index.xml': '<sitemapindex><sitemap><loc>https://x.example/one.xml</loc></sitemap></sitemapindex>',
    'one.xml': urlset('/%E8%AA%8D/', '/instal'),
    'none.xml': urlset(),
    'cut.xml': '<urlset><url>',
    'empty/notes.txt': '',
  });
  const root = makeSite({ 'content/認.md': 'A', 'content/install.md': 'B' });
  const check = (name) => gatefold(['check', root, '--keeps', join(old, name)]);
  expect((await check('index.xml')).output).toMatch(/from: "\/instal", to: "\/install".*Kept 1 of 2 URLs\./s);
  for (const name of ['none.xml', 'cut.xml', 'empty', 'missing']) {
    expect(await check(name)).toMatchObject({ code: 1, output: expect.stringContaining('[invalid-old-site]') });
  }
});
