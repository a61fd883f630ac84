// The package also depends on miniflare, for polyfills that Node does not need. package.json overrides that with a
// tiny package, which spares every install a 100 MB runtime.
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { lookup } from 'mrmime';
import { onTestFinished } from 'vitest';
import { fingerprint } from '../../src/generator/hash.ts';
import { listFiles, repository, scratch } from '../support/site.ts';

// It is published as TypeScript.
const outfile = join(scratch(), 'cloudflare.cjs');
const contents = [
  'asset-server/handler',
  'metadata-generator/createMetadataObject',
  'metadata-generator/parseHeaders',
  'metadata-generator/parseRedirects',
]
  .map((module) => `export * from '@cloudflare/pages-shared/${module}';`)
  .join('\n');
buildSync({ stdin: { contents, resolveDir: repository }, bundle: true, platform: 'node', outfile, logLevel: 'error' });
export const { generateHandler, createMetadataObject, parseHeaders, parseRedirects } = createRequire(outfile)(outfile);

/** Serves the folder `out`, as it is at each request, through Cloudflare Pages' own handler. */
export async function startCloudflare(out) {
  const textOf = (name) => (existsSync(join(out, name)) ? readFileSync(join(out, name), 'utf8') : '');
  const server = createServer(async ({ url, headers }, reply) => {
    const files = new Set(listFiles(out));
    const response = await generateHandler({
      request: new Request(`http://${headers.host}${url}`, { headers }),
      metadata: createMetadataObject({
        redirects: parseRedirects(textOf('_redirects')),
        headers: parseHeaders(textOf('_headers')),
      }),
      logError: console.error,
      findAssetEntryForPath: async (path) => (files.has(path.slice(1)) ? path : null),
      getAssetKey: (path) => `${fingerprint(readFileSync(join(out, path)))}${encodeURI(path)}`,
      negotiateContent: () => ({ encoding: null }),
      fetchAsset: async (key) => ({
        body: readFileSync(join(out, decodeURI(key.slice(key.indexOf('/'))))),
        contentType: lookup(key) ?? 'application/octet-stream',
      }),
    });
    const body = Buffer.from(await response.arrayBuffer());
    reply.writeHead(response.status, Object.fromEntries(response.headers)).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
