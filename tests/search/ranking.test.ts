import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { excerpt, highlight } from '../../src/shared/search/excerpt.ts';
import { generatedPages, indexOf, searcherOf, searcherOver } from './support.ts';

const page = (url, title, text, ...sections) => ({ url, title, sections: [{ text }, ...sections] });

describe('words and names', () => {
  const { urls } = searcherOf([
    page('/limits', 'Rate limiting', 'Past the limit, a call is answered with 429.', {
      anchor: 'headers',
      title: 'Headers',
      text: 'Read X-Rate-Limit-Remaining.',
    }),
    page('/auth', 'Authorization', 'Send a token, or get 401. The café has a constructor.'),
    page('/log', 'Picture log', 'Start the log after an entry, at a steady rate.'),
    page(
      '/api',
      'API',
      '',
      { anchor: 'log', kind: 'parameter', title: 'start_after', context: 'GET /api/picture/log' },
      { anchor: 'toc', kind: 'operation', title: 'Find a disc', context: 'GET /api/release/toc' },
      { anchor: 'release', kind: 'operation', title: 'Search releases', context: 'GET /api/release' },
      { anchor: 'total', kind: 'field', title: 'totalPages', context: 'Page' },
    ),
  ]);

  test.each([
    ['a prefix', 'author', '/auth'],
    ['another form of a word', 'tokens', '/auth'],
    ['a dropped letter', 'rate limt', '/limits'],
    ['swapped letters', 'authorizatoin', '/auth'],
    ['a wrong first letter', 'oicture log', '/log'],
    ['a snake_case name', 'start_after', '/api#log'],
    ['the same in camelCase', 'startAfter', '/api#log'],
    ['a camelCase name in snake_case', 'total_pages', '/api#total'],
    ['a name run together', 'totalpages', '/api#total'],
    ['a path', '/api/release/toc', '/api#toc'],
    ['a path that starts another', '/api/release', '/api#release'],
    ['a method and path', 'GET /api/release/toc', '/api#toc'],
    ['a status code', '429', '/limits'],
    ['a header', 'x-rate-limit-remaining', '/limits#headers'],
    ['a page title with a heading', 'limiting headers', '/limits#headers'],
    ['a question', 'how do I send a token', '/auth'],
    ['full-width capitals', 'ＴＯＫＥＮ', '/auth'],
    ['a word without its accent', 'cafe', '/auth'],
    ['a name that objects inherit', 'constructor', '/auth'],
  ])('finds %s', async (_, query, url) => {
    expect((await urls(query))[0]).toBe(url);
  });

  test.each(['428', 'zzzzzz', '', '  ', '?!', '__proto__'])('finds nothing for %j', async (query) => {
    expect(await urls(query)).toEqual([]);
  });
});

describe('Japanese and Korean', () => {
  const { urls } = searcherOf([
    page('/concerto', '一', 'この協奏曲は再発売されました。'),
    page('/partners', '二', '協力会社の一覧です。ISRCでアーティストを検索します。'),
    page('/playlist', '하나', '재생목록을 만듭니다. 곡이 많습니다.'),
    page('/country', '둘', '국가 코드는 두 글자입니다.'),
  ]);

  test.each([
    ...['協奏曲', '再発売', '曲', '協奏曲の再発売について'].map((query) => [query, '/concerto']),
    ...['isrc', 'ISRCとは', 'ｱｰﾃｨｽﾄ', 'アーティスト検索'].map((query) => [query, '/partners']),
    ...['', '이', '은', '에서', '으로', '들의', '까지', '만'].map((particle) => [`재생목록${particle}`, '/playlist']),
    ...['재생 목록', '곡', '곡을', '재생목록'.normalize('NFD')].map((query) => [query, '/playlist']),
    ...['국가', '국가를', '코드가'].map((query) => [query, '/country']),
  ])('%s finds only %s', async (query, url) => {
    expect(await urls(query)).toEqual([url]);
  });
});

