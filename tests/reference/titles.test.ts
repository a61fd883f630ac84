import { beforeAll, expect, test } from 'vitest';
import { textOf } from '../support/site.ts';
import { buildSpecs, idsOf, json, part, returning, spec, text } from './support.ts';

const filler = 'Each has its tracks, its label and its sleeve. '.repeat(19);
const summaries = {
  long: `Lists **albums** of a [label](https://music.example/labels). ${filler}`,
  sentences: `Lists albums, e.g. new ones. ${filler}`,
  unbroken: 'word '.repeat(200),
  japanese: `アルバムを一覧します。${'各アルバムには曲があります。'.repeat(20)}`,
  lines: 'Lists albums\n\n- new ones\n- old ones',
  html: 'Lists <b>albums</b>',
  spanning: `**Lists albums. And more** ${filler}`,
  typed: '1. Get <id> for *.csv & __init__',
};
const titles = {
  long: 'Lists albums of a label.',
  sentences: 'Lists albums, e.g. new ones.',
  unbroken: `${'word '.repeat(23).trim()}…`,
  japanese: 'アルバムを一覧します。',
  lines: 'Lists albums',
  html: 'Lists albums',
  spanning: 'Lists albums.',
  typed: summaries.typed,
};
const twinned = [
  'Setext\n======',
  '    List<T> albums;',
  'See [the list][1] and <span onclick="x()">this</span>.\n\n[1]: https://music.example/list',
  ':::note\nMind the gap.\n:::',
  '```\nnever closed',
].join('\n\n');

let site: Awaited<ReturnType<typeof buildSpecs>>;
beforeAll(async () => {
  const paths = Object.fromEntries(
    Object.entries(summaries).map(([id, summary]) => [
      `/${id}`,
      { get: returning(text, { operationId: id, summary }) },
    ]),
  );
  const fields = {
    dag_id: { ...text, title: 'Dag Id' },
    code: { ...text, title: 'Catalogue number' },
    sample: { ...text, description: '```json\n{}\n```' },
    format: { oneOf: [{ const: 'lp' }, { const: 'tape', deprecated: true }] },
    sleeve: { properties: { colour: text }, examples: [{ colour: 'red' }, { colour: 'teal' }] },
  };
  const document = spec(
    {
      tags: [
        { name: 'albums', summary: summaries.long },
        { name: 'beta', summary: 'In beta', kind: 'badge' },
      ],
      paths: {
        ...paths,
        '/shared': { summary: summaries.long, get: returning(text) },
        '/described': {
          get: returning(text, { description: '![](https://music.example/a.png) Gets _one_ <b>album</b>' }),
        },
        '/twin': {
          get: {
            operationId: 'twin',
            tags: ['beta', 'albums'],
            description: twinned,
            responses: { 200: { summary: summaries.long, description: 'Found', ...json({ properties: fields }) } },
          },
        },
      },
      webhooks: { newAlbum: { post: returning(text, { tags: ['albums'] }) }, 'a/b': { post: returning(text) } },
    },
    '3.2.0',
  );
  site = await buildSpecs({ a: document, one: document }, { a: { layout: 'pages' } });
  expect(site.code, site.output).toBe(0);
});

const titleOf = (page) => textOf(/<h1.*?<\/h1>/s.exec(site.page(`/a/${page}`))[0]);

test.each(Object.keys(summaries))('the summary "%s" gives a short plain title', (id) => {
  expect(titleOf(`operations/${id}`)).toBe(titles[id]);
});

test('what a title leaves out follows it as prose', () => {
  const main = (id) => site.page(`/a/operations/${id}`).split('<main')[1];
  expect(main('long')).toMatch(/<strong>albums<\/strong> of a <a href="https:\/\/music\.example\/labels"/);
  expect(main('sentences')).toContain(`<p>${filler.trim()}</p>`);
  expect(main('lines')).toContain('<li>new ones');
  expect(main('spanning')).toContain('<strong>Lists albums. And more</strong>');
  expect(textOf(main('unbroken'))).toContain(summaries.unbroken);
});

test('so it is with a title from a path, a description, a tag or a response', () => {
  expect(titleOf('operations/get-shared')).toBe(titles.long);
  expect(titleOf('operations/get-described')).toBe('Gets one album');
  expect(titleOf('tags/albums')).toBe(titles.long);
  for (const page of ['operations/get-shared', 'tags/albums', 'operations/twin']) {
    expect(site.page(`/a/${page}`)).toContain('<strong>albums</strong>');
    expect(textOf(site.page(`/a/${page}`))).not.toContain('**');
  }
});

test("a twin has a description's code, headings and links as the page does", () => {
  const twin = site.read('a/operations/twin.md');
  expect(twin).toContain('\n#### Setext\n');
  expect(twin).toMatch(/(```\n| {4})List<T> albums;/);
  expect(twin).toContain('[the list](https://music.example/list)');
  expect(twin).not.toMatch(/onclick|:::/);
  expect(twin).toMatch(/never closed\n```\n/);
  expect(twin).toContain('- `sample` (`string`):\n\n  ```json\n  {}\n  ```');
});

test('a row drops a title that repeats its name, and shows deprecated values and further examples', () => {
  const row = (name) => textOf(part(site.page('/a/operations/twin'), `response/200/${name}`));
  expect(row('dag_id')).toBe('dag_id string');
  expect(row('code')).toContain('Catalogue number');
  expect(row('format')).toMatch(/lp tape deprecated/i);
  expect(row('sleeve')).toContain('teal');
});

test('a tag that is a badge labels its operations, and does not group them', () => {
  expect(site.has('a/tags/beta/index.html')).toBe(false);
  expect(site.page('/a/operations/twin')).toMatch(/api-badge">In beta/);
  expect(idsOf(site.page('/one'))).toEqual(
    expect.arrayContaining(['tag/beta/operation/twin', 'tag/albums/operation/twin']),
  );
});

test("a webhook with no id has Redoc's fragments too", () => {
  const fragments = ['tag/albums/paths/newAlbum/post', 'tag/albums/webhooks/newAlbum/post', '/paths/a~1b/post'];
  expect(idsOf(site.page('/one'))).toEqual(expect.arrayContaining(fragments));
  expect([...new Map(JSON.parse(site.read('a/fragments.json'))).keys()]).toEqual(expect.arrayContaining(fragments));
});
