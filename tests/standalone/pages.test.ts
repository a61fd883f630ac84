import { beforeAll, expect, test } from 'vitest';
import { accessibilityFaults, eventually, hydrated, openPage } from '../support/browser.ts';
import { hrefOf, mainOf, sitemapUrls } from '../support/html.ts';
import { buildFolder, buildSite, gatefold, startServer, textOf, writeFiles } from '../support/site.ts';
import { config, guides, pages } from './fixtures.ts';

let site: Awaited<ReturnType<typeof buildSite>>;
beforeAll(async () => {
  site = await buildSite({ ...guides, ...pages }, config, { args: ['--strict'] });
  expect(site.code, site.output).toBe(0);
}, 120_000);

const textsIn = (pattern) =>
  site
    .files()
    .filter((file) => pattern.test(file))
    .map(site.read)
    .join();

test('each file is at its path, and helpers, partials and tests are no pages', () => {
  const routes = sitemapUrls(site.read('sitemap.xml')).map((url) => url.slice('https://docs.example/site'.length));
  expect(routes.filter((route) => !route.startsWith('/ja/')).sort()).toEqual([
    '/',
    '/about/team',
    '/calculator/',
    '/docs/intro',
    '/legal/terms',
    '/pricing',
  ]);
});

test('a Markdown page and its translation link by file, from the folder of the original', () => {
  expect(hrefOf(site.page('about/team'), 'Home')).toBe('/site/');
  expect(hrefOf(site.page('ja/about/team'), 'ホーム')).toBe('/site/ja/');
  expect(site.page('ja/about/team')).toMatch(/src="\/site\/assets\/files\/logo-\w+\.svg"/);
});

test('a React page has its head, resolved links, heading ids, a twin and search text', () => {
  const html = site.page('ja/pricing');
  expect(html).toMatch(/<title>Plans \| Songbird<\/title>.*content="What it costs".*name="rating".*<\/head>/s);
  expect(hrefOf(html, 'Install')).toBe('/site/ja/docs/intro#install');
  expect(html).toContain('<h2 id="free-tier">');
  expect(textOf(mainOf(html))).toMatch(/^プランを選ぶ/);
  expect(site.has(/<img src="\/site\/([^"]+)"/.exec(mainOf(html))[1])).toBe(true);
  expect(site.read('pricing.md')).toContain(
    'Forty albatrosses a day. [Install](https://docs.example/site/docs/intro#install)',
  );
  expect(textsIn(/^search-index/)).toContain('albatrosses');
});

test('a React page may give its title, description and noindex in plain tags', () => {
  expect(site.page('thanks').match(/<title>.*?<\/title>|<meta name="description"[^>]*>/g)).toEqual([
    '<title>Q &amp; A | Songbird</title>',
    '<meta name="description" content="Own words"/>',
  ]);
  expect(site.has('thanks.md')).toBe(false);
});

test('only the code of an interactive page goes to the browser', () => {
  expect(textsIn(/\.js$/)).not.toContain('albatrosses');
  expect(textsIn(/\.js$/)).toContain('Seats');
  expect(site.page('calculator').match(/<main/g)).toHaveLength(1);
  expect(site.page('calculator')).toContain('<title>Calculator | Songbird</title>');
});

test('a landing page has one title, buttons and cards, and reads as Markdown in its twin', () => {
  const html = mainOf(site.page(''));
  expect(html.match(/<h1/g)).toHaveLength(1);
  expect(site.page('')).toContain('<title>Every recording, one API | Songbird</title>');
  expect(html).toContain('<a href="/site/docs/intro#install" class="button primary">');
  expect(html.match(/class="(landing-card|grid-cell)"/g)).toHaveLength(4);
  expect(site.read('index.md')).toContain('[About & contact](https://docs.example/site/about/team)\n\nWho we are.');
  expect(site.read('index.md')).not.toMatch(/<[A-Za-z]/);
});

