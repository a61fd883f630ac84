import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runNginx } from '../publishing/nginx.ts';
import { skipWithout } from '../support/install.ts';
import { gatefold, makeSite, repository, writeFiles } from '../support/site.ts';

const manual = readFileSync(join(repository, 'docs/audiences.md'), 'utf8');
const blocks = [...manual.matchAll(/^```(\w+)(?: title="(.*)")?\n([\s\S]*?)^```/gm)];
const blockOf = (language) => blocks.find((block) => block[1] === language)[3];

test("the manual's example builds, and its nginx server asks for a password for every file", async ({ skip }) => {
  const root = makeSite(Object.fromEntries(blocks.flatMap(([, , file, text]) => (file ? [[file, text]] : []))));
  for (const [, command] of blockOf('bash').matchAll(/^npx gatefold (.*?) +#/gm))
    expect(await gatefold(command.split(' '), { cwd: root })).toMatchObject({ code: 0 });
  expect(readFileSync(join(root, 'out/limits.md'), 'utf8')).toMatch(/10 calls a second\.\n$/);

  skipWithout('nginx', skip);
  writeFiles(root, { passwords: 'acme:{PLAIN}song\n' });
  chmodSync(root, 0o755);
  const origin = await runNginx(
    blockOf('nginx')
      .replace('/etc/nginx/partners', join(root, 'passwords'))
      .replace('/srv/partner-docs', join(root, 'out-partner')),
  );
  const get = (path, password) =>
    fetch(origin + path, { headers: { authorization: `Basic ${btoa(`acme:${password}`)}` } });
  for (const path of ['/limits', '/limits.md', '/llms-full.txt']) {
    expect((await fetch(origin + path)).status).toBe(401);
    const answer = await get(path, 'song');
    expect(await answer.text()).toContain('you may make 500');
    expect(answer.headers.get('cache-control')).toBe('no-cache');
  }
});
