import { spawn } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { eventually, hydrated, openPage } from '../support/browser.ts';
import { findOnPath } from '../support/install.ts';
import { buildFolder, gatefold, repository, scratch, writeFiles } from '../support/site.ts';

const documented = /```nginx\n(.*?)```/s.exec(readFileSync(join(repository, 'docs/publishing.md'), 'utf8'))[1];
const nginx = findOnPath('nginx');

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Serves `root` with the manual's configuration. `addsSlash` gives nginx its own habit of redirecting folders. */
async function startNginx(root, baseUrl, addsSlash) {
  const [folder, port] = [scratch(), await freePort()];
  const server = documented
    .replace('listen 80', `listen 127.0.0.1:${port}`)
    .replace('/srv/docs', root)
    .replace('/404.html', `${baseUrl}404.html`)
    .replace('$uri/index.html', addsSlash ? '$uri/' : '$&');
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${folder};`)
    .join('');
  const types =
    'types { text/html html; text/css css; application/javascript js; application/json json; image/svg+xml svg; text/plain txt; }';
  writeFiles(folder, {
    'nginx.conf': `daemon off; pid ${folder}/pid; events {} http { access_log off; ${paths} ${types} ${server} }`,
  });
  chmodSync(root, 0o755);
  const child = spawn(nginx, ['-e', 'stderr', '-c', join(folder, 'nginx.conf')], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = new Promise((resolve) => child.once('exit', resolve));
  onTestFinished(async () => void (child.kill() && (await exited)));
  const origin = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(origin + baseUrl).then(({ status }) => status, String)).toBe(200);
  return origin;
}

test.for([
  { baseUrl: '/', addsSlash: false },
  { baseUrl: '/catalog/', addsSlash: true },
  { baseUrl: '/catalog/', trailingSlash: true, addsSlash: false },
  { baseUrl: '/', trailingSlash: false, addsSlash: false },
])(
  'the starter works behind nginx, under the strict policy: %o',
  async ({ baseUrl, trailingSlash, addsSlash }, { skip }) => {
    if (!nginx)
      console.warn('The nginx tests are skipped: install nginx, or run as root on Debian to have it installed.');
    skip(!nginx, 'nginx is not on PATH');
    const [site, root] = [scratch(), scratch()];
    await gatefold(['init', site]);
    const settings = JSON.stringify({
      baseUrl,
      trailingSlash,
      redirects: [{ from: '/old', to: '/guides/first-call' }],
    });
    const config = readFileSync(join(site, 'site.config.ts'), 'utf8').replace(/\}\);\s*$/, `...${settings} });`);
    writeFiles(site, { 'site.config.ts': config });
    expect((await buildFolder(site, { out: join(root, baseUrl), args: ['--strict'] })).code).toBe(0);
    const base = (await startNginx(root, baseUrl, addsSlash)) + baseUrl;

    // A violation of the policy is a console error, which fails the test.
    const page = await openPage(`${base}old#read-the-answer`, { allow: [/404.*no\/such/] });
    await page.getByRole('heading', { name: 'Your first call' }).waitFor();
    await hydrated(page);
    expect(page.url()).toMatch(/guides\/first-call\/?#read-the-answer$/);
    await page.evaluate(() => Object.assign(window, { survived: true }));
    await page.getByRole('link', { name: 'Create a note' }).click();
    await page.getByRole('heading', { name: 'List notes' }).waitFor();
    await page.getByRole('button', { name: 'Try it' }).first().click();
    await page.getByRole('button', { name: /^Send/ }).waitFor();
    await page.keyboard.press('Escape');
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox', { name: 'Search' }).fill('welcome');
    await page
      .getByRole('option', { name: /Welcome/ })
      .first()
      .click();
    await page.getByRole('heading', { name: 'Welcome' }).waitFor();
    expect(await page.evaluate(() => window.survived)).toBe(true);

    const asset = await page.locator('link[rel=stylesheet]').getAttribute('href');
    expect((await fetch(new URL(asset, base))).headers.get('cache-control')).toMatch(/max-age=\d{9}/);
    expect((await fetch(`${base}guides/first-call.md`)).headers.get('content-type')).toBe(
      'text/markdown; charset=utf-8',
    );
    const missing = await page.goto(`${base}no/such/page`);
    expect([missing.status(), missing.headers()['content-security-policy']]).toEqual([
      404,
      expect.stringContaining("script-src 'self';"),
    ]);
    await hydrated(page);
  },
);
