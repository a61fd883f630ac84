import { expect, test } from 'vitest';
import { bodyOf, faults, fence, html, parse } from './support.ts';

test.each([
  ['Rate limiting (429)', 'rate-limiting-429'],
  ['A & B', 'a--b'],
  ['`GET /api/artist/{id}`', 'get-apiartistid'],
  ['認証、トークン', '認証トークン'],
  ['A {#My-id}', 'My-id'],
  ['A {/* #b */}', 'b'],
  ['A <!-- #b -->', 'b'],
  ['A \\{#b}', 'b'],
  ['A {#_b_}', '_b_'],
  ['Two <!-- #two-id a note -->', 'two-id'],
  ['Two {/* #two-id a note */}', 'two-id'],
  ['Two { /* #two-id */ } ##', 'two-id'],
  ['1~3 and 7~9', '13-and-79'],
  [':tada: New', 'tada-new'],
  ['New <br />', 'new-'],
  ['???', 'section'],
])('the heading %s has the id %s', async (heading, id) => {
  const { outline, body } = await parse(`## ${heading}`);
  expect(outline.headingIds).toEqual([[2, id]]);
  expect(body.headings[0].html).not.toContain('#');
});

test('ids never collide, and an H1 uses up its slug', async () => {
  const text = '# A\n\n## A\n\n## B\n\n## C {#b}\n\n<a name="d"></a>\n\n## D\n\n## E {#b}';
  expect((await parse(text)).outline.headingIds.map(([, id]) => id)).toEqual(['a-1', 'b-2', 'b', 'd-1', 'b-1']);
  expect(await faults(text)).toEqual(['warning duplicate-id content/page.md:13']);
});

test('an H1 at the top is the title, after any imports and comments', async () => {
  const { outline, body } = await parse("import A from 'a';\n\n<!-- b -->\n\n# The `c`\n\nFirst *line*\nsecond");
  expect(outline).toMatchObject({ heading: 'The c', summary: 'First line' });
  expect(body).toMatchObject({ titleNodes: ['The <code>c</code>'], hasH1: false });
  expect((await parse('Text\n\n# Later')).body).toMatchObject({ titleNodes: undefined, hasH1: true });
});

test('a contents entry keeps markup, and drops links', async () => {
  expect((await parse('## `a` [b](c)[^1]\n\n[^1]: d')).body.headings[0].html).toBe('<code>a</code> b');
});

test('GitHub tables, task lists, strikethrough and footnotes', async () => {
  const document = await parse('| a |\n| -: |\n| ~~b~~ |\n\n- [x] c[^n]\n\n[^n]: Note');
  expect(bodyOf(document)).toMatch(
    /<td align="right"><del>b<\/del>.*type="checkbox" checked disabled aria-label="c">.*href="#user-content-fn-n".*Note/s,
  );
  expect(document.body.nodes[0].type).toBe('table');
  expect(document.outline.references).toEqual([]);
});

test('shortcodes become emoji, outside code and words', async () => {
  expect(await html(':+1::tada: `:tada:` a:key:b :nothing:')).toBe('<p>👍🎉 <code>:tada:</code> a:key:b :nothing:</p>');
});

test('references keep their URLs as typed, with their places', async () => {
  const { outline } = await parse('---\na: b\n---\n😀 [a](<./b c.md>) ![d](楽曲.png)\n\n[e](api:main/getArtist)');
  expect(outline.references.map(({ kind, url, line, column }) => [kind, url, line, column])).toEqual([
    ['link', './b c.md', 4, 4],
    ['image', '楽曲.png', 4, 20],
    ['link', 'api:main/getArtist', 6, 1],
  ]);
});

test.each([
  ['https://a.example/b、**c**', 'https://a.example/b'],
  ['https://a.example/bを見る', 'https://a.example/b'],
  ['https://a.example/wiki/楽曲。', 'https://a.example/wiki/楽曲'],
  ['[a](https://a.example/b（c）)', 'https://a.example/b（c）'],
])('the URL in %s', async (text, url) => {
  expect((await parse(text)).outline.references).toMatchObject([{ url }]);
});

