import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eventually, openPage } from '../support/browser.ts';
import { page, specWith } from '../support/fixtures.ts';
import { sidebarLabels } from '../support/html.ts';
import { makeSite, startServer, writeFiles } from '../support/site.ts';

async function startDev(root) {
  const server = await startServer(['dev', root]);
  const text = async (path) => (await fetch(server.origin + path)).text();
  return { ...server, text, status: async (path) => (await fetch(server.origin + path)).status };
}

test('bad front matter is reported each time it is saved, and renames and deletions are followed', async () => {
  const root = makeSite({ 'content/index.md': '# Home\n\nText.', 'content/tape.md': page('title: Tape') });
  const dev = await startDev(root);
  const reports = () => dev.output().match(/tape\.md:\d/g)?.length ?? 0;
  for (const _ of ['first', 'again']) {
    const before = reports();
    writeFiles(root, { 'content/tape.md': page('title: [Mixtape') });
    await eventually(reports).toBeGreaterThan(before);
  }
  writeFiles(root, { 'content/tape.md': page('title: Mixtape') });
  await eventually(() => dev.text('/tape')).toContain('Mixtape');
  renameSync(join(root, 'content/tape.md'), join(root, 'content/mix.md'));
  await eventually(() => dev.status('/tape')).toBe(404);
  await eventually(() => dev.status('/mix')).toBe(200);
  rmSync(join(root, 'content/mix.md'));
  writeFiles(root, { 'content/new/draft.md': page('title: Soon\ndraft: true') });
  await eventually(async () => sidebarLabels(await dev.text('/'))).toEqual(['Home', 'new', 'Soon']);
});

test('one save is built and reported once, and neither a request nor a build starts another', async () => {
  const names = ['first', 'second', 'third', 'last'];
  const saves = names.map((name) => [`.${name}`, `[a](./${name}-gone.md)`]);
  const root = makeSite({ 'content/index.md': 'Text.', ...Object.fromEntries(saves) });
  const dev = await startDev(root);
  // Every build reports the link that is then broken, and a request waits for any build that is due.
  for (const name of names) {
    renameSync(join(root, `.${name}`), join(root, 'content/index.md'));
    await eventually(dev.output).toContain(`${name}-gone.md`);
    await dev.text('/');
    await dev.text('/');
  }
  expect(dev.output().match(/broken-markdown-link/g)).toHaveLength(names.length);
});

test('edits to files that a spec refers to are served, in a named folder outside the site too', async () => {
  const parent = makeSite({
    'site/site.config.ts':
      "export default { specDirs: ['../shared'], specs: { main: { file: 'api/main.yaml', route: '/api' } } };",
    'site/api/main.yaml': specWith('{ $ref: ../../shared/track.yaml }'),
    'shared/track.yaml': 'properties: { bpm: { description: First words } }',
  });
  const dev = await startDev(join(parent, 'site'));
  expect(await dev.text('/api')).toContain('First words');
  const steps = [
    [{ 'shared/track.yaml': 'properties: { bpm: { description: Second words } }' }, 'Second words'],
    [
      {
        'shared/track.yaml': 'properties: { bpm: { $ref: tempo.yaml } }',
        'shared/tempo.yaml': 'description: Third words',
      },
      'Third words',
    ],
    [{ 'shared/tempo.yaml': 'description: Fourth words' }, 'Fourth words'],
  ];
  for (const [files, words] of steps) {
    writeFiles(parent, files);
    await eventually(() => dev.text('/api')).toContain(words);
  }
});

test('partials, translations, static files, theme files and the config are watched', async () => {
  const root = makeSite({
    'content/index.md': "import Note from './_note.md';\n\n<Note />",
    'content/_note.md': 'Old note',
    'site.config.ts': 'export default { titel: 1 };',
  });
  const dev = await startDev(root);
  expect(dev.output()).toContain('titel');
  const steps = [
    [{ 'site.config.ts': "export default { title: 'Mended', locales: ['en', 'ja'] };" }, '/', 'Mended'],
    [{ 'content/_note.md': 'New note' }, '/ja/', 'New note'],
    [{ 'locales/ja/content/index.md': '日本語の本文' }, '/ja/', '日本語の本文'],
    [{ 'static/new.txt': 'Static text' }, '/new.txt', 'Static text'],
    [{ 'theme/Footer.tsx': 'export default () => <footer>First footer</footer>;' }, '/', 'First footer'],
    [{ 'theme/Footer.tsx': 'export default () => <footer>Second footer</footer>;' }, '/', 'Second footer'],
  ];
  for (const [files, path, words] of steps) {
    writeFiles(root, files);
    await eventually(() => dev.text(path)).toContain(words);
  }
});

test('the browser updates in place, keeps its scroll position, shows errors and sends no page view', async () => {
  const long = (word) => `# Long\n\n${'A paragraph.\n\n'.repeat(200)}${word}`;
  const root = makeSite(
    { 'content/index.md': long('Before') },
    { analytics: { url: 'https://stats.music.example/matomo.php', siteId: 4 } },
  );
  const dev = await startDev(root);
  expect(await dev.text('/')).not.toContain('matomo');
  const browser = await openPage(dev.url);
  await browser.evaluate(() => {
    window.survived = true;
    scrollTo({ top: 1500, behavior: 'instant' });
  });
  writeFiles(root, { 'content/index.md': long('After [dead](/dead)') });
  await browser.getByText('After dead').waitFor();
  await browser.getByText('content/index.md:403').waitFor();
  writeFiles(root, { 'content/index.md': long('Mended') });
  await browser.locator('gatefold-errors').waitFor({ state: 'detached' });
  await browser.getByText('Mended').waitFor();
  expect(await browser.evaluate(() => [window.survived, scrollY])).toEqual([true, 1500]);
});
