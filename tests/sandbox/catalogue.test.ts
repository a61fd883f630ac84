// The provider's validation rules, permissions and error catalogue, through `gatefold sandbox`.
import { beforeAll, describe, expect, test } from 'vitest';
import { repository, startServer } from '../support/site.ts';

const token = { Authorization: 'Bearer anything' };
const json = { ...token, 'Content-Type': 'application/json' };
let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer(['sandbox', repository, '--rate-limit', '0']);
});

async function call(path, init = { headers: token }, origin = server.origin) {
  const response = await fetch(origin + path, init);
  const text = await response.text();
  return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
}
const report = (body, headers = json) =>
  call('/report/picture/usage', {
    method: 'POST',
    headers,
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
const refused = (status, type, message = expect.any(String)) => ({ status, body: { errors: [{ type, message }] } });

describe('tokens', () => {
  test.each([{}, { Authorization: 'Bearer' }, { Authorization: 'Basic YTpi' }])('%j is refused', async (headers) => {
    for (const path of ['/api/artist/1', '/api/album', '/moodmedia/search']) {
      const { status, body } = await call(path, { headers });
      expect([status, body]).toEqual([401, { message: 'the operation requires an authentication token' }]);
    }
  });

  test('the status calls need none', async () => {
    expect(await call('/health', {})).toMatchObject({ status: 200, body: { status: 'available' } });
    expect(await call('/user/api/status', {})).toMatchObject({ status: 200 });
  });
});

describe('parameters', () => {
  const blank = 'value should not be blank';
  test.each([
    ['/api/genre?offset=-1', 'offset', 'value should be positive or zero'],
    ['/api/artist/1/albums?offset=-1', 'offset', 'value should be positive or zero'],
    ...['999999', '0', 'abc', '01', '1.0'].map((id) => [`/api/artist/${id}`, 'invalid_request', 'document not found']),
    ['/api/recording/1/charts/-1', 'invalid_request', 'document not found'],
    ...['album', 'lyrics', 'show', 'work', 'album?query=+', 'artist?query='].map((to) => [
      `/api/${to}`,
      'query',
      blank,
    ]),
    ['/api/artist-title', 'name', blank],
    ['/api/artist-title?name=a', 'title', blank],
    ['/api/release/toc', 'toc', blank],
    ['/api/recommendation?ms_artist_ids=1', 'ms_track_ids', 'a track id is required if an artist id is given'],
    ['/api/recommendation', 'ms_track_ids', 'ms_track_ids or ms_artist_ids is required.'],
    ['/moodmedia/search', 'artist', 'Artist is required if Title is not defined'],
    [
      '/moodmedia/recommendation',
      'ms_track_ids',
      'Example Music Track ID is required if Example Music Artist ID or MoodMedia Track ID is not defined',
    ],
    ['/moodmedia/playlist', 'playlist_url', 'Spotify playlist URL is required'],
  ])('%s is a 404 of type %s', async (path, type, message) => {
    expect(await call(path)).toMatchObject(refused(404, type, message));
  });

  test.each([
    '/api/role?limit=-1',
    '/api/picture/log?limit=-1',
    '/api/artist?page=0',
    '/api/artist/1/pictures?format=4:3',
    '/api/popularity/artist?month=2024-13',
    '/api/popularity/artist?year=0',
    '/api/popularity/recording?country_code=gb',
    '/api/release/toc?toc=2+3',
    '/api/recommendation?ms_track_ids=1,x',
    ...'audio_bpm=4 year_range=101 results_nb=9 min_accuracy=101 order_by=date'
      .split(' ')
      .map((pair) => `/api/recommendation?ms_track_ids=1&${pair}`),
    '/moodmedia/search?title=a&results_nb=11',
    '/moodmedia/playlist?playlist_url=a&catalog=db4',
  ])('%s is a 404 that names its last parameter', async (path) => {
    expect(await call(path)).toMatchObject(refused(404, /(\w+)=[^&]*$/.exec(path)[1]));
  });

  test.each([
    '/api/artist',
    '/api/artist/7',
    '/api/artist/1/pictures?format=1:1,16:9',
    '/api/recording/0/charts/0',
    '/api/release/toc?toc=1+1+18225+150',
    '/api/release/toc?toc=1%2B1%2B18225%2B150',
    '/api/recommendation?ms_track_ids=1,2&ms_artist_ids=3&results_nb=10',
    '/api/album?query=1999',
    '/moodmedia/search?title=a',
    '/moodmedia/recommendation?mm_track_ids=4',
  ])('%s is accepted', async (path) => {
    const { status, headers } = await call(path);
    expect([status, headers.get('X-Sandbox-Fault')]).toEqual([200, null]);
  });

  test('paging values are echoed', async () => {
    expect((await call('/api/genre?offset=40&limit=0')).body).toMatchObject({ offset: 40, limit: 0 });
    expect((await call('/api/recording/1/charts')).body).toMatchObject({ offset: 0, limit: 500 });
    expect((await call('/api/artist?page=3')).body).toMatchObject({ page: 3 });
  });
});

describe('the picture usage report', () => {
  const asset = { id_picture: 1, count: 2 };
  const batch = (size) => ({ id_transaction: 1, assets: Array(size).fill(asset) });

  test('takes 1 to 1000 assets, and answers with no body', async () => {
    for (const size of [1, 1000]) expect(await report(batch(size))).toMatchObject({ status: 200, body: '' });
    for (const size of [0, 1001]) expect(await report(batch(size))).toMatchObject(refused(422, 'assets'));
  });

  test('refuses a body that is not JSON', async () => {
    for (const text of ['{"assets": ', '']) {
      expect(await report(text)).toMatchObject(refused(400, 'Syntax error', 'invalid json data in the payload'));
    }
    const plain = { ...token, 'Content-Type': 'text/plain' };
    expect(await report(batch(1), plain)).toMatchObject(refused(415, 'API Error', 'Unsupported format'));
  });

  test('names the faulty field', async () => {
    const missing = 'the field is missing';
    expect(await report({ id_transaction: 1, assets: [asset, { count: 1 }] })).toMatchObject(
      refused(422, 'id_picture', missing),
    );
    expect(await report({ assets: [asset] })).toMatchObject(refused(422, 'id_transaction', missing));
    expect(await report({ ...batch(1), id_transaction: 0 })).toMatchObject(refused(422, 'id_transaction'));
    expect(await report({ ...batch(1), assets: [{ ...asset, count: '2' }] })).toMatchObject(refused(422, 'count'));
  });
});

describe('the rate limit', () => {
  const figures = ({ headers }) =>
    ['Limit', 'Remaining', 'Retry-After'].map((name) => Number(headers.get(`X-Rate-Limit-${name}`)));

  test('is 200 calls, and spares the operations that document no 429', async () => {
    const { origin } = await startServer(['sandbox', repository]);
    const get = (path) => call(path, { headers: token }, origin);
    for (let count = 1; count <= 200; count++) {
      expect((await get('/api/role')).status).toBe(200);
      if (count === 15) expect(figures(await get('/user/api/status'))).toEqual([200, 185, 0]);
    }
    const over = await get('/api/artist/1');
    expect(over).toMatchObject(refused(429, 'API Error', 'Too many requests'));
    expect(figures(over)).toEqual([200, 0, expect.toSatisfy((seconds) => seconds > 0 && seconds <= 86400)]);
    for (const path of ['/health', '/moodmedia/search?title=a']) expect((await get(path)).status).toBe(200);
  });

  test('can be adjusted', async () => {
    const { origin } = await startServer(['sandbox', repository, '--rate-limit', '1']);
    const get = () => call('/api/role', { headers: token }, origin);
    expect([(await get()).status, (await get()).status]).toEqual([200, 429]);
  });
});

describe('a caller who prefers a response', () => {
  const prefer = (Prefer) => call('/api/album/1', { headers: { Prefer } });

  test('gets it, whatever the request', async () => {
    expect((await prefer('code=429')).status).toBe(429);
    expect((await prefer('return=minimal; code="500"')).status).toBe(500);
    expect((await prefer('code=200')).status).toBe(200);
  });

  test('is told the choices if it is not documented, and other preferences change nothing', async () => {
    for (const header of ['code=418', 'code=404, example=absent']) {
      expect(await prefer(header)).toMatchObject({
        status: 400,
        body: { message: expect.stringContaining('"code=429"') },
      });
    }
    expect((await prefer('return=minimal')).status).toBe(401);
  });
});
