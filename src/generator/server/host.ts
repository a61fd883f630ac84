import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { lookup } from 'mrmime';
import { decode } from '../urls.ts';

/** A built site, on disk or in memory. Paths are those of output files. */
export interface Store {
  /** Encoded, with a slash at each end. */
  base: string;
  has(path: string): boolean;
  send(path: string, status: number, request: IncomingMessage, response: ServerResponse): void;
}

export function contentType(path: string): string {
  const type = lookup(path) ?? 'application/octet-stream';
  return /^text\/|json$|xml$/.test(type) ? `${type}; charset=utf-8` : type;
}

/** The files that a static host tries, in order, for a path below the site's base. */
export function filesFor(path: string | undefined): string[] {
  if (path === undefined) return [];
  return path === '' ? ['index.html'] : [path, `${path}/index.html`, `${path}.html`];
}

/** Answers as a static host does: a route gives its page, and any other path the nearest `404.html`. */
export function host(currentStore: () => Store): RequestListener {
  return (request, response) => {
    const store = currentStore();
    const [pathname = '/'] = (request.url ?? '/').split('?');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return void response.writeHead(405, { allow: 'GET, HEAD' }).end();
    if (store.base !== '/' && (pathname === '/' || `${pathname}/` === store.base))
      return void response.writeHead(302, { location: store.base }).end();
    const [base, wanted] = [decode(store.base), decode(pathname)];
    const inSite = wanted.startsWith(base) && !/(^|\/)\.\.?(\/|$)|[\\\0]|\/\//.test(wanted);
    const path = inSite ? wanted.slice(base.length).replace(/\/$/, '') : undefined;
    const found = filesFor(path).find(store.has);
    const notFound = [`${path?.split('/')[0] || '.'}/404.html`, '404.html'].find(
      (page) => !page.startsWith('.') && store.has(page),
    );
    const file = found ?? notFound;
    if (file) store.send(file, found ? 200 : 404, request, response);
    else response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
  };
}
