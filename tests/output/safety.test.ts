import { spawn } from 'node:child_process';
import { existsSync, readdirSync, renameSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentsOf } from '../support/fixtures.ts';
import { bin, buildFolder, buildSite, makeSite, scratch, writeFiles } from '../support/site.ts';

const manyPages = (word) =>
  Object.fromEntries(
    Array.from({ length: 400 }, (_, index) => [`content/${word}/p${index}.md`, `# ${word} ${index}\n\nText.`]),
  );

test.each(['.', '..', 'content', 'content/out', 'static', 'link', '../unrelated', '../unrelated/setlist.txt'])(
  'the output folder %s is refused, and no file changes',
  async (out) => {
    const parent = makeSite({ 'site/content/index.md': 'Text.', 'unrelated/setlist.txt': 'Encore' });
    const root = join(parent, 'site');
    symlinkSync(join(root, 'content'), join(root, 'link'));
    const before = contentsOf(parent);
    const site = await buildFolder(root, { out: join(root, out) });
    expect(site.code).toBe(1);
    expect(site.output).toContain('[unsafe-output]');
    expect(contentsOf(parent)).toEqual(before);
  },
);

test('a rebuild removes its own stale files, keeps all others and leaves unchanged ones alone', async () => {
  const site = await buildSite({
    'content/index.md': 'Text.',
    'content/old/page.md': 'Text.',
    'static/logo.txt': 'Logo',
  });
  writeFiles(site.out, {
    CNAME: 'docs.music.example',
    '.git/HEAD': 'ref',
    'notes/mine.txt': 'Mine',
    'robots.txt': 'Damaged',
  });
  const written = statSync(join(site.out, 'logo.txt')).mtimeMs;
  rmSync(join(site.root, 'content/old'), { recursive: true });
  expect((await buildFolder(site.root)).code).toBe(0);
  expect(['old', 'CNAME', '.git/HEAD', 'notes/mine.txt'].map(site.has)).toEqual([false, true, true, true]);
  expect(site.read('robots.txt')).toContain('User-agent');
  expect(statSync(join(site.out, 'logo.txt')).mtimeMs).toBe(written);
});

test.each([
  ['a broken link', { 'content/index.md': '[a](/nowhere)' }],
  [
    'a component that throws',
    {
      'content/index.md': '<Boom />',
      'theme/components/Boom.tsx': "export default function Boom() { throw new Error('boom'); }",
    },
  ],
  ['a file of the user’s in the way', { 'content/index.md': 'Changed.', 'content/zine.md': 'Text.' }],
])('a build that fails on %s leaves the last site as it was', async (_, edits) => {
  const site = await buildSite({ 'content/index.md': 'Text.', 'content/other.md': 'Text.' });
  writeFiles(site.out, { 'zine/index.html': 'Mine' });
  const before = contentsOf(site.out);
  writeFiles(site.root, edits);
  const failed = await buildFolder(site.root);
  expect(failed.code).toBe(1);
  expect(failed.output).not.toMatch(/^\s+at /m);
  expect(contentsOf(site.out)).toEqual(before);
});

test.each(['0', '1'])('a file that cannot be written is a clear error, with %s extra threads', async (workers) => {
  const site = await buildSite({ 'content/index.md': 'Text.' });
  const before = contentsOf(site.out);
  writeFiles(site.root, { ...manyPages('new'), 'content/long.md': `---\nslug: /${'a'.repeat(254)}\n---\nText.` });
  const failed = await buildFolder(site.root, { env: { GATEFOLD_WORKERS: workers } });
  expect(failed.code).toBe(1);
  expect(failed.output).toContain('[write-failed]');
  expect(failed.output).not.toMatch(/^\s+at /m);
  expect(contentsOf(site.out)).toEqual(before);
});

/** Builds one site, replaces every page, and stops the second build once it is writing. */
async function interrupt(signal) {
  const site = await buildSite(manyPages('old'));
  const before = contentsOf(site.out);
  rmSync(join(site.root, 'content'), { recursive: true });
  writeFiles(site.root, manyPages('new'));
  const child = spawn(process.execPath, [bin, 'build', site.root]);
  child.stdout.on('data', (chunk) => String(chunk).includes('Writing') && child.kill(signal));
  await new Promise((resolve) => child.once('exit', resolve));
  const after = contentsOf((await buildFolder(site.root, { out: join(scratch(), 'out'), args: ['--no-cache'] })).out);
  return { site, before, after };
}

test('Ctrl-C leaves a whole site and nothing else', async () => {
  const { site, before, after } = await interrupt('SIGINT');
  expect([before, after]).toContainEqual(contentsOf(site.out));
  expect(site.has('.gatefold-work')).toBe(false);
});

test('after a hard kill, the next build repairs the site', async () => {
  const { site, after } = await interrupt('SIGKILL');
  // As if the kill had come half way through the renames.
  if (existsSync(join(site.out, 'old/p1'))) renameSync(join(site.out, 'old/p1'), join(scratch(), 'gone'));
  expect((await buildFolder(site.root)).code).toBe(0);
  expect(contentsOf(site.out)).toEqual(after);
  expect(readdirSync(site.out)).not.toContain('.gatefold-work');
});

test('two builds at once cannot mix their output', async () => {
  const roots = ['one', 'two'].map((word) => makeSite(manyPages(word)));
  const out = join(scratch(), 'out');
  const results = await Promise.all(roots.map((root) => buildFolder(root, { out })));
  expect(results.map(({ code }) => code)).toEqual([0, 0]);
  const alone = await Promise.all(roots.map(async (root) => contentsOf((await buildFolder(root)).out)));
  expect(alone).toContainEqual(contentsOf(out));
});
