import { describe, expect, test } from 'vitest';
import { buildSite, textOf } from '../support/site.ts';

const spec = (name) =>
  `openapi: 3.1.0\ninfo: {title: Records, version: '1'}\npaths: {/a: {get: {operationId: ${name}, responses: {'200': {description: Found}}}}}`;

/** Two format 1 snapshots, as a team that has moved from Docusaurus has them. */
const files = {
  'content/index.md': '# Home\n\nToday. [Setup](/docs/setup)',
  'content/setup.md': '# Setup\n\nToday.',
  'content/novelty.md': '# Novelty\n\nUnreleased words.',
  ...Object.fromEntries(
    ['1.0', '2.0'].flatMap((name, order) => [
      [`versions/${name}/version.json`, JSON.stringify({ format: 1, order })],
      [`versions/${name}/content/index.md`, `# Home\n\nRelease ${name}. [Setup](/docs/setup)`],
      [`versions/${name}/content/setup.md`, `# Setup\n\nRelease ${name}.`],
    ]),
  ),
};
const build = (config, more = {}) =>
  buildSite({ ...files, ...more }, { url: 'https://example.com', routeBasePath: 'docs', ...config });
const listed = (site) => site.read('sitemap.xml').match(/(?<=<loc>https:\/\/example.com)[^<]*/g);
const bannerOf = (html) => /data-notice="(old-version|unreleased)"/.exec(html)?.[1];
const menuOf = (html) => html.match(/<details class="menu version-menu.*?<\/details>/s)[0].match(/<a .*?<\/a>/g);

describe('by default', async () => {
  const site = await build(
    {
      navbar: {
        items: [
          { to: '/docs/novelty', label: 'News' },
          { to: '/api/records', label: 'API' },
        ],
      },
    },
    {
      'specs/records.yaml': spec('renamed'),
      'versions/1.0/content/calls.md': '# Calls\n\n[Gone](api:records/list) and [here](api:records/renamed).',
    },
  );

  test('unreleased pages are in no sitemap and no llms.txt', () => {
    expect(site.code, site.output).toBe(0);
    expect(listed(site)).toEqual(expect.arrayContaining(['/docs/setup', '/docs/1.0/setup', '/api/records']));
    expect(site.read('sitemap.xml') + site.read('llms-full.txt')).not.toMatch(/next|Unreleased/);
  });

  test("a version with no frozen reference uses today's, and says so", () => {
    expect(textOf(site.page('/api/records'))).toContain('Versions with none of their own (2.0, 1.0) use it');
    expect(site.read('api/records.md')).toContain('(2.0, 1.0) use it');
    expect(site.page('/docs/1.0/calls')).toMatch(/href="\/api\/records#[^"]*renamed">here</);
    expect(site.output).toMatch(/warning.*\n?.*api:records\/list/);
    expect(site.page('/docs/1.0/calls')).not.toContain('>Gone</a>');
  });

  test("the reader's place goes only to the same page, and the menu says which versions lack it", () => {
    const shown = (route) =>
      menuOf(site.page(route)).map((link) => [
        /href="([^"]*)"/.exec(link)[1],
        link.includes('data-keep-place'),
        textOf(link),
      ]);
    expect(shown('/docs/next/novelty')).toEqual([
      ['/docs/next/novelty', true, 'Next'],
      ['/docs/', false, '2.0 lacks this page'],
      ['/docs/1.0/', false, '1.0 lacks this page'],
    ]);
    expect(shown('/docs/setup').map(([, keeps]) => keeps)).toEqual([true, true, true]);
    expect(shown('/api/records').map(([, keeps, label]) => [keeps, label])).toEqual([
      [false, 'Next'],
      [false, '2.0'],
      [false, '1.0'],
    ]);
  });

  test('the logo stays in the version', () => {
    const logos = ['/docs/setup', '/docs/1.0/setup', '/docs/next/setup'].map(
      (route) => /class="logo" href="([^"]*)"/.exec(site.page(route))[1],
    );
    expect(logos).toEqual(['/docs/', '/docs/1.0/', '/docs/next/']);
  });

  test("the latest version's name leads to it", () => {
    expect(site.page('/docs/2.0/setup')).toContain('url=/docs/setup');
    expect(site.page('/docs/2.0')).toContain('url=/docs/');
  });

  test('a twin names its version', () => {
    expect(site.read('docs/setup.md')).toContain('> Version: 2.0');
    expect(site.read('docs/1.0/setup.md')).toContain('for version 1.0, which is no longer maintained');
    expect(site.read('docs/next/setup.md')).toContain('unreleased version (Next)');
  });

  test("a navbar link to an unreleased page shows only in today's version", () => {
    expect(site.page('/docs/next/setup')).toContain('>News</a>');
    expect(site.page('/docs/setup')).not.toContain('>News</a>');
  });
});

