import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { build, check } from '../../bin/dist/index.js';
import { checkFiles } from '../../src/generator/output/host-limits.ts';
import { newPage } from '../support/browser.ts';
import { skipWithout } from '../support/install.ts';
import { buildSite, makeSite, repository, scratch, writeFiles } from '../support/site.ts';
import { parseRedirects, startCloudflare } from './cloudflare.ts';
import { startNginx } from './nginx.ts';

const manual = readFileSync(join(repository, 'docs/publishing.md'), 'utf8');

const hosts = {
  nginx(out, skip) {
    skipWithout('nginx', skip);
    return startNginx(out);
  },
  Cloudflare: (out) => startCloudflare(out),
};

describe.for(Object.entries(hosts))('behind %s, set up as the manual says', ([name, start]) => {
  test.for([undefined, false])(
    'each redirect arrives and none hides a page, with trailingSlash %s',
    async (trailingSlash, { skip }) => {
      const out = scratch();
      const redirects = [
        { from: ['/intro.html', '/intro/index.html', '/old', '/旧 版', '/legacy/*'], to: '/intro' },
        { from: '/v1/:section/*', to: '/:section/:splat' },
        { from: '/guides/*', to: '/intro' },
      ];
      const files = {
        'content/index.md': 'Text.',
        'content/intro.md': '# Intro',
        'content/guides/setup.md': '# Setup',
      };
      const site = await buildSite(
        files,
        { trailingSlash, redirects, locales: ['en', 'ja'] },
        { out, args: ['--strict'] },
      );
      expect([site.code, site.files().filter((path) => /[*:]/.test(path))]).toEqual([0, []]);
      const origin = await start(out, skip);
      const page = await newPage({ allow: [/404/] });
      const ends = {
        '/intro': '/intro',
        '/intro.html': '/intro',
        '/intro/index.html': '/intro',
        '/ja/old': '/ja/intro',
        '/旧 版': '/intro',
        '/legacy/a/b': '/intro',
        '/ja/v1/guides/setup': '/ja/guides/setup',
        '/guides/setup': '/guides/setup',
        // Cloudflare's own not-found page is served by code that it does not publish.
        ...(name === 'nginx' && { '/guides/gone': '/intro' }),
      };
      for (const [from, to] of Object.entries(ends)) {
        await page.goto(`${origin}${from}?a=1#b`, { waitUntil: 'commit' });
        await page.getByRole('heading', { name: /^(Intro|Setup)/ }).waitFor();
        expect(page.url().replace(/(\/index\.html|\.html|\/)\?/, '?'), from).toBe(`${origin}${to}?a=1#b`);
      }
      if (name !== 'Cloudflare') return;
      for (const from of ['/old', '/old/', '/旧 版', '/ja/legacy/a'])
        expect((await fetch(origin + from, { redirect: 'manual' })).status, from).toBe(301);
    },
  );
});

test('each host’s own rules are written, with exact ones above every pattern', async () => {
  const rulesFor = async (host) => {
    const files = { 'content/index.md': 'Text.', 'static/_redirects': '\ufeff/a /b\r\n/* /404.html 404\r\n' };
    const root = makeSite(files, { host, redirects: [{ from: ['/legacy/*', '/old'], to: '/' }] });
    await build({ site: root });
    return readFileSync(join(root, 'out/_redirects'), 'utf8').trim().split('\n').slice(1, -2);
  };
  // Netlify applies the first rule that matches, and only a forced one where a file is in the way.
  expect(await rulesFor(undefined)).toEqual(['/old / 301!', '/old / 301', '/old/ / 301']);
  expect(await rulesFor('netlify')).toEqual(['/old / 301!']);
  expect(await rulesFor('cloudflare')).toEqual(['/old / 301', '/old/ / 301']);
});

