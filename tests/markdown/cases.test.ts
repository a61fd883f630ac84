import { beforeAll, describe, expect, test } from 'vitest';
import { buildSite, textOf } from '../support/site.ts';

const bom = '\ufeff';
const emphasis = '新作は**「青い夜」**です。\n\n**앨범(LP)**을 고르세요.';
const placeholders = 'GET /albums/{albumId} returns List<Track> in <50 ms. Send Bearer <token>.';
const plants = '# Pressing plants\n\n:::note\nVinyl only.\n:::\n';

const spec = {
  openapi: '3.0.3',
  info: { title: 'Albums', version: '1', description: `${emphasis}\n\n${placeholders} Press <kbd>K</kbd>.` },
  paths: {
    '/albums': {
      get: {
        parameters: [{ name: 'format', in: 'query', schema: { type: 'string', pattern: '^(lp|tape)$' } }],
        responses: { 200: { description: 'Found' } },
      },
    },
  },
};

const pages = {
  albums: `${bom}---\ntitle: Album guide\n---\nSleeve notes.`,
  tracks: `${bom}# Track guide`,
  ...Object.fromEntries(
    ['1999', '2.10', '007', 'Zither'].map((title, n) => [`t${n}`, `---\ntitle: ${title}\n---\nText.`]),
  ),
  sides: '## Side A\n\n### Credits\n\n## Side B\n\n### Credits\n\n### Credits 1\n\n## Main\n\n## Sidebar\n\n## Content',
  scripts: `## ${'음반 목록'.normalize('NFD')}\n\n## ジャズの名盤\n\n[a](#음반-목록) [b](#ジャズの名盤)`,
  emphasis,
  url: '一覧（https://music.example/albums）を見てください。',
  colons: '## Scope catalog:read\n\nThe song runs 3:45 and is tagged genre:jazz.\n\n## More',
  angles: `${placeholders}\n\nPress <kbd>K</kbd>.\n\n<details>\n<summary>More</summary>\n\nHidden.\n\n</details>`,
  pipes: '| Field | Values | Note |\n| --- | --- | --- |\n| format | `lp \\| tape` | physical |',
};

const headingsOf = (html) => Array.from(html.matchAll(/<h1\b.*?<\/h1>/gs), ([tag]) => textOf(tag));
const idsOf = (html) => Array.from(html.matchAll(/ id="([^"]*)"/g), ([, id]) => id);

