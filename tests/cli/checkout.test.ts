import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeSite, repository } from '../support/site.ts';

test('a checkout whose packages are not installed says how to install them, with no stack trace', () => {
  const root = makeSite({ 'src/empty.ts': '' });
  for (const file of ['package.json', 'bin/gatefold.js', 'bin/compile.js'])
    cpSync(join(repository, file), join(root, file));
  const { status, stderr } = spawnSync(process.execPath, [join(root, 'bin/gatefold.js'), 'init'], { cwd: root });
  expect(status).toBe(1);
  expect(String(stderr)).toContain('run "npm ci"');
  expect(String(stderr)).not.toMatch(/^\s+at /m);
});
