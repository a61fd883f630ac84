import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import sirv from 'sirv';
import { isHidden } from '../gate/names.ts';
import { idOf, readManifest } from '../output/manifest.ts';
import { encodePath } from '../urls.ts';
import { contentType, host, type Store } from './host.ts';
import { type Address, type Listening, listen } from './listen.ts';

/** The base path that the site was built for, whatever the config and the environment say now. */
function builtBase(out: string): string {
  return (
    /href="([^"]*\/)assets\/(?:theme\/)?site-\w+\.css"/
      .exec(readFileSync(join(out, '404.html'), 'utf8'))?.[1]
      ?.replaceAll('&amp;', '&') ?? '/'
  );
}

export function isBuilt(out: string): boolean {
  return isFile(join(out, '404.html'));
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export async function serve(out: string, address: Address): Promise<Listening & { url: string }> {
  const sendFile = sirv(out, { dev: true, dotfiles: true, etag: true, extensions: [] });
  const store: Store = {
    base: builtBase(out),
    // The folder may also hold what no build wrote, such as `.git`.
    has: (path) => isFile(join(out, path)) && (!isHidden(path) || readManifest(out).has(idOf(path))),
    send(path, status, request, response) {
      response.setHeader('content-type', contentType(path));
      if (status !== 200) return void response.writeHead(status).end(readFileSync(join(out, path)));
      request.url = `/${encodePath(path)}`;
      sendFile(request, response);
    },
  };
  const listening = await listen(
    host(() => store),
    address,
  );
  return { ...listening, url: listening.origin + store.base };
}
