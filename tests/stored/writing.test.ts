import { cpSync, existsSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildFolder, gatefold, listFiles, makeSite, scratch, writeFiles } from '../support/site.ts';

const spec = (title, paths) => `openapi: 3.1.0\ninfo: {title: ${title}, version: '1'}\npaths: {${paths}}\n`;
const moved = "/albums: {get: {summary: List albums, responses: {'200': {description: Found}}}}";

/** The operation has moved from spec a to spec b, so its translation must move between catalogues. */
const files = {
  'content/index.md': '# Home\n\nText.\n',
  'specs/a.yaml': spec('First', ''),
  'specs/b.yaml': spec('Second', moved),
  'locales/ja/specs/a.yaml':
    '# Agreed with support\nGET /albums > summary:\n  source: List albums\n  translation: アルバムの一覧\n',
  'locales/ja/specs/b.yaml': 'info > title:\n  source: Second\n  translation: 第二 # short\n',
};
const sites = {
  sync: () => makeSite(files, { locales: ['en', 'ja'] }),
  snapshot: () => makeSite({ 'content/index.md': '# Home\n\nText.\n', 'content/b.md': '# B\n\nText.\n' }),
};
const commands = { sync: (root) => ['i18n', 'sync', root], snapshot: (root) => ['snapshot', '1.0', root] };

const treeOf = (root) => Object.fromEntries(listFiles(root).map((file) => [file, `${readFileSync(join(root, file))}`]));
const ownFiles = (root) => Object.fromEntries(Object.entries(treeOf(root)).filter(([file]) => file[0] !== '.'));

function interrupted(args, root, at, by) {
  const preload = `--import=${new URL('interrupt.js', import.meta.url)}`;
  return gatefold(args, { env: { NODE_OPTIONS: preload, INTERRUPT_AT: at, INTERRUPT_BY: by, INTERRUPT_IN: root } });
}

/** Interrupts a command at each of its writes in turn, on a fresh copy of the site. */
async function* eachInterruption(name, by) {
  const original = sites[name]();
  for (let at = 1; ; at++) {
    const root = realpathSync(scratch());
    cpSync(original, root, { recursive: true });
    const result = await interrupted(commands[name](root), root, at, by);
    if (!result.stderr.includes('interrupted')) return expect(at).toBeGreaterThan(8);
    yield { root, result, at };
  }
}

describe.each(['sync', 'snapshot'])('%s', (name) => {
  async function outcomes() {
    const root = sites[name]();
    const before = ownFiles(root);
    expect(await gatefold(commands[name](root))).toMatchObject({ code: 0 });
    return { before, after: treeOf(root) };
  }

  test('changes every file or none when a write fails, and says why', async () => {
    const { before, after } = await outcomes();
    for await (const { root, result, at } of eachInterruption(name, 'failure')) {
      expect(result, `write ${at}`).toMatchObject({ code: 1, stderr: expect.stringContaining('no space left') });
      expect(result.stderr).not.toMatch(/^\s+at /m);
      expect([before, after], `write ${at}`).toContainEqual(ownFiles(root));
    }
  }, 400_000);

  test('loses nothing when it is killed, and the next run finishes the job', async () => {
    const { after } = await outcomes();
    for await (const { root, at } of eachInterruption(name, 'SIGKILL')) {
      const kept = name === 'sync' ? ['アルバムの一覧', '第二', '# Agreed with support', '# short'] : ['# Home'];
      for (const text of kept) expect(Object.values(treeOf(root)).join(), `write ${at}`).toContain(text);
      const again = await gatefold(commands[name](root));
      if (again.code !== 0) expect(again.stderr).toContain('exists already');
      expect(ownFiles(root), `write ${at}`).toEqual(after);
      expect(existsSync(join(root, '.gatefold-pending'))).toBe(false);
    }
  }, 400_000);
});

test('Ctrl-C during a snapshot leaves nothing behind', async () => {
  const root = realpathSync(sites.snapshot());
  const before = treeOf(root);
  await interrupted(commands.snapshot(root), root, 8, 'SIGINT');
  expect(listFiles(root).filter((file) => file.startsWith('.'))).toEqual([]);
  expect([0, 3]).toContain(listFiles(root).length - Object.keys(before).length);
});

test('a half-written site is not built, and an edit made since is never overwritten', async () => {
  const target = 'locales/ja/specs/b.yaml';
  for await (const { root } of eachInterruption('sync', 'SIGKILL')) {
    if (!existsSync(join(root, '.gatefold-pending'))) continue;
    expect(await buildFolder(root)).toMatchObject({ code: 1, output: expect.stringContaining('Run that command') });
    writeFiles(root, { [target]: files[target].replace('第二', '第二版') });
    const refused = await gatefold(commands.sync(root));
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('edited since') });
    expect(treeOf(root)[target]).toContain('第二版');

    const staged = /\.gatefold-pending\/\d+/.exec(refused.stderr)[0];
    writeFiles(root, { [target]: treeOf(root)[staged].replace('第二', '第二版') });
    rmSync(join(root, staged));
    expect(await gatefold(commands.sync(root))).toMatchObject({ code: 0 });
    expect(treeOf(root)[target]).toMatch(/第二版.*アルバムの一覧/s);
    return;
  }
  throw new Error('No kill left unfinished work.');
});
