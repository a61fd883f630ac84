import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { contentsOf, diagnosticsOf, summarise } from '../support/fixtures.ts';
import { localUrls } from '../support/html.ts';
import { buildFolder, buildSite, gatefold, makeSite, startServer } from '../support/site.ts';

test.each([[['biuld']], [['build', '--nope']], [['serve', '--port', 'x']], [['check', '--format', 'xml']], [[]]])(
  'a wrong command line exits with 2: %j',
  async (args) => {
    expect((await gatefold(args)).code).toBe(2);
  },
);

test('a build prints plain lines in a log, and a closing summary', async () => {
  const { code, output } = await buildSite({ 'content/index.md': 'Text.' });
  expect(code).toBe(0);
  expect(output).toMatch(/^Parsing 1 file$.*^Built 1 page into .* s \(\d+ of \d+ files written\)\.$/ms);
  expect(output).not.toContain('\x1b');
});

test('init gives a site that builds strictly, and overwrites nothing', async () => {
  const root = makeSite({ 'content/index.md': '# Mine\n\nText.' });
  expect((await gatefold(['init', root])).stdout).toContain('Kept your content/index.md');
  expect(readFileSync(join(root, 'content/index.md'), 'utf8')).toBe('# Mine\n\nText.');
  const site = await buildFolder(root, { args: ['--strict'] });
  expect(site.code).toBe(0);
  expect(site.page('/api')).toContain('Create a note');
});

test.each([
  ['a slip in its YAML', { 'specs/main.yaml': 'openapi: 3.1.0\npaths: [' }, 'invalid-yaml'],
  ['a wrong file name', {}, 'invalid-config'],
])('a spec with %s is one error, which the links into it do not bury', async (_, files, code) => {
  const guide = '[a](api:main/list) [b](/api) [c](/api/operations/list#x) [d](/apis)\n\n::schema{spec=main name=A}';
  const root = makeSite(
    { ...files, 'content/index.md': guide },
    { specs: { main: { file: 'specs/main.yaml', route: '/api' } }, navbar: { items: [{ to: '/api', label: 'API' }] } },
  );
  const result = await gatefold(['check', root, '--format', 'json']);
  expect(result.code).toBe(1);
  expect(JSON.parse(result.stdout)).toMatchObject([
    { code: 'broken-link', message: expect.stringContaining('"/apis"') },
    { code },
  ]);
});

describe('serve', () => {
  test('answers as a static host does, under the base path', async () => {
    const site = await buildSite(
      { 'content/index.md': 'Text.', 'content/r&b 100%.md': 'Text.', 'content/v1.2.md': 'Text.' },
      { baseUrl: '/catalog/', locales: ['en', 'ja'] },
    );
    const { url, origin } = await startServer(['serve', site.root]);
    expect(url).toBe(`${origin}/catalog/`);
    const statusOf = async (path) => (await fetch(origin + path)).status;
    for (const path of [
      '/',
      '/catalog',
      '/catalog/r&b%20100%25',
      '/catalog/v1.2',
      '/catalog/v1.2/',
      '/catalog/v1.2/index.html',
      '/catalog/v1.2.md',
    ]) {
      expect(await statusOf(path), path).toBe(200);
    }
    for (const path of [
      '/v1.2',
      '/catalog/%2e%2e%2fsite.config.ts',
      '/catalog/.gatefold-manifest',
      '/catalog/%',
      '/catalog/a%00',
    ]) {
      expect(await statusOf(path), path).toBe(404);
    }
    const missing = await fetch(`${url}ja/no/such/album/`);
    expect([missing.status, await missing.text()]).toEqual([404, site.read('ja/404.html')]);
    for (const path of [...localUrls(site.read('404.html')), ...localUrls(site.read('ja/404.html'))]) {
      expect(path).toMatch(/^\/catalog\//);
      expect(await statusOf(path), path).toBe(200);
    }
  });

  test('says when there is nothing to serve, or the port is taken', async () => {
    expect(await gatefold(['serve', makeSite({})])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('gatefold build'),
    });
    const site = await buildSite({ 'content/index.md': 'Text.' });
    const { port } = new URL((await startServer(['serve', site.root])).url);
    expect(await gatefold(['serve', site.root, '--port', port])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('in use'),
    });
  });
});

describe('check', () => {
  test('prints code frames or annotations, and writes nothing', async () => {
    const root = makeSite({ 'content/a,b.md': 'Text.\n\nSee [this](/nowhere).' });
    const before = contentsOf(root);
    const text = await gatefold(['check'], { cwd: root });
    expect(text.code).toBe(1);
    expect(text.stdout).toContain(
      'a,b.md:3:5: error: The link "/nowhere" leads to no page. [broken-link]\n  3 | See [this](/nowhere).\n    |     ^\n',
    );
    const github = await gatefold(['check', '--format', 'github'], { cwd: root, env: { GITHUB_WORKSPACE: root } });
    expect(github.stdout).toContain('::error file=content/a%2Cb.md,line=3,col=5,title=broken-link::The link');
    expect(contentsOf(root)).toEqual(before);
  });

  test('--crawl finds what only the rendered site shows, and skips pathname: links', async () => {
    const root = makeSite({
      'content/index.md': '[fine](index.md) [blog](pathname:///blog) [news](pathname://news)',
      'theme/Footer.tsx': 'export default () => <a href="/missing">Gone</a>;',
    });
    expect(await diagnosticsOf(root)).toEqual([]);
    expect(await diagnosticsOf(root, '--crawl')).toMatchObject([
      { code: 'broken-link', file: 'content/index.md', message: expect.stringContaining('/missing') },
    ]);
  });

  test('only --external requests outside links, and it exits while the host keeps its connections', async () => {
    const requested = new Set();
    const mock = createServer((request, response) => {
      requested.add(request.url);
      response
        .writeHead(request.url === '/dead' ? 404 : 200, { 'content-type': 'text/html' })
        .end('<a href="/beyond">On</a>');
    });
    mock.keepAliveTimeout = 3_600_000;
    await new Promise((resolve) => mock.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void mock.close().closeAllConnections());
    const origin = `http://127.0.0.1:${mock.address().port}`;
    const links = Array.from({ length: 120 }, (_, index) => `[${index}](${origin}/${index})`).join(' ');
    const root = makeSite({ 'content/index.md': links });
    expect((await gatefold(['check', root, '--crawl'])).code).toBe(0);
    expect(requested.size).toBe(0);
    expect((await gatefold(['check', root, '--external'])).code).toBe(0);
    expect(requested.size).toBe(120);
    const broken = makeSite({ 'content/index.md': `Text.\n\n[dead](${origin}/dead#part)` });
    expect(summarise(await diagnosticsOf(broken, '--external'))).toEqual(['error broken-link content/index.md:3']);
  });
});
