import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { lookup } from 'mrmime';
import { afterEach } from 'vitest';
import { cleanups } from '../support/site.ts';

const overrides = new Set();

afterEach(() => overrides.clear());

export async function listen(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  cleanups.push(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

const policy = [
  "default-src 'self'",
  "script-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self' http://127.0.0.1:*",
].join('; ');

/**
 * A plain static host with a strict Content-Security-Policy: it adds the slash to a folder and knows no other rule.
 * `answer` and `hold` change it until the test ends.
 */
export async function startHost(firstOut, base = '/', cache = 'no-store') {
  let out = firstOut;
  const requests = [];

  function serve(request, response) {
    const { pathname, search } = new URL(request.url, 'http://127.0.0.1');
    let file = pathname.startsWith(base) ? join(out, decodeURIComponent(pathname.slice(base.length))) : '';
    if (existsSync(file) && statSync(file).isDirectory()) {
      if (!pathname.endsWith('/')) return response.writeHead(301, { location: `${pathname}/${search}` }).end();
      file = join(file, 'index.html');
    }
    const found = existsSync(file);
    if (!found) file = join(out, '404.html');
    const body = readFileSync(file);
    const etag = `"${createHash('md5').update(body).digest('hex')}"`;
    const headers = { 'content-type': lookup(file), 'content-security-policy': policy, 'cache-control': cache, etag };
    if (found && request.headers['if-none-match'] === etag) response.writeHead(304, headers).end();
    else response.writeHead(found ? 200 : 404, headers).end(body);
  }

  const origin = await listen((request, response) => {
    const path = request.url.split('?')[0];
    requests.push({ path, document: request.headers['sec-fetch-dest'] === 'document', response });
    const override = [...overrides].find(({ pattern }) => pattern.test(path));
    if (override) override.handle(request, response, () => serve(request, response));
    else serve(request, response);
  });

  /** `handle(request, response, usual)` answers matching paths. Gives a function that ends it. */
  function answer(pattern, handle) {
    const override = { pattern, handle };
    overrides.add(override);
    return () => overrides.delete(override);
  }

  /** Keeps matching requests waiting. Gives a function that answers them. */
  function hold(pattern) {
    const waiting = [];
    const end = answer(pattern, (_request, _response, usual) => waiting.push(usual));
    return () => {
      end();
      for (const usual of waiting) usual();
    };
  }

  function deploy(folder) {
    out = folder;
  }

  return { deploy, origin, url: origin + base.slice(0, -1), requests, answer, hold };
}
