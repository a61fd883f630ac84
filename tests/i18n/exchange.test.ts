import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readXliff } from '../../src/generator/commands/i18n/xliff-read.ts';
import { cutGuide, isParallel } from '../../src/generator/i18n/units/guide.ts';
import { codesOf, damageOf, joinPieces } from '../../src/generator/i18n/units/pieces.ts';
import { compareGuide } from '../../src/generator/i18n/units/translation.ts';
import { buildFolder, gatefold, listFiles, textOf } from '../support/site.ts';
import { translatedSite } from './support.ts';

const guide = `---
title: Albums # short
sidebar_position: 2
---
import Note from './_note.md';

## Find one {#find}

Call \`GET /albums\` on {{host}}, then
read [the *reference*](/api/main).

> Quoted words
> over two lines.

- First item
  1. Inner item

| Field | Meaning |
| --- | --- |
| \`id\` | Its number |

:::tip[Worth knowing]
Keep the id.
:::

<Tabs>
  <TabItem value="js" label="In a browser">

\`\`\`js title="The call"
// Ask once.
fetch(url);
\`\`\`

  </TabItem>
  <TabItem value="sh">One line.</TabItem>
</Tabs>

<details><summary>More words</summary>

<Note />

</details>

<!-- for authors -->
Last words.
`;
const files = {
  'content/index.md': guide,
  'content/_note.md': 'A note.\n',
  'specs/main.yaml': `openapi: 3.1.0\ninfo: {title: Records, version: '1', description: "Ask \`us\`.\\n\\nSee [more](/)."}\npaths: {}`,
  'locales/ja/terms.yaml': 'reference: リファレンス\n',
};
const config = { title: 'Shop', variables: { host: 'api.example' } };
const translated = 'locales/ja/content/index.md';

const sourcesIn = (xml) => readXliff('', xml).units.map((unit) => unit.source([]));
/** Gives each unit that has no target its source, between corner brackets. */
const fill = (xml) =>
  xml.replace(/<source>((?:(?!<\/source>).)*)<\/source>(?=\s*<context)/gs, '$&<target>「$1」</target>');

function exchange(site) {
  const file = join(site.root, 'handoff/ja.xlf');
  return {
    async out(...args) {
      const { stdout, code, output } = await site.run('export', '--out', join(site.root, 'handoff'), ...args);
      expect(code, output).toBe(0);
      return { stdout, xml: stdout.includes('nothing') ? '' : readFileSync(file, 'utf8') };
    },
    back(xml) {
      writeFileSync(file, xml);
      return gatefold(['i18n', 'import', file, site.root]);
    },
  };
}

async function whole() {
  const site = translatedSite(files, config);
  const { out, back } = exchange(site);
  const first = await out();
  const imported = await back(fill(first.xml));
  expect(imported).toMatchObject({ code: 0, stdout: expect.stringContaining('ja: up to date') });
  return { site, out, back, first };
}