test('a pattern that no host can follow, and a redirect over a copied page, are errors', async () => {
  const redirects = [
    { from: '/a/*/b', to: '/' },
    { from: '/c/*', to: '/d/*' },
    { from: '/e/:id', to: '/f/:name' },
    { from: '/docs/*', to: '/docs/v2/:splat' },
    { from: '/raw', to: '/' },
  ];
  const found = await check({ site: makeSite({ 'content/index.md': 'Text.', 'static/raw.html': '' }, { redirects }) });
  expect(found.map(({ code }) => code)).toEqual([
    ...Array(3).fill('invalid-config'),
    'redirect-loop',
    'duplicate-route',
  ]);
});

test('a file of static/ that hosts would cache for ever must be named by its content', async () => {
  const files = { 'static/assets/files/terms.pdf': '', 'static/assets/files/terms-0a1b2c3d4e5f.pdf': '' };
  const found = await check({ site: makeSite({ 'content/index.md': 'Text.', ...files }) });
  expect(found).toMatchObject([{ code: 'reserved-path', file: 'static/assets/files/terms.pdf' }]);
});

test('the manual’s workflow uploads .well-known/, which the action leaves out unless told', () => {
  expect(manual).toMatch(/upload-pages-artifact@v5\n.*include-hidden-files: true/);
});

test('a published branch is never run through Jekyll, and one that has its own .nojekyll keeps it', async () => {
  const [root, out] = [makeSite({ 'content/index.md': 'Text.' }), makeSite({ '.nojekyll': 'Mine' })];
  expect([(await build({ site: root })).ok, (await build({ site: root, out })).ok]).toEqual([true, true]);
  expect([join(root, 'out'), out].map((at) => readFileSync(join(at, '.nojekyll'), 'utf8'))).toEqual(['', 'Mine']);
});

describe('the limits of hosts', () => {
  test('the warning on redirects comes exactly when Cloudflare’s parser drops one', async () => {
    for (const [host, count, own, dropped] of [
      [undefined, 1000, '', false],
      [undefined, 1001, '', true],
      ['cloudflare', 1001, '', false],
      ['cloudflare', 150, '/blog/* /news/:splat', false],
    ]) {
      const from = Array.from({ length: count }, (_, index) => `/old${index}`);
      const root = makeSite(
        { 'content/index.md': 'Text.', 'static/_redirects': own },
        { host, redirects: [{ from, to: '/' }] },
      );
      const { diagnostics } = await build({ site: root });
      const read = new Set(
        parseRedirects(readFileSync(join(root, 'out/_redirects'), 'utf8')).rules.map((rule) => rule.from),
      );
      expect(from.some((path) => !read.has(path))).toBe(dropped);
      expect(diagnostics.map(({ code }) => code)).toEqual(dropped ? ['host-limit'] : []);
    }
  });

  test('a large file warns in check and in each build, unless the site names a host that takes it', async () => {
    const root = makeSite({ 'content/index.md': 'Text.', 'static/film.mp4': '' });
    truncateSync(join(root, 'static/film.mp4'), 25 * 2 ** 20 + 1);
    const expected = [{ code: 'host-limit', severity: 'warning', file: 'static/film.mp4' }];
    expect(await check({ site: root })).toMatchObject(expected);
    for (const _ of ['cold', 'warm']) expect((await build({ site: root })).diagnostics).toMatchObject(expected);
    writeFiles(root, { 'site.config.ts': "export default { host: 'nginx' };" });
    expect(await build({ site: root, strict: true })).toMatchObject({ ok: true });
  });

  test('too many files, or too many bytes, warn for the hosts that refuse them', () => {
    const files = Array.from({ length: 54_001 }, (_, index) => ({ path: `a/${index}.png` }));
    const sizes = new Map(files.map(({ path }) => [path, 20_000]));
    const named = (host) =>
      checkFiles(files, sizes, { host }).map(({ message }) => /Cloudflare|Netlify|GitHub/.exec(message)[0]);
    expect([undefined, 'netlify', 'cloudflare-paid', 's3'].map(named)).toEqual([
      ['Cloudflare', 'Netlify', 'GitHub'],
      ['Netlify'],
      [],
      [],
    ]);
  });
});
