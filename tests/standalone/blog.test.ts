import { parseXml } from '@rgrove/parse-xml';
import { beforeAll, expect, test } from 'vitest';
import { accessibilityFaults, hydrated, newPage } from '../support/browser.ts';
import { hrefOf, mainOf, sitemapUrls } from '../support/html.ts';
import { buildFolder, buildSite, scratch, startServer, textOf, writeFiles } from '../support/site.ts';
import { blog, config, guides } from './fixtures.ts';

const root = 'https://docs.example/site';
let site: Awaited<ReturnType<typeof buildSite>>;
beforeAll(async () => {
  const settings = { postsPerPage: 2, feedOptions: { type: 'all', limit: 3 } };
  site = await buildSite({ ...guides, ...blog }, { ...config, blog: settings }, { args: ['--strict'] });
  expect(site.code, site.output).toBe(0);
}, 120_000);

const titlesOn = (route) =>
  [...site.page(route).matchAll(/class="post-summary"><h2[^>]*>(.*?)<\/h2>/g)].map(([, html]) => textOf(html));

test('posts, tags, authors and the archive have the URLs that Docusaurus gives them', () => {
  const routes = sitemapUrls(site.read('sitemap.xml')).filter((url) => url.startsWith(`${root}/blog`));
  expect(routes.map((url) => url.slice(`${root}/blog`.length)).sort()).toEqual([
    '',
    '/2019/05/28/old',
    '/2024/12/31/news/eve',
    '/2025/03/01/launch',
    '/archive',
    '/authors',
    '/authors/ana-lima',
    '/authors/ana-lima/page/2',
    '/authors/minjun',
    '/hello',
    '/page/2',
    '/tags',
    '/tags/getting-started',
    '/tags/releases',
    '/tags/sdk',
  ]);
  expect(site.page('blog/authors/ana-lima/authors/2')).toContain('url=/site/blog/authors/ana-lima/page/2');
});

test('lists run from the newest, by the time in UTC', () => {
  expect([...titlesOn('blog'), ...titlesOn('blog/page/2')]).toEqual(['Tom & Jerry <launch>', 'Welcome', 'Eve', 'Old']);
  expect(titlesOn('blog/tags/releases')).toEqual(['Tom & Jerry <launch>', 'Eve']);
  expect(textOf(mainOf(site.page('blog/hello')))).toMatch(/January 1, 2025 · 1 min read Ana Lima Guest Lee/);
  expect(hrefOf(site.page('blog/2019/05/28/old'), 'Old Hand')).toBe('https://old.example');
});

test('an excerpt ends at its mark, repeats no id, and links as its post does', () => {
  const html = mainOf(site.page('blog/tags/releases'));
  expect(html).not.toMatch(/Kingfishers|Long\./);
  expect(html.match(/<h3[^>]*>Summary/g)).toEqual(['<h3 id="summary">Summary', '<h3>Summary']);
  expect(hrefOf(html, 'first part')).toBe('/site/docs/intro');
  expect(hrefOf(html, 'a jump')).toBe('/site/blog/2025/03/01/launch#details');
  expect(hrefOf(html, 'a sibling')).toBe('/site/blog/archive');
  expect(html).toContain('href="/site/blog/2025/03/01/launch#user-content-fn-1"');
  expect(site.page('blog').match(/class="read-more"/g)).toHaveLength(1);
  expect(site.read('blog/2025/03/01/launch.md')).not.toContain('truncate');
});

test('a translation changes words, and no date or address', () => {
  expect(titlesOn('ja/blog')).toEqual(['Tom & Jerry <launch>', 'ようこそ']);
  expect(site.page('ja/blog/hello')).toContain('2025年1月1日');
  expect(hrefOf(site.page('ja/blog/hello'), '発表')).toBe('/site/ja/blog/2025/03/01/launch');
  expect(site.page('ja/blog/tags/releases')).toContain('<h1>リリース');
});

