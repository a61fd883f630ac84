import { execSync } from 'node:child_process';
import { readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { skipWithout } from '../support/install.ts';
import { buildFolder, listFiles, makeSite, repository, scratch, writeFiles } from '../support/site.ts';
import { startCloudflare } from './cloudflare.ts';
import { startNginx } from './nginx.ts';

const manual = readFileSync(join(repository, 'docs/publishing.md'), 'utf8');
const headers = /```text title="static\/_headers"\n(.*?)```/s.exec(manual)[1];
const mirror = /^.*rsync .*\/srv\/docs$/m.exec(manual)[0];
const forFixedTimes = /`(etag off;.*?)`/.exec(manual)[1];

/** Each host as the manual sets it up. One with no `upload` command serves the build's own folder. */
const hosts = [
  {
    name: 'nginx',
    needs: ['nginx', 'rsync'],
    start: startNginx,
    upload: mirror,
  },
  {
    name: 'nginx with fixed file times',
    needs: ['nginx'],
    start: (folder) => startNginx(folder, { directives: forFixedTimes }),
  },
  { name: 'Cloudflare', needs: [], start: startCloudflare },
];

/** A site in which every kind of file differs from one release to the next. */
const release = (word) => ({
  'content/index.md': `# Home\n\n${word} [Terms](./terms.txt)`,
  'content/terms.txt': word,
  'content/plans.md': `---\ndraft: ${word === 'second'}\n---\n# Plans`,
  'specs/shop.yaml': `openapi: 3.1.0
info: { title: Shop, version: '1' }
servers: [{ url: 'https://${word}.example' }]
paths: { /albums: { get: { responses: { '200': { description: Fine } } } } }`,
  'static/_headers': headers,
  'static/assets/logo-original.txt': word,
  'theme/custom.css': `.${word} { background: url(./dot.svg) }`,
  'theme/dot.svg': `<svg id="${word}"/>`,
});

test.for(hosts)(
  'behind $name, a reader whose browser keeps what it may sees only the new site after a redeployment',
  async ({ needs, start, upload }, { skip }) => {
    for (const program of needs) skipWithout(program, skip);
    const [root, out] = [makeSite(release('first'), { locales: ['en', 'ja'] }), scratch()];
    const live = upload ? scratch() : out;
    async function deploy() {
      expect((await buildFolder(root, { out })).code).toBe(0);
      // The hardest case: the build's own times do not show which files changed.
      for (const path of listFiles(out)) utimesSync(join(out, path), 1e9, 1e9);
      if (upload)
        execSync(upload.replace('out/ /srv/docs', './ "$LIVE"'), { cwd: out, env: { ...process.env, LIVE: live } });
    }
    await deploy();
    const origin = await start(live);
    const kept = new Map();
    async function visit(path) {
      const old = kept.get(path);
      if (old?.forEver) return old.text;
      const response = await fetch(`${origin}/${path}`, { headers: old?.conditions });
      if (response.status === 304) return old.text;
      const [text, caching] = [await response.text(), response.headers.get('cache-control')];
      expect(caching, path).toMatch(/no-cache|max-age=0|max-age=\d{8}/);
      const conditions = [
        ['if-none-match', response.headers.get('etag')],
        ['if-modified-since', response.headers.get('last-modified')],
      ].filter(([, value]) => value);
      kept.set(path, { text, conditions, forEver: /max-age=\d{8}/.test(caching) });
      return text;
    }
    const served = () => listFiles(out).filter((path) => !/^[._]/.test(path));
    for (const path of served()) await visit(path);
    const forEver = [...kept].flatMap(([path, entry]) => (entry.forEver ? [path.split('/')[1]] : []));
    expect(new Set(forEver)).toEqual(new Set(['theme', 'files', 'calls']));

    writeFiles(root, release('second'));
    await deploy();
    for (const path of served()) expect(await visit(path), path).toBe(readFileSync(join(out, path), 'utf8'));
    expect(await visit(served().find((path) => path.startsWith('assets/calls/')))).toContain('second.example');
    expect((await fetch(`${origin}/plans`)).status).toBe(404);
  },
);