describe("in the reader's words", () => {
  const operation = (anchor, context) => ({ anchor, kind: 'operation', title: 'A call', context });
  const { urls } = searcherOf([
    page('/paging', 'Page through results', 'Add to the offset.'),
    page('/limits', 'Rate limiting', 'Wait a little.'),
    page('/auth', 'Authorization', 'Send the header.'),
    page('/ja', 'レート制限', 'トークンを送信します。サーバーが応答します。'),
    page('/ko', '요청 한도', '앨범을 조회할 때 토큰을 보냅니다.'),
    ...['C', 'C++', 'C#'].map((name) => page(`/${name}`, `${name} client`, `Call the API from ${name}.`)),
    page(
      '/api',
      'API',
      '',
      operation('one', 'GET /artist/{id}'),
      operation('drop', 'DELETE /artist/{id}'),
      operation('top', 'GET /artist/top'),
      operation('albums', 'GET /artist/{id}/albums'),
      operation('cancel', 'POST /jobs/{name}:cancel'),
    ),
  ]);

  test.each([
    ...['pagination', 'next page', 'paginaton', 'pagina', 'ページネーション'].map((query) => [query, '/paging']),
    ...['api key', 'API keys', 'apikey', 'how do I log in'].map((query) => [query, '/auth']),
    ...['C', 'C++', 'C#'].map((name) => [name, `/${name}`]),
    ['c++ client', '/C++'],
    ...['엘범', '토근', '토근을', '앨볌'].map((query) => [query, '/ko']),
    ...['トーケン', 'トクーン', 'ドークン', 'とーくん', 'サバー'].map((query) => [query, '/ja']),
    ['/artist/1201/albums', '/api#albums'],
    ['artist/1201/albums/', '/api#albums'],
    ["curl 'https://api.example.com/v2/artist/1201/albums?limit=5'", '/api#albums'],
    ['/artist/{artistId}/albums', '/api#albums'],
    ['/artist/top', '/api#top'],
    ['GET /artist/7', '/api#one'],
    ['DELETE /artist/7', '/api#drop'],
    ['/jobs/42:cancel', '/api#cancel'],
  ])('%s gives %s first', async (query, url) => {
    expect((await urls(query))[0]).toBe(url);
  });

  test.each(['quota', 'ratelimit', 'throttling', 'レートリミット', '속도 제한', '속도제한이'])(
    '%s finds the subject in every language',
    async (query) => {
      expect((await urls(query, 3)).sort()).toEqual(['/ja', '/ko', '/limits']);
    },
  );

  test.each(['送言', '사과'])('%s is another word, and no slip', async (query) => {
    expect(await urls(query)).toEqual([]);
  });
});

test('any text is indexed, and finds its own page', async () => {
  const words = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ unit: 'binary' }), fc.lorem());
  const property = fc.asyncProperty(words, async (text) => {
    const { urls, search } = searcherOf([page('/a', text, `${text} anchorword`), page('/b', '', '')]);
    expect(await urls('anchorword')).toEqual(['/a']);
    const { sections, terms } = await search(text, 5);
    if (/[a-z\d]{2}/.test(text)) expect(sections.map((section) => section.url)).toEqual(['/a']);
    expect(highlight(text, terms).join('')).toBe(text);
  });
  await fc.assert(property, { seed: 6, numRuns: 300 });
});

test('an excerpt is the stretch with the most terms, each marked where it starts a word', () => {
  const text = `An accurate rate. ${'Filler words here. '.repeat(20)}The rate limit is start_after. ${'More. '.repeat(40)}`;
  const pieces = excerpt(text, ['rate', 'limit', 'start', 'after']);
  expect(pieces.filter((_, index) => index % 2)).toEqual(['rate', 'limit', 'start_after']);
  expect(pieces.join('')).toMatch(/^….{100,160}…$/);
  expect(highlight('accurate rate', ['rate'])).toEqual(['accurate ', 'rate', '']);
  expect(highlight('この協奏曲は', ['協奏', '奏曲'])).toEqual(['この', '協奏曲', 'は']);
});

test('a reader who holds the manifest of an older deployment gets the results of the new one', async () => {
  let files = indexOf([page('/old', 'Old', 'apples')]);
  const { urls } = searcherOver((name) => files.get(name));
  expect(await urls('')).toEqual([]);
  files = indexOf([page('/first', 'First', 'pears'), page('/new', 'New', 'apples')]);
  expect(await urls('apples')).toEqual(['/new']);
});

describe('at 1,000 pages', () => {
  const { pages, words } = generatedPages(1000);
  const files = indexOf(pages);
  const typo = `x${words[9000].slice(1)}`;

  test.each([
    ['one letter', 'e'],
    ['the commonest word', words[0]],
    ['a rare word', words[9000]],
    ['three words', `${words[40]} ${words[300]} ${words[2000]}`],
    ['a word and a typo', `${words[300]} ${typo}`],
  ])('a first query of %s fetches under 140 KB, which leaves 10 for the dialog', async (_, query) => {
    const searcher = searcherOver((name) => files.get(name));
    expect(await searcher.urls(query, 7)).toHaveLength(7);
    expect(searcher.fetchedBytes()).toBeLessThan(140_000);
  });

  test('every title finds its page', async () => {
    const { urls } = searcherOver((name) => files.get(name));
    for (const { url, title } of pages.filter((_, index) => index % 50 === 0)) {
      expect(await urls(title, 3), title).toContain(url);
    }
  });

  test('there are fewer files than pages, and an edit leaves nearly all texts alone', () => {
    expect(files.size).toBeLessThan(500);
    const edited = pages.with(500, { ...pages[500], title: 'Edited' });
    const texts = JSON.parse(indexOf(edited).get('index.json')).texts;
    expect(texts.filter(([, name]) => !files.has(name))).toHaveLength(1);
  });
});
