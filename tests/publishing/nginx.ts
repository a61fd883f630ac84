import { spawn } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { eventually } from '../support/browser.ts';
import { findOnPath } from '../support/install.ts';
import { repository, scratch, writeFiles } from '../support/site.ts';

const documented = /```nginx\n(.*?)```/s.exec(readFileSync(join(repository, 'docs/publishing.md'), 'utf8'))[1];
const nginx = findOnPath('nginx');

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/**
 * Serves `root` with the manual's configuration and any more `directives`. `addsSlash` gives nginx its own habit of
 * redirecting folders.
 */
export async function startNginx(root, { baseUrl = '/', addsSlash = false, directives = '' } = {}) {
  const server = documented
    .replace('/srv/docs;', `${root}; ${directives}`)
    .replace('/404.html', `${baseUrl}404.html`)
    .replace('^/assets/', `^${baseUrl}assets/`)
    .replace('$uri/index.html', addsSlash ? '$uri/' : '$&');
  chmodSync(root, 0o755);
  const origin = await runNginx(server);
  await eventually(() => fetch(origin + baseUrl).then(({ status }) => status, String)).toBe(200);
  return origin;
}

/** Runs a `server` block on a free loopback port until the test ends, and gives its origin. */
export async function runNginx(block) {
  const [folder, port] = [scratch(), await freePort()];
  const server = block.replace('listen 80', `listen 127.0.0.1:${port}`);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${folder};`)
    .join('');
  const types =
    'types { text/html html; text/css css; application/javascript js; application/json json; image/svg+xml svg; text/plain txt; }';
  writeFiles(folder, {
    'nginx.conf': `daemon off; pid ${folder}/pid; events {} http { access_log off; ${paths} ${types} ${server} }`,
  });
  const child = spawn(nginx, ['-e', 'stderr', '-c', join(folder, 'nginx.conf')], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = new Promise((resolve) => child.once('exit', resolve));
  onTestFinished(async () => void (child.kill() && (await exited)));
  const origin = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(origin).then(Boolean, String)).toBe(true);
  return origin;
}
