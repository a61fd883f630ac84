import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { gatefold, makeSite, startServer } from '../support/site.ts';

const spec = 'openapi: 3.1.0\ninfo: {title: Tracks, version: "1"}\npaths: {}';
const site = () => makeSite({ 'content/index.md': '# Home', 'specs/a.yaml': spec }, { locales: ['en', 'ja'] });

test('diff says on a terminal that it is working, and takes that away again; a log keeps each stage', async () => {
  const cwd = makeSite({ 'a.yaml': spec, 'terminal.mjs': 'process.stderr.isTTY = true;' });
  const terminal = { NODE_OPTIONS: `--import ${pathToFileURL(join(cwd, 'terminal.mjs'))}`, CI: '', TERM: 'xterm' };
  const [live, log] = await Promise.all(
    [terminal, {}].map((env) => gatefold(['diff', 'a.yaml', 'a.yaml'], { cwd, env })),
  );
  expect(live.stderr).toBe('\r\x1b[2KReading…\r\x1b[2KComparing…\r\x1b[2K');
  expect(log.stderr).toBe('Reading\nComparing\n');
  expect([live.stdout, log.stdout]).toEqual(['Found no changes.\n', 'Found no changes.\n']);
});

test.each([
  'check --format json',
  'release 1',
  'snapshot 1',
  'i18n status --format json',
  'i18n sync',
  'i18n export --out handoff',
])('%s logs its stages apart from its result', async (command) => {
  const { code, stdout, stderr } = await gatefold(command.split(' '), { cwd: site() });
  expect(code, stderr).toBe(0);
  expect(stderr).toMatch(/^Reading\nParsing 1 file\n/);
  expect(stdout).not.toContain('Reading');
});

test('dev logs the stages of its first build', async () => {
  const dev = await startServer(['dev', site()]);
  expect(dev.output()).toMatch(/^Reading\nParsing 1 file\n/);
});