test('the feeds are well formed, and hold the newest posts with absolute links', () => {
  const { items, feed_url } = JSON.parse(site.read('ja/blog/feed.json'));
  expect(feed_url).toBe(`${root}/ja/blog/feed.json`);
  expect(items.map(({ title }) => title)).toEqual(['Tom & Jerry <launch>', 'ようこそ', 'Eve']);
  expect(items[0].content_html).toContain(`href="${root}/ja/blog/2025/03/01/launch#details"`);
  expect(items[0].content_html).toMatch(/src="https:.*Kingfishers/s);
  for (const [name, dated] of [
    ['rss.xml', 'Sat, 01 Mar 2025 00:00:00 GMT'],
    ['atom.xml', '2025-03-01T00:00:00.000Z'],
  ]) {
    const { text } = parseXml(site.read(`blog/${name}`));
    expect(text).toContain('Tom & Jerry <launch>');
    expect(text).toContain(dated);
    expect(site.page('blog/hello')).toContain(`href="/site/blog/${name}"`);
  }
});

test('a post is searched, an unlisted one is only at its URL, and a draft is nowhere', () => {
  const holding = (word) => site.files().filter((file) => `${file}${site.read(file)}`.toLowerCase().includes(word));
  expect(holding('kingfishers').some((file) => file.startsWith('search-index/'))).toBe(true);
  const unlisted = ['blog/2025/04/01/quiet/index.html', 'ja/blog/2025/04/01/quiet/index.html'];
  expect([holding('hushhush'), holding('/quiet'), holding('unborn')]).toEqual([unlisted, unlisted, []]);
});

test('each kind of page is accessible, and fits a phone', { timeout: 180_000 }, async () => {
  const { url } = await startServer(['serve', site.root]);
  const page = await newPage({ viewport: { width: 360, height: 740 } });
  for (const route of ['', '/2025/03/01/launch', '/authors', '/authors/ana-lima', '/tags', '/archive']) {
    await page.goto(`${url}blog${route}`);
    await hydrated(page);
    expect(await accessibilityFaults(page), route).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBeLessThanOrEqual(360);
  }
});

test('after edits, a warm build equals a cold one', { timeout: 120_000 }, async () => {
  writeFiles(site.root, {
    'blog/authors.yml': blog['blog/authors.yml'].replace('Ana Lima', 'Ana Reis'),
    'blog/news/2024-12-31-eve.mdx': '---\ntags: [sdk]\n---\n# Night\n\nNew text.\n',
    'content/intro.md': '---\nslug: start\n---\n# Intro\n',
  });
  const warm = await buildFolder(site.root);
  const cold = await buildFolder(site.root, { out: `${scratch()}/out`, args: ['--no-cache'] });
  const contents = (built) =>
    built
      .files()
      .filter((file) => !file.startsWith('.'))
      .map((file) => [file, built.read(file)]);
  expect(warm.read('blog/rss.xml')).toContain('Ana Reis');
  expect(contents(warm)).toEqual(contents(cold));
});

test('each fault of a post is reported at its line', async () => {
  const { code, output } = await buildSite(
    {
      'blog/authors.yml':
        '\ufeffana:\r\n  name: Ana\r\nbo:\r\n  name: Bo\r\n  image_url: /none.png\r\n  url: "javascript:x"\r\n',
      'blog/tags.yml': 'news: text\nsdk:\n',
      'blog/2025-02-30-a.md': '# A\n',
      'blog/b.md': '---\ntitle: B\ndate: 1/2/2025\n---\nText.\n',
      'blog/2025-01-01-c.md': '---\ntitle: C\nauthors: anna\ntags: [sdks]\n---\n[Authors](./authors.yml)\n',
      'blog/d.md': '# D\n',
    },
    { blog: { onInlineTags: 'throw', onUntruncatedBlogPosts: 'warn' } },
  );
  expect(code).toBe(1);
  for (const pattern of [
    /authors\.yml:3.*\s*.*"\/none\.png" cannot be used/,
    /authors\.yml:3.*\s*.*"javascript:" link/,
    /tags\.yml:1.*\s*.*"news" must hold keys/,
    /a\.md:1.*\s*.*"2025-02-30", is no day/,
    /b\.md:3.*\s*.*may mean two/,
    /c\.md:3.*\s*.*no author "anna".*\n.*\n.*Did you mean "ana"/,
    /c\.md:4.*\s*.*"sdks" is not in blog\/tags\.yml/,
    /"blog\/authors\.yml" is a source of the site/,
    /d\.md:1.*\s*.*has no date/,
    /d\.md.*\s*.*Lists show the whole/,
  ])
    expect(output).toMatch(pattern);
});

test('a further blog has its own folder, route, authors and lists, and a folder that is not listed is no blog', async () => {
  const files = {
    'content/index.md': '# Home\n\n[Fix](../blogs/changes/2025-02-01-fix.md)',
    'blog/2025-01-01-news.md': '# News',
    'blogs/changes/2025-02-01-fix.md': '---\nauthors: ana\n---\n# A fix',
    'blogs/changes/authors.yml': 'ana: { name: Ana Lima }',
    'blogs/private/2025-02-01-plan.md': '# Plan',
  };
  const both = await buildSite(files, { blogs: [{ id: 'changes' }] }, { args: ['--strict'] });
  expect(both.code, both.output).toBe(0);
  expect(hrefOf(both.page(''), 'Fix')).toBe('/changes/2025/02/01/fix');
  expect(hrefOf(both.page(''), 'Changes')).toBe('/changes');
  expect(textOf(mainOf(both.page('changes')))).toMatch(/A fix.*Ana Lima/);
  expect(both.page('blog')).not.toContain('A fix');
  expect(both.files().filter((file) => /private|plan/.test(file))).toEqual([]);
  const misnamed = await buildSite(files, { blogs: [{ id: 'change' }] });
  expect([misnamed.code, misnamed.output]).toEqual([1, expect.stringContaining('"blogs/change" does not exist')]);
});
