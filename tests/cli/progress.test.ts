import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { gatefold, makeSite } from '../support/site.ts';

test('diff says on a terminal that it is working, and takes that away again; a log gets only the result', async () => {
  const spec = 'openapi: 3.1.0\ninfo: {title: Tracks, version: "1"}\npaths: {}';
  const cwd = makeSite({ 'a.yaml': spec, 'terminal.mjs': 'process.stderr.isTTY = true;' });
  const terminal = { NODE_OPTIONS: `--import ${pathToFileURL(join(cwd, 'terminal.mjs'))}`, CI: '', TERM: 'xterm' };
  const [live, log] = await Promise.all(
    [terminal, {}].map((env) => gatefold(['diff', 'a.yaml', 'a.yaml'], { cwd, env })),
  );
  expect(live.stderr).toBe('\r\x1b[2KComparing…\r\x1b[2K');
  expect(log.stderr).toBe('');
  expect(live.stdout).toBe(log.stdout);
});
