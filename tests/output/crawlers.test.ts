import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { contentsOf, diagnosticsOf, page, specWith } from '../support/fixtures.ts';
import { canonicalOf, sitemapUrls } from '../support/html.ts';
import { buildFolder, buildSite, makeSite, scratch, writeFiles } from '../support/site.ts';

const url = 'https://docs.music.example';

test('each sitemap URL has the base path, is a built file and is that page’s canonical URL', async () => {
  const site = await buildSite(
    { 'content/index.md': 'Text.', 'content/r&b.md': 'Text.', 'content/楽曲.md': 'Text.' },
    { url, baseUrl: '/catalog/', locales: ['en', 'ja'] },
  );
  const xml = site.read('sitemap.xml');
  expect(xml).not.toMatch(/&(?!amp;)|404/);
  expect(sitemapUrls(xml)).toHaveLength(6);
  for (const location of sitemapUrls(xml)) {
    expect(location.startsWith(`${url}/catalog/`)).toBe(true);
    expect(canonicalOf(site.page(decodeURI(location.slice(`${url}/catalog`.length))))).toBe(location);
  }
  expect(site.read('robots.txt')).toContain(`Sitemap: ${url}/catalog/sitemap.xml`);
});

test('lastmod is the front matter’s date, else the last commit’s in UTC, else absent', async () => {
  const root = makeSite(
    { 'content/dated.md': page('last_update: { date: 2020-02-03 }'), 'content/楽曲.md': 'Text.' },
    { url },
  );
  const commit = (date) => {
    const options = { cwd: root, env: { ...process.env, GIT_COMMITTER_DATE: date } };
    execFileSync('git', ['add', 'content', 'site.config.ts'], options);
    execFileSync(
      'git',
      ['-c', 'user.name=a', '-c', 'user.email=a@music.example', '-c', 'commit.gpgsign=false', 'commit', '-qm', 'Edit'],
      options,
    );
  };
  execFileSync('git', ['init', '-q'], { cwd: root });
  commit('2021-05-06T23:30:00-05:00');
  writeFiles(root, { 'content/later.md': 'Text.' });
  commit('2022-01-01T12:00:00Z');
  writeFiles(root, { 'content/untracked.md': 'Text.' });
  const datesOf = async (folder) =>
    Array.from(
      (await buildFolder(folder)).read('sitemap.xml').matchAll(/<\/loc>(?:<lastmod>(.*?)<)?/g),
      (match) => match[1],
    );
  expect(await datesOf(root)).toEqual(['2020-02-03', '2022-01-01', undefined, '2021-05-07']);

  const shallow = join(scratch(), 'clone');
  execFileSync('git', ['clone', '-q', '--depth', '1', pathToFileURL(root).href, shallow]);
  expect(await datesOf(shallow)).toEqual(['2020-02-03', undefined, undefined]);
});

test('each page has a Markdown twin with working links and its embedded schemas', async () => {
  const site = await buildSite(
    {
      'content/index.md': '# Home\n\nSee [the guide](./guide.md) for {{product}}.',
      'content/guide.md': page('title: Guide', '::schema{spec=api name=Track}'),
      'specs/api.yaml': `${specWith("{ $ref: '#/components/schemas/Track' }")}components: { schemas: { Track: { properties: { bpm: { type: integer, description: Beats a minute. } } } } }`,
    },
    { title: 'Docs', url, variables: { product: 'Indigo' } },
  );
  expect(site.read('index.md')).toBe(`# Home\n\nSee [the guide](${url}/guide) for Indigo.\n`);
  expect(site.read('guide.md')).toMatch(/^# Guide\n.*bpm.*Beats a minute/s);
  expect(site.read('api/api.md')).toMatch(/GET \/tracks.*bpm/s);
  for (const twin of ['index.md', 'guide.md', 'api/api.md']) {
    expect(site.read('llms.txt')).toContain(`](${url}/${twin})`);
    expect(site.read('llms-full.txt')).toContain(site.read(twin));
  }
});

test('drafts, unlisted pages and x-internal parts are named in no other file', async () => {
  const site = await buildSite(
    {
      'content/index.md': 'Text.',
      'content/zzdraft.md': page('draft: true\ntags: [news]', 'zzdraft'),
      'content/zzunlisted.md': page('unlisted: true\ntags: [news]', 'zzunlisted'),
      'specs/api.yaml': specWith(
        '{ properties: { open: { type: string }, zzinternal: { type: string, x-internal: true } } }',
      ),
    },
    { url },
  );
  const mentions = Object.entries(contentsOf(site.out)).filter(([file, text]) =>
    /zz(draft|unlisted|internal)/.test(file + text),
  );
  expect(mentions.map(([file]) => file)).toEqual(['zzunlisted/index.html']);
});

test('og:locale has a territory, or is left out', async () => {
  const site = await buildSite({ 'content/index.md': 'Text.' }, { url, locales: ['en', 'pt-BR', 'zh-Hans', 'es-419'] });
  const localeOf = (route) => /property="og:locale" content="([^"]*)"/.exec(site.page(route))?.[1];
  expect(['/', '/pt-BR', '/zh-Hans', '/es-419'].map(localeOf)).toEqual(['en_US', 'pt_BR', 'zh_CN', undefined]);
});

test('the site’s own robots.txt is kept', async () => {
  const site = await buildSite({ 'content/index.md': 'Text.', 'static/robots.txt': 'Disallow: /' });
  expect(site.read('robots.txt')).toBe('Disallow: /');
});

test('redirects give pages and rules in each locale, after the site’s own rules', async () => {
  const redirects = [
    { from: ['/old', '/old.html'], to: '/new' },
    { from: '/older', to: '/old' },
  ];
  const site = await buildSite(
    { 'content/index.md': 'Text.', 'content/new.md': 'Text.', 'static/_redirects': '/a /b' },
    { baseUrl: '/x/', locales: ['en', 'ja'], redirects },
  );
  expect(site.page('/ja/older')).toContain('"/x/ja/new"');
  expect(site.read('old.html')).toContain('"/x/new"');
  expect(site.read('_redirects').split('\n').slice(0, 7)).toEqual([
    '/a /b',
    '/x/old /x/new 301!',
    '/x/old /x/new 301',
    '/x/old.html /x/new 301!',
    '/x/old.html /x/new 301',
    '/x/older /x/new 301!',
    '/x/older /x/new 301',
  ]);
});

test('a redirect to nowhere, in a loop or over a page is an error', async () => {
  const redirects = [
    { from: '/a', to: '/nowhere' },
    { from: '/b', to: '/b' },
    { from: '/page', to: '/' },
  ];
  const diagnostics = await diagnosticsOf(
    makeSite({ 'content/index.md': 'Text.', 'content/page.md': 'Text.' }, { redirects }),
  );
  expect(diagnostics.map(({ code }) => code).sort()).toEqual(['broken-link', 'duplicate-route', 'redirect-loop']);
});
