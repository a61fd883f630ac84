import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { build } from '../../bin/dist/index.js';
import { pages } from '../bench/pages.js';
import { contentsOf, page, png, specWith } from '../support/fixtures.ts';
import { buildFolder, makeSite, scratch, writeFiles } from '../support/site.ts';

const config = (extra) =>
  `export default ${JSON.stringify({ url: 'https://docs.music.example', locales: ['en', 'ja'], onBrokenLinks: 'warn', variables: { name: 'Indigo' }, ...extra })};`;
const track = (description) => `properties: { bpm: { type: integer, description: '${description}' } }`;

/** Each file's possible states, the first being where a site starts. `null` deletes the file. */
const states = {
  'site.config.ts': [
    config(),
    config({ title: 'Other' }),
    config({ variables: { name: 'Violet' } }),
    config({ baseUrl: '/x/' }),
    config({ trailingSlash: true }),
  ],
  'content/index.md': [
    "import Note from './_note.md';\n\n# Home\n\n<Note />\n\n[a](a.md#one) [b](dir/b.md) ![c](c.png) {{name}}",
    '# Start\n\n[op](api:api/listTracks)',
  ],
  'content/_note.md': ['A note.', '## A heading\n\n[to b](dir/b.md)'],
  'content/a.md': [
    '# A\n\n## One\n\nText.',
    '# Renamed\n\n## Two\n\nText.',
    page('slug: /moved', '## One'),
    page('draft: true'),
    page('unlisted: true'),
    null,
  ],
  'content/dir/index.md': ["import DocCardList from '@theme/DocCardList';\n\n<DocCardList />", null],
  'content/dir/b.md': ['::schema{spec=api name=Track}', page('description: New\nsidebar_position: 1\ntags: [x]'), null],
  'content/dir/_category_.json': [null, '{ "label": "Folder", "link": { "type": "generated-index" } }'],
  'content/c.png': [png, Buffer.concat([png, Buffer.from('more')])],
  'locales/ja/content/a.md': [null, '# あ\n\n## 一\n\n本文。', page('source_hash: abc', '本文。')],
  'locales/ja/content/index.md': [null, "import Note from './_note.md';\n\n# ホーム\n\n<Note />"],
  'locales/ja/content/_note.md': [null, '注記。'],
  'specs/api.yaml': ['Gives tracks.', "'See [a](/a).'"].map(
    (text) =>
      `${specWith("{ $ref: '#/components/schemas/Track' }", text)}components: { schemas: { Track: { $ref: parts/track.yaml } } }`,
  ),
  'specs/parts/track.yaml': [track('Tempo.'), track('Beats, see [a](/a#one).')],
  'static/file.txt': ['One', 'Two', null],
  'theme/custom.css': [null, 'p { margin: 0 }'],
};

function apply(root, file, state) {
  if (state === null) rmSync(join(root, file), { force: true });
  else writeFiles(root, { [file]: state });
}

function startingSite() {
  const root = scratch();
  for (const [file, [first]] of Object.entries(states)) apply(root, file, first);
  return root;
}

test('after any edits, a warm build equals a cold one, byte for byte and warning for warning', async () => {
  const edit = fc.constantFrom(...Object.entries(states).flatMap(([file, all]) => all.map((state) => [file, state])));
  const root = startingSite();
  expect((await build({ site: root })).ok).toBe(true);
  for (const edits of fc.sample(fc.array(edit, { minLength: 1, maxLength: 3 }), { seed: 5, numRuns: 40 })) {
    for (const [file, state] of edits) apply(root, file, state);
    const warm = await build({ site: root });
    const cold = await build({ site: root, out: join(scratch(), 'out'), cache: false });
    expect(warm.diagnostics).toEqual(cold.diagnostics);
    expect(warm.ok).toBe(true);
    expect(contentsOf(warm.out)).toEqual(contentsOf(cold.out));
  }
}, 300_000);

test('a damaged cache is rebuilt silently', async () => {
  const root = startingSite();
  const expected = contentsOf((await buildFolder(root)).out);
  const file = join(root, '.gatefold', 'cache');
  const whole = readFileSync(file, 'latin1');
  expect(whole).toContain('A note.');
  for (const damaged of ['', whole.slice(0, 500), whole.replaceAll('A note.', 'A fake.')]) {
    writeFileSync(file, damaged, 'latin1');
    const site = await buildFolder(root, { out: join(scratch(), 'out'), args: ['--strict'] });
    expect(site.stderr).toBe('');
    expect(contentsOf(site.out)).toEqual(expected);
  }
});

test('the bytes do not depend on the folder, the time zone, the system’s language or the number of workers', async () => {
  const root = startingSite();
  writeFiles(join(root, 'content'), pages(320));
  writeFiles(root, {
    'content/dated.md': page('last_update: { date: 2020-01-01 }', '<Counter />'),
    'theme/islands/Counter.tsx':
      "import { useState } from 'react';\nexport default function Counter() { return <b>{useState(1)[0]}</b>; }",
  });
  const elsewhere = join(makeSite({}), 'my music 音楽', 'deeper');
  cpSync(root, elsewhere, { recursive: true });
  const first = await buildFolder(root, { env: { TZ: 'Pacific/Kiritimati', GATEFOLD_WORKERS: '0' } });
  const second = await buildFolder(elsewhere, {
    env: { TZ: 'America/Adak', LC_ALL: 'tr_TR.UTF-8', GATEFOLD_WORKERS: '2' },
    args: ['--no-cache'],
  });
  expect(first.code).toBe(0);
  expect(contentsOf(second.out)).toEqual(contentsOf(first.out));
});
