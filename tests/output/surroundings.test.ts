import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { check } from '../../bin/dist/index.js';
import { bin, buildFolder, buildSite, makeSite, repository, scratch, writeFiles } from '../support/site.ts';

/** The option that makes Node run `code` before the command. */
function preload(code) {
  const folder = scratch();
  writeFiles(folder, { 'before.cjs': code });
  return { NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'before.cjs'))}` };
}

const including = (more) => `import { readFileSync } from 'node:fs';
const include = () => (tree) => {
  tree.children.push({ type: 'text', value: readFileSync(import.meta.dirname + '/price.txt', 'utf8') });
};
export default { remarkPlugins: [include], ${more} };`;

test('what a plugin reads is fresh in each build, unless the site says that its results can be reused', async () => {
  for (const [setting, price] of [
    ['', 'Twelve'],
    ['cachePlugins: true', 'Eleven'],
  ]) {
    const root = makeSite({
      'site.config.ts': including(setting),
      'content/index.md': '# Home',
      'price.txt': 'Eleven',
    });
    await buildFolder(root);
    writeFiles(root, { 'price.txt': 'Twelve' });
    expect((await buildFolder(root)).page('/')).toContain(price);
  }
});

test('a component that reads the environment shows its value of today', async () => {
  const root = makeSite({
    'content/index.mdx': '# Home\n\n<Stage />',
    'theme/components/Stage.tsx': 'export default () => <p>{process.env.STAGE}</p>;',
  });
  await buildFolder(root, { env: { STAGE: 'Preview' } });
  expect((await buildFolder(root, { env: { STAGE: 'Production' } })).page('/')).toContain('Production');
});

test('an empty or damaged manifest is named with its remedy, and nothing is written', async () => {
  const site = await buildSite({ 'content/index.md': 'Text.' });
  const whole = site.read('.gatefold-manifest');
  for (const damaged of ['', whole.slice(0, 50), `<<<<<<< HEAD\n${whole}`]) {
    writeFiles(site.out, { '.gatefold-manifest': damaged });
    const again = await buildFolder(site.root);
    expect(again.output).toMatch(/\.gatefold-manifest is empty or damaged.*Empty the output folder/s);
    expect([again.code, site.read('.gatefold-manifest')]).toEqual([1, damaged]);
  }
  writeFiles(site.out, { '.gatefold-manifest': whole.replaceAll('\n', '\r\n') });
  expect((await buildFolder(site.root)).code).toBe(0);
});

test('a rename that fails while a file is held open is tried again', async () => {
  const site = await buildSite({ 'content/index.md': 'Old.' });
  writeFiles(site.root, { 'content/index.md': 'New.' });
  const env = preload(`const fs = require('node:fs');
    const { renameSync } = fs;
    const tries = new Map();
    fs.renameSync = (from, to) => {
      tries.set(from + to, (tries.get(from + to) ?? 0) + 1);
      if (tries.get(from + to) > 2) return renameSync(from, to);
      console.log('Held open');
      throw Object.assign(new Error('Busy'), { code: 'EPERM', syscall: 'rename' });
    };`);
  const again = await buildFolder(site.root, { env });
  expect(again.output).toContain('Held open');
  expect([again.code, again.page('/')]).toEqual([0, expect.stringContaining('New.')]);
});

test('a Node outside "engines" gets one clear line', () => {
  const { engines } = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));
  expect(engines.node).toBe('^20.19 || >=22.12');
  const on = (version) => {
    const env = preload(`Object.defineProperty(process.versions, 'node', { value: '${version}' });`);
    return spawnSync(process.execPath, [bin, '--version'], { env: { ...process.env, ...env }, encoding: 'utf8' });
  };
  for (const version of ['18.20.4', '20.18.3', '21.7.3', '22.2.0', '22.11.0']) {
    const line = new RegExp(`^Gatefold needs Node .* This is Node ${version}\\.\\n$`);
    expect(on(version)).toMatchObject({ status: 1, stderr: expect.stringMatching(line) });
  }
  for (const version of ['22.12.0', '24.0.0']) expect(on(version).status).toBe(0);
});

test('a guide in a git submodule, in another repository or behind a symbolic link has its date', async () => {
  const commit = (cwd, date) => {
    const env = { ...process.env, GIT_COMMITTER_DATE: `${date}T12:00:00Z` };
    for (const step of ['init -q', 'add .', '-c user.name=A -c user.email=a@docs.example commit -q -m Text'])
      execFileSync('git', step.split(' '), { cwd, env, stdio: 'ignore' });
  };
  const guides = makeSite({
    'index.md': 'Text.',
    'shared/inner.md': 'Text.',
    '.gitmodules': '[submodule "shared"]\n\tpath = shared\n\turl = ./shared\n',
  });
  symlinkSync('shared/inner.md', join(guides, 'alias.md'));
  commit(join(guides, 'shared'), '2021-01-02');
  commit(guides, '2022-03-04');
  const site = await buildSite({}, { url: 'https://docs.example', contentDir: guides });
  const dated = site.read('sitemap.xml').matchAll(/example([^<]*)<\/loc><lastmod>([^<]*)/g);
  expect(Object.fromEntries([...dated].map(([, path, date]) => [path, date]))).toEqual({
    '/': '2022-03-04',
    '/alias': '2021-01-02',
    '/shared/inner': '2021-01-02',
  });
});

test('every broken link is reported, and the search for corrections stops after the first ones', async () => {
  const lines = (make) => Array.from({ length: 300 }, (_, index) => make(index)).join('\n\n');
  const text = lines((index) => `## Part ${index}\n\n[a](#prat-${index})`);
  const found = await check({ site: makeSite({ 'content/index.md': text }) });
  expect(found.filter(({ code }) => code === 'broken-anchor')).toHaveLength(300);
  expect(found.filter(({ remedy }) => remedy.startsWith('Did you mean'))).toHaveLength(200);
});

test('a busy host is asked again after the wait that it names, and each fault has its line', async () => {
  const requests = [];
  const mock = createServer(({ url, method }, response) => {
    if (method === 'GET') requests.push(url);
    const asked = url === '/once' && requests.includes(url) && method === 'HEAD';
    const waits = { '/once': !asked && '1', '/ever': '0', '/long': '3600' };
    response.writeHead(waits[url] ? 429 : url === '/once' ? 200 : 404, { 'retry-after': waits[url] || '' }).end();
  });
  await new Promise((resolve) => mock.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void mock.close().closeAllConnections());
  const origin = `http://127.0.0.1:${mock.address().port}`;
  const site = makeSite(
    { 'content/index.md': ['once', 'ever', 'long'].map((path) => `[a](${origin}/${path})`).join('\n\n') },
    { navbar: { items: [{ label: 'Gone', href: `${origin}/gone` }] } },
  );
  const found = await check({ site, external: true });
  expect(found.map(({ severity, code, file, line }) => `${severity} ${code} ${file}:${line}`)).toEqual([
    'warning unchecked-link content/index.md:3',
    'warning unchecked-link content/index.md:5',
    'error broken-link site.config.ts:6',
  ]);
  expect(['/once', '/ever', '/long'].map((path) => requests.filter((url) => url === path).length)).toEqual([1, 4, 1]);
});