test('a variable is text wherever it is filled in', async () => {
  const variables = { v: '*<b>"', host: 'https://a.example' };
  const text = `{{v}} \`{{v}}\` [a]({{ host }}/b) <b title="{{v}}">{{other}}</b>\n\n<div>{{v}}</div>\n\n${fence('', '{{v}}')}`;
  expect(await html(text, { variables })).toBe(
    '<p>*&lt;b>" <code>*&lt;b>"</code> <a href="https://a.example/b">a</a> <b title="*<b>&quot;">{{other}}</b></p>' +
      '<div>*&lt;b>"</div><pre><code class="language-text">*&lt;b>"</code></pre>',
  );
});

test('only a near miss of a variable warns', async () => {
  const found = await faults('{{user}}\n\n{{apihost}}', { variables: { apiHost: 'a' } });
  expect(found).toEqual(['warning unknown-variable content/page.md:3']);
});

test('sections hold the text under each heading, with code', async () => {
  const { sections } = await parse(`# T\n\nIn*tro*\n\n## A\n\n- b\n- c\n\n${fence('js', 'let d')}\n<style>e{}</style>`);
  expect(sections).toEqual([
    { anchor: '', title: '', text: 'Intro' },
    { anchor: 'a', title: 'A', text: 'b c let d' },
  ]);
});

test('an explicit id may hold any character', async () => {
  const signs = [...'!"$%&\'()*+,-./:;<=>?@[]^_`|~#é音😀', '**', '__', '~~', '&amp;', ':tada:', '<b>', 'www.a.example'];
  for (const id of signs.map((sign) => `a${sign}b${sign}c`)) {
    for (const text of [`## A {#${id}}`, `## A <!-- #${id} -->`, `## A {/* #${id} note */}`, `A {#${id}}\n---`]) {
      const { body, outline } = await parse(text);
      expect(body.headings, text).toEqual([{ level: 2, id, html: 'A' }]);
      expect(outline.references).toEqual([]);
    }
  }
});

test.each([
  ['1~3번 트랙과 7~9번 트랙', '1~3번 트랙과 7~9번 트랙'],
  ['월~금, 토~일', '월~금, 토~일'],
  ['~5분, 10%~20%, $1~$2 **1~3**곡', '~5분, 10%~20%, $1~$2 <strong>1~3</strong>곡'],
  ['~~gone~~ ~too~ 1~~2~~3', '<del>gone</del> <del>too</del> 1<del>2</del>3'],
  ['`a~1` [b~1][1~3] <b>c~1</b>\n\n[1~3]: /~1a', '<code>a~1</code> <a href="/~1a">b~1</a> <b>c~1</b>'],
  ['https://a.example/~1a~1b', '<a href="https://a.example/~1a~1b">https://a.example/~1a~1b</a>'],
])('a tilde in a range strikes nothing through: %s', async (text, expected) => {
  for (const fastParser of [true, false]) expect(await html(text, { fastParser })).toBe(`<p>${expected}</p>`);
});

test.each([
  '{ /* secret */ }',
  '{\n  /* secret\n\n  secret */\n}',
  '{/* secret */ /* secret */}',
  '{\n  // secret\n}',
  '> {\n> /* secret */\n> }',
  'B {/*secret*/} C',
  '[//]: # (secret)',
  'B\n[//]: # (secret (2))',
  '[comment]: <> (secret)',
  '[unused]: /secret "secret"',
  '[^unused]: secret',
  '<!-- a --> {/* secret */}',
  'B <!-- secret\n\n<Tabs /> secret --> C',
  '<div>B <!-- <Tabs /> secret --></div>',
  '## B {/* secret */}',
  '![b {/* secret */}](b.png)',
  '| B |\n| - |\n| {/* secret | secret */} |',
  ':::tip[B {/* secret */}]\nC\n:::',
  '---\ntitle: B\n# secret\n---',
])('the comment in %j is in no view', async (comment) => {
  for (const file of ['content/a.md', 'content/a.mdx']) {
    const document = await parse(`${comment}\n\nShown`, { file });
    expect(JSON.stringify(document)).not.toContain('secret');
    expect(bodyOf(document)).toContain('Shown');
    expect(document.diagnostics).toEqual([]);
  }
});

test('a comment that is never closed is an error, and a pattern is no comment', async () => {
  expect(await faults('A\n\n{/* secret *}')).toEqual(['error unclosed-block content/page.md:3']);
  expect(await html('src{/*.js,/a}')).toBe('<p>src{/*.js,/a}</p>');
});