test('islands and hydrated pages work, with the same class names and images as at build time', {
  timeout: 120_000,
}, async () => {
  const { url } = await startServer(['serve', site.root]);
  const page = await openPage(`${url}ja/calculator/`);
  const color = (selector) => page.locator(selector).evaluate((node) => getComputedStyle(node).color);
  await page.getByRole('button', { name: 'Seats: 1' }).click();
  await page.getByRole('button', { name: 'Seats: 2' }).waitFor();
  expect(await color('main button')).toBe('rgb(0, 90, 0)');
  await eventually(() => page.locator('main img').evaluate((image) => image.naturalWidth)).toBe(64);
  expect((await page.locator('h1').boundingBox()).x).toBe(0);
  expect(await page.title()).toBe('計算 | Songbird');

  await page.getByRole('link', { name: 'Plans' }).click();
  await page.getByRole('button', { name: 'Like' }).click();
  await page.getByRole('button', { name: 'Liked' }).waitFor();
  expect(await color('h1')).toBe('rgb(120, 0, 0)');
  await page.goto(url);
  await hydrated(page);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a warm build follows an edit of a label or a CSS module', { timeout: 120_000 }, async () => {
  const labels = { 'Choose a plan': '料金', Calculator: '電卓' };
  writeFiles(site.root, {
    'locales/ja/ui.json': JSON.stringify({ labels }),
    'pages/pricing.module.css': '.title { order: 77 }',
  });
  await buildFolder(site.root);
  expect(site.page('ja/pricing')).toContain('料金');
  expect(site.page('ja/calculator')).toContain('電卓</h1>');
  expect(textsIn(/\.css$/)).toContain('order:77');
});

test('each fault of a page is reported at its file', { timeout: 120_000 }, async () => {
  const { code, output } = await buildSite(
    {
      'content/index.md': '# Home\n\n[Source](../pages/throws.jsx) [Fine](/throws)\n',
      'pages/index.md': '# Twin\n',
      'pages/loads.js': 'const width = window.innerWidth;\nexport default () => <p>{width}</p>;',
      'pages/throws.jsx': 'export default () => <p>{document.title}</p>;',
      'pages/draft.js': `import { PageMeta } from 'gatefold/theme';\nexport default () => <PageMeta draft />;`,
      'pages/helper.js': 'export const one = 1;',
      'pages/links.tsx': 'export default () => <a href="/nowhere">Go</a>;',
    },
    { locales: ['en', 'ja'] },
  );
  expect(code).toBe(1);
  expect(output).toMatch(/pages\/loads\.js.*\s*.*cannot be rendered: window is not defined/);
  expect(output).toMatch(/pages\/throws\.jsx.*\s*.*cannot be rendered: document is not defined/);
  expect(output).toMatch(/pages\/helper\.js.*\s*.*no React component as its default export/);
  expect(output).toMatch(/pages\/links\.tsx.*\s*.*"\/nowhere" leads to no page/);
  expect(output).toContain('so "draft" does not hide it');
  expect(output).toContain('This and content/index.md are both at /.');
  expect(output).toContain('"pages/throws.jsx" is a source of the site');
  expect(output).not.toMatch(/"\/throws"|^\s+at /m);
});

test.for([
  [{ contentDir: '.' }, ['blog/post/index.html', 'pages/a/index.html']],
  [{ contentDir: 'pages', blog: false }, ['a/index.html']],
  [{ contentDir: '.', blog: {}, pages: { routeBasePath: 'p' } }, ['blog/2025/01/01/index.html', 'p/a/index.html']],
])('folders that hold guides stay theirs until their own setting takes them: %j', async ([settings, expected]) => {
  const files = {
    'pages/a.md': '# A\n',
    'blog/post.md': `---\ndate: 2025-01-01\n${settings.blog ? 'slug: 2025/01/01\n' : ''}---\n# B\n`,
  };
  const built = await buildSite(files, settings);
  expect(built.files().filter((file) => /(\ba|post|01)\/index\.html$/.test(file))).toEqual(expected);
});

test('the translators are asked for pages and for their labels', { timeout: 120_000 }, async () => {
  writeFiles(site.root, { 'locales/ja/ui.json': '{}' });
  const { output } = await gatefold(['i18n', 'status', site.root]);
  expect(output).toContain('locales/ja/pages/index.mdx');
  expect(output).toContain('Choose a plan');
});