test('everything goes out in units with placeholders, and comes back as a site that builds', async () => {
  const { site, out, back, first } = await whole();
  expect(sourcesIn(first.xml)).toEqual([
    'Shop',
    'Docs',
    'Records',
    'A note.',
    'Albums',
    'Find one',
    'Call `GET /albums` on {{host}}, then read [the *reference*](/api/main).',
    'Quoted words over two lines.',
    'First item',
    'Inner item',
    'Field',
    'Meaning',
    'Its number',
    'Worth knowing',
    'Keep the id.',
    'In a browser',
    'The call',
    'One line.',
    'More words',
    'Last words.',
    'Records',
    'Ask `us`.\n\nSee [more](/).',
  ]);
  expect(first.stdout).toMatch(/ja: 22 units, 47 words/);
  expect(first.xml).toContain(
    '<ph id="2">{{host}}</ph>, then read <ph id="3">[</ph>the *reference*<ph id="4">](/api/main)</ph>',
  );
  expect(first.xml).toMatch(/paragraph under "Find one".*reference = リファレンス/s);
  expect(await gatefold(['check', site.root, '--strict'])).toMatchObject({ code: 0 });
  const text = textOf((await buildFolder(site.root)).page('/ja'));
  for (const shown of [
    '「Shop」',
    '「Call GET /albums on api.example',
    '「In a browser」',
    '「Worth knowing」',
    '「A note.」',
  ])
    expect(text).toContain(shown);
  expect(site.read(translated)).toMatch(/title: 「Albums」 # short.*## 「Find one」 \{#find\}/s);

  const stored = () => listFiles(join(site.root, 'locales')).map((name) => site.read(`locales/${name}`));
  const before = stored();
  expect(await back((await out('--all')).xml)).toMatchObject({ code: 0, stdout: expect.stringContaining('Applied 0') });
  expect(stored()).toEqual(before);
});

test("only a changed paragraph goes out, and the translator's comments and other text stay", async () => {
  const { site, out, back } = await whole();
  site.edit(translated, '// Ask once.', '// 一度だけ。');
  site.edit(translated, '「Last words.」', '<!-- 訳注 -->\n最後の\n言葉。');
  site.write(
    'content/index.md',
    guide
      .replace('Keep the id.', 'Store the id.')
      .replace('then\nread', 'then read')
      .replace('fetch(url)', 'fetch(path)'),
  );
  expect((await site.run('status')).stdout).toMatch(/stale .*index\.md\n +- Keep the id\.\n +\+ Store the id\.\n/);
  const status = JSON.parse((await site.run('status', '--format', 'json')).stdout);
  expect(status.findings).toMatchObject([{ state: 'stale', changes: [{ line: 22, previous: 'Keep the id.' }] }]);

  const { xml } = await out();
  expect(sourcesIn(xml)).toEqual(['Store the id.']);
  expect(xml).toContain('<source>Keep the id.</source><target>「Keep the id.」</target></alt-trans>');
  const expected = site.read(translated).replace('Keep the', 'Store the').replace('fetch(url)', 'fetch(path)');
  expect(await back(fill(xml))).toMatchObject({ code: 0, stdout: expect.stringContaining('up to date') });
  const withoutHash = (text) => text.replace(/source_hash.*/, '');
  expect(withoutHash(site.read(translated))).toBe(withoutHash(expected));

  site.edit('content/index.md', '- First item\n  1. Inner item\n\n', '');
  expect((await site.run('sync')).stdout).toContain('up to date');
  expect(site.read(translated)).not.toContain('item');
});

test('a unit whose source has changed, or whose placeholders are damaged, is reported and the rest applied', async () => {
  const site = translatedSite(files, config);
  const { out, back } = exchange(site);
  const xml = fill((await out()).xml).replace(/(<target>.*?)<ph id="2">\{\{host\}\}<\/ph>/, '$1{{ホスト}}');
  site.edit('content/index.md', 'Last words', 'Final words');
  const { code, stderr } = await back(xml);
  expect(code).toBe(1);
  expect(stderr).toMatch(/ja\.xlf:\d+.*lacks "\{\{host\}\}".*ja\.xlf:\d+.*has changed since.*Last words/s);
  expect(site.read(translated)).toMatch(/\nCall `GET.*「First item」.*\nFinal words/s);
  expect(sourcesIn((await out()).xml)).toEqual([expect.stringMatching(/^Call/), 'Final words.']);
});

test.each([
  ['empty tags for placeholders', (xml) => xml.replace(/<ph id="(\d+)">.*?<\/ph>/g, '<x id="$1"/>')],
  [
    'no tags, new ids, no language and the header of a PO file',
    (xml) =>
      xml
        .replace(/<\/?ph[^>]*>| target-language="ja"/g, '')
        .replace(/(?<=<trans-unit id=")/g, 'n')
        .replace(
          '<body>',
          '<body><trans-unit id="0" restype="x-gettext-domain-header"><target>Language: ja</target></trans-unit>',
        ),
  ],
  [
    'a byte order mark, CRLF, a prefix, groups, marked segments and a region',
    (xml) =>
      `\ufeff${xml}`
        .replace(/<target>(.*?)<\/target>/gs, '<target state="final">\n <mrk mtype="seg" mid="1">$1</mrk>\n</target>')
        .replace(/<body>(.*?)<\/body>/gs, '<body><group>$1</group></body>')
        .replace(/<(\/?)(?=[a-z])/g, '<$1x:')
        .replace('xmlns=', 'xmlns:x=')
        .replaceAll('"ja"', '"ja-JP"')
        .replaceAll('\n', '\r\n'),
  ],
])('a file saved with %s is read the same', async (_, save) => {
  const site = translatedSite(files, config);
  const { out, back } = exchange(site);
  const imported = await back(save(fill((await out()).xml)));
  expect(imported).toMatchObject({ code: 0, stdout: expect.stringContaining('ja: up to date') });
  expect(site.read(translated)).toContain(
    '「Call `GET /albums` on {{host}}, then read [the *reference*](/api/main).」',
  );
  expect(site.entries('main')['info > description'].translation).toBe('「Ask `us`.\n\nSee [more](/).」');
});

test.each([
  ['<xliff>\n<file>\n</xliff>', /ja\.xlf:3.*not valid XML/s],
  ['<xliff version="2.0"/>', /XLIFF 2\.0.*XLIFF 1\.2/s],
  ['<xliff><file target-language="fr"><trans-unit id="a"/></file></xliff>', /not translated into "fr"/],
])('%j is refused, and nothing is written', async (xml, message) => {
  const site = translatedSite({ ...files, 'handoff/ja.xlf': '' }, config);
  expect(await exchange(site).back(xml)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
  expect(existsSync(join(site.root, translated))).toBe(false);
});

test('a translation with no copy of its source finds that source in git', async () => {
  const site = translatedSite({ 'content/a.md': 'One.\n\nTwo.\n', 'locales/ja/content/a.md': '一。\n\n二。\n' });
  await site.run('sync');
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], { cwd: site.root });
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    ['commit', '-qm', 'a'],
    ['rm', '-qr', 'locales/ja/sources'],
  ])
    git(...args);
  site.edit('content/a.md', 'Two', 'Three');
  expect(sourcesIn((await exchange(site).out()).xml)).toEqual(['Documentation', 'Docs', 'Three.']);
});

test('check warns of each way in which a translation differs from its original, and status of each term', async () => {
  const original =
    '# A\n\nThe reference at {{host}}, [b](./b.md).\n\n## Gone\n\n:::note\nText.\n:::\n\n```js\n// Ask.\nask(1);\n```\n';
  const site = translatedSite(
    {
      ...files,
      'content/index.md': original,
      'content/b.md': original,
      [translated]: '# あ\n\n{{ホスト}} の資料、[b](./index.md)。\n\n```js\n// 聞く。\nask(2);\n```\n',
      'locales/ja/content/b.md': original.replace('// Ask.', '// 聞く。').replace('The reference at', '資料'),
      'locales/ja/specs/main.yaml': 'a:\n  source: See [more](/).\n  translation: 詳しく。\n',
    },
    config,
  );
  await site.run('sync');
  const found = JSON.parse((await gatefold(['check', site.root, '--format', 'json'])).stdout);
  expect(found.map(({ file, message }) => `${file.split('/').at(-1)}: ${message.slice(17)}`).sort()).toEqual([
    'index.md: has the code "ask(2);", where its original has the code "ask(1);".',
    'index.md: has the link "./index.md", where its original has the link "./b.md".',
    'index.md: lacks a heading of level 2.',
    'index.md: lacks the directive ":::note".',
    'index.md: lacks the variable "{{host}}".',
    'main.yaml: lacks the link "/".',
  ]);
  expect((await site.run('status')).stdout).toMatch(/term .*b\.md .*"reference" is not translated as リファレンス/);
});

test('whatever a translator types, and whichever units come back, a guide keeps its structure and the rest go out again', () => {
  const blocks = [
    '## Head',
    'Text `a`.',
    '- One\n- Two',
    '> Said\n> twice',
    '| A | B |\n| - | - |\n| c | |',
    ':::tip Title\nBody.\n:::',
    '```\ncode\n```',
    'Text `a`.',
  ];
  const text = fc.array(fc.constantFrom(...blocks), { maxLength: 6 }).map((all) => `${all.join('\n\n')}\n`);
  const typed = fc.constantFrom('訳', '1. 訳', '- 訳', '# 訳', '> 訳', '訳 | 訳', '訳\n\n訳', '"訳"');
  const cut = (one) => one && cutGuide('a.md', one, []);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(text, fc.infiniteStream(fc.option(typed, { freq: 3 }))), { maxLength: 3 }),
      (steps) => {
        let stored = {};
        const compare = (today) =>
          compareGuide({
            file: 'a.md',
            today: cut(today),
            earlier: cut(stored.madeFrom),
            translation: cut(stored.text),
          });
        for (const [today, answers] of steps) {
          const open = compare(today).units.filter(({ state }) => state !== 'current');
          const answered = open.map((unit) => [unit, answers.next().value]).filter(([, answer]) => answer);
          const given = new Map(answered.map(([{ id, source }, answer]) => [id, answer + codesOf(source).join('')]));
          for (const [{ id, source }] of answered) expect(damageOf(source, given.get(id))).toBeUndefined();
          stored = compare(today).apply(given);
          expect(isParallel(cut(today), cut(stored.text))).toBe(true);
          const texts = (units) => units.map(({ source }) => joinPieces(source));
          const left = texts(compare(today).units.filter(({ state }) => state !== 'current'));
          expect(texts(open.filter(({ id }) => !given.has(id)))).toEqual(expect.arrayContaining(left));
        }
      },
    ),
    { seed: 19, numRuns: 150 },
  );
});