describe.each([true, false])('with fastParser: %s', (fastParser) => {
  let site: Awaited<ReturnType<typeof buildSite>>;
  beforeAll(async () => {
    const files = Object.fromEntries(Object.entries(pages).map(([name, text]) => [`content/${name}.md`, text]));
    site = await buildSite({ ...files, 'specs/albums.json': JSON.stringify(spec) }, { fastParser });
    expect(site.code, site.output).toBe(0);
  });

  test('a BOM hides neither front matter nor the first heading', () => {
    expect(headingsOf(site.page('albums'))).toEqual(['Album guide']);
    expect(headingsOf(site.page('tracks'))).toEqual(['Track guide']);
    expect(textOf(site.page('albums') + site.page('tracks'))).not.toMatch(/title:|# /);
    expect(site.page('albums') + site.page('tracks')).not.toContain(bom);
  });

  test('titles that look like numbers stay as typed', () => {
    for (const [n, title] of ['1999', '2.10', '007', 'Zither'].entries()) {
      expect(headingsOf(site.page(`t${n}`))).toEqual([title]);
      expect(site.page('albums')).toContain(`>${title}<`);
    }
  });

  test('every id on a page is unique, and each contents link has its own heading', () => {
    const html = site.page('sides');
    const ids = idsOf(html);
    expect(new Set(ids).size).toBe(ids.length);
    const credits = ids.filter((id) => id.startsWith('credits'));
    expect(credits).toEqual(['credits', 'credits-1', 'credits-1-1']);
    for (const id of credits) expect(html).toContain(`href="#${id}"`);
  });

  test('heading ids are composed, so typed Korean and Japanese anchors match', () => {
    const html = site.page('scripts');
    const fragments = Array.from(html.matchAll(/href="[^"#]*#([^"]*)"[^>]*>[ab]</g), ([, id]) =>
      decodeURIComponent(id),
    );
    expect(fragments).toEqual(['음반-목록', 'ジャズの名盤']);
    expect(idsOf(html)).toEqual(expect.arrayContaining(fragments));
    expect(site.output).not.toContain('broken-anchor');
  });

  test.each(['emphasis', 'api/albums'])('emphasis beside CJK punctuation works in %s', (route) => {
    expect(site.page(route)).toContain('<strong>「青い夜」</strong>');
    expect(site.page(route)).toContain('<strong>앨범(LP)</strong>');
    expect(textOf(site.page(route))).not.toContain('**');
  });

  test('a bare URL ends before CJK punctuation', () => {
    expect(site.page('url')).toMatch(/href="https:\/\/music\.example\/albums"[^>]*>https:\/\/music\.example\/albums</);
    expect(site.page('url')).toContain('</a>）を見てください。');
  });

  test('colons in prose and headings lose nothing', () => {
    expect(site.page('colons')).toContain('<p>The song runs 3:45 and is tagged genre:jazz.</p>');
    expect(textOf(site.page('colons')).split('Scope catalog:read').length).toBeGreaterThan(2);
  });

  test.each(['angles', 'api/albums'])('angle-bracket placeholders are text, and real HTML works, in %s', (route) => {
    expect(textOf(site.page(route))).toContain(placeholders);
    expect(site.page(route)).toContain('<kbd>K</kbd>');
  });

  test('an escaped pipe in code does not split a table cell', () => {
    const cells = Array.from(site.page('pipes').matchAll(/<td.*?<\/td>/gs), ([cell]) => textOf(cell));
    expect(cells).toEqual(['format', 'lp | tape', 'physical']);
    expect(textOf(site.page('api/albums'))).toContain('^(lp|tape)$');
  });
});

test('a file with CRLF gives the same page as one with LF', async () => {
  const crlf = await buildSite({ 'content/p1.md': plants.replaceAll('\n', '\r\n') });
  const lf = await buildSite({ 'content/p1.md': plants });
  expect(headingsOf(crlf.page('p1'))).toEqual(['Pressing plants']);
  expect(textOf(crlf.page('p1'))).not.toContain(':::');
  expect(crlf.page('p1')).toBe(lf.page('p1'));
});

test('the same invalid front matter is reported in each file that has it, with its line', async () => {
  const text = '---\ntitle: Live: the encore\n---\nText.';
  const site = await buildSite(
    { 'content/live.md': text, 'locales/ja/content/live.md': text },
    { locales: ['en', 'ja'] },
  );
  expect(site.code).toBe(1);
  expect(site.output).toMatch(/(?<!ja\/)content\/live\.md:2/);
  expect(site.output).toContain('locales/ja/content/live.md:2');
});

test('a long CJK page has no NUL or broken character, and all of its anchors resolve', async () => {
  const numbers = Array.from({ length: 500 }, (_, index) => index + 1);
  const sections = numbers.map((n) => `## 수록곡 안내 ${n}\n\nこの曲は[再発売](#수록곡-안내-${n})されました。`);
  const site = await buildSite({ 'content/index.md': sections.join('\n\n') }, undefined, { args: ['--strict'] });
  expect(site.code).toBe(0);
  for (const file of site.files().filter((name) => name.endsWith('.html')))
    expect([...'\0\ufffd'].filter((character) => site.read(file).includes(character))).toEqual([]);
  expect(site.page('/').match(/<h2 id="수록곡-안내-\d+"/g)).toHaveLength(500);
});