test("lastVersion: 'current' gives today's guides the plain URLs, and each version takes its options", async () => {
  const site = await build(
    {
      locales: ['en', 'ja'],
      lastVersion: 'current',
      versions: {
        current: { label: 'Newest' },
        '2.0': { label: '2.x', path: '/v2/', banner: 'none', badge: false },
        '1.0': { noIndex: true },
      },
    },
    { 'locales/ja/ui.json': JSON.stringify({ labels: { Newest: '最新' } }) },
  );
  expect(site.code, site.output).toBe(0);
  const routes = ['/docs/setup', '/docs/v2/setup', '/docs/1.0/setup'];
  expect(routes.map((route) => bannerOf(site.page(route)))).toEqual([undefined, undefined, 'old-version']);
  expect(routes.map((route) => site.page(route).includes('noindex'))).toEqual([false, false, true]);
  expect(routes.map((route) => listed(site).includes(route))).toEqual([true, true, false]);
  expect(menuOf(site.page('/ja/docs/setup')).map(textOf)).toEqual(['最新', '2.x', '1.0']);
  expect(textOf(site.page('/docs/1.0/setup'))).toContain('latest version (Newest)');
  expect(site.page('/docs/v2')).toContain('href="/docs/v2/setup">Setup');
  expect(site.has('docs/next')).toBe(false);
  // Search engines are kept out of it, but not the site's own search.
  const index = site.files().filter((file) => file.startsWith('search-index/1.0/'));
  expect(index.map(site.read).join('')).toContain('Release 1.0');
});

test('a snapshot that is newer than lastVersion is unreleased, and the latest may have a path', async () => {
  const site = await build({ lastVersion: '1.0', includeCurrentVersion: false, versions: { '1.0': { path: 'one' } } });
  expect(site.code, site.output).toBe(0);
  expect(bannerOf(site.page('/docs/2.0/setup'))).toBe('unreleased');
  expect(listed(site)).toEqual(['/docs/one/', '/docs/one/setup']);
  expect(site.page('')).toContain('url=/docs/one/');
  expect(site.files().filter((file) => /next/.test(file) || site.read(file).includes('Unreleased words'))).toEqual([]);
});

test.each([
  [{ versions: ['1.0'] }, ['Next', '1.0']],
  [{ onlyIncludeVersions: ['1.0', 'current'] }, ['Next', '1.0']],
])('%j publishes only those versions', async (config, labels) => {
  const site = await build(config);
  expect(menuOf(site.page('/docs/setup')).map(textOf)).toEqual(labels);
  expect(textOf(site.page('/docs/setup'))).toContain('Release 1.0');
});

test.each([
  [{ lastVersion: '2.1' }, /site.config.ts:4.*"2.1".*Did you mean "2.0"/s],
  [{ versions: { '3': {} } }, /names the version "3"/],
  [{ versions: { '1.0': { banner: 'old' } } }, /banner.*must be one of "none", "unreleased", "unmaintained"/],
  [{ versions: { '1.0': { noindex: true } } }, /Did you mean "noIndex"/],
  [{ lastVersion: 'current', includeCurrentVersion: false }, /the other settings leave out/],
  [{ versions: { current: { path: 'x' }, '1.0': { path: 'x' } } }, /both at \/docs\/x/],
])('%j is refused with the cause', async (config, message) => {
  expect(await build(config)).toMatchObject({ code: 1, output: expect.stringMatching(message) });
});
