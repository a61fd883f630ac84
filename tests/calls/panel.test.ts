import { expect, test } from 'vitest';
import { accessibilityFaults, eventually, openPage } from '../support/browser.ts';
import { buildSite, startServer } from '../support/site.ts';
import { partsOf, startEcho } from './echo.ts';
import { calls, cors, field, openPanel, send } from './panel.ts';

const secret = 's3cr3t-value';
const other = await startEcho((_request, response) => response.writeHead(200, cors).end('other'));
const closed = await startEcho();
const tracker = await startEcho((_request, response) => response.writeHead(204, cors).end());
const api = await startEcho(({ method, url }, response) => {
  if (method === 'OPTIONS') return response.writeHead(204, cors).end();
  if (url.includes('moved')) return response.writeHead(307, { ...cors, location: `${other.origin}/taken` }).end();
  const headers = { 'content-type': 'application/json', 'x-left': '185', 'access-control-expose-headers': 'x-left' };
  response.writeHead(200, { ...cors, ...headers }).end('{"id":9007199254740993,"title":"<img src=x>"}');
});

const string = { type: 'string' };
const responses = {
  200: { description: 'Found', content: { 'application/json': { schema: { $ref: '#/components/schemas/Album' } } } },
  401: { description: 'No token' },
};
const spec = {
  openapi: '3.1.0',
  info: { title: 'Catalogue', version: '1' },
  servers: [
    { url: `${api.origin}/{edition}`, variables: { edition: { default: 'v1', enum: ['v1', 'v2'] } } },
    { url: other.origin },
    { url: closed.origin },
  ],
  security: [{ token: [] }, { headerKey: [] }, { queryKey: [] }],
  paths: {
    '/albums/{id}': {
      put: {
        operationId: 'putAlbum',
        summary: 'Replace an album',
        parameters: [
          { name: 'id', in: 'path', required: true, schema: string, example: 'blue' },
          { name: 'genre', in: 'query', schema: { type: 'array', items: string } },
          { name: 'format', in: 'query', explode: false, schema: { type: 'array', items: { enum: ['lp', 'cd'] } } },
          { name: 'filter', in: 'query', style: 'deepObject', schema: { type: 'object' } },
        ],
        requestBody: { content: { 'application/json': { schema: { $ref: '#/components/schemas/Album' } } } },
        responses,
      },
    },
    '/covers': {
      post: {
        summary: 'Add a cover',
        requestBody: {
          content: {
            'multipart/form-data': {
              schema: { properties: { image: { ...string, format: 'binary' }, caption: string } },
            },
          },
        },
        responses,
      },
    },
  },
  components: {
    schemas: { Album: { type: 'object', properties: { title: { ...string, example: 'Blue Night' } } } },
    securitySchemes: {
      token: { type: 'http', scheme: 'bearer' },
      headerKey: { type: 'apiKey', in: 'header', name: 'X-Key' },
      queryKey: { type: 'apiKey', in: 'query', name: 'key' },
    },
  },
};

const files = {
  'specs/main.json': JSON.stringify(spec),
  'specs/embedded.json': JSON.stringify({ ...spec, servers: [{ url: 'https://api.music.example' }] }),
  'content/index.md': '# Guide\n\n::operation{spec=embedded id=putAlbum}\n',
};
const specs = {
  main: { file: 'specs/main.json', route: '/api', layout: 'single' },
  embedded: { file: 'specs/embedded.json' },
};
const analytics = { url: `${tracker.origin}/matomo.php`, siteId: 4 };
const built = await buildSite(files, { specs, baseUrl: '/catalog/', locales: ['en', 'ja'], analytics });
expect(built.code, built.output).toBe(0);
const site = `${(await startServer(['serve', built.root])).origin}/catalog`;

async function start(route = '/api/', options = {}) {
  const page = await openPage(site + route, options);
  return { page, panel: await openPanel(page) };
}

const sample = (panel) => panel.locator('.request-card pre:visible').textContent();

test('nothing of the panel is fetched until it is asked for, and the sandbox not until it is called', async () => {
  const page = await openPage(`${site}/`);
  const fetched = () => page.evaluate(() => performance.getEntriesByType('resource').map((entry) => entry.name));
  const scripts = async () => {
    const urls = (await fetched()).filter((url) => url.endsWith('.js'));
    return (await Promise.all(urls.map(async (url) => (await fetch(url)).text()))).join();
  };
  expect(await scripts()).not.toContain('try-panel');
  expect((await fetched()).join()).not.toContain('/calls/');
  const panel = await openPanel(page);
  expect(await scripts()).toContain('try-panel');
  expect(await scripts()).not.toContain('x-echo');
  await send(panel);
  expect(await scripts()).toContain('x-echo');
});

test('sends what was typed, which the samples follow, and shows the answer as text', async () => {
  const { panel } = await start();
  await field(panel, 'edition').selectOption('v2');
  await field(panel, 'Token').fill(`Bearer ${secret} `);
  await field(panel, 'id').fill('a/b');
  await field(panel, 'genre 1').fill('R&B');
  await panel.getByRole('button', { name: 'Add a value' }).click();
  await panel.page().keyboard.type('soul');
  await field(panel, 'cd').check();
  await field(panel, 'lp').check();
  await field(panel, 'filter').fill('{"price": 1.10}');
  await panel.getByRole('textbox', { name: 'Body' }).fill('{"title": "Don\'t"}');
  const url = '/v2/albums/a%2Fb?genre=R%26B&genre=soul&format=cd,lp&filter%5Bprice%5D=1.10';
  expect(await sample(panel)).toContain(api.origin + url);
  expect(await sample(panel)).toContain(`{"title": "Don'\\''t"}`);

  const shown = await send(panel);
  expect(calls(api).at(-1)).toMatchObject({
    method: 'PUT',
    url,
    text: '{"title": "Don\'t"}',
    headers: { authorization: `Bearer ${secret}` },
  });
  expect(shown).toMatch(/200 OK\s+\d+ ms/);
  expect(shown).toContain('"id": 9007199254740993,\n  "title": "<img src=x>"');
  expect(shown).not.toContain('Example data');
  await panel.getByRole('tab', { name: /^Headers/ }).click();
  expect(await panel.locator('.try-outcome').innerText()).toContain('x-left: 185');
});

test('a token lasts for the tab, and is in no URL, markup, sample or page view', async () => {
  const { page, panel } = await start('/api/', { permissions: ['clipboard-read', 'clipboard-write'] });
  await field(panel, 'Token').fill(secret);
  await send(panel);
  await panel.locator('.request-card [data-copy]:visible').click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toContain('Bearer $API_TOKEN');
  expect(
    [page.url(), await page.content(), await page.context().storageState()].map((one) => JSON.stringify(one)).join(),
  ).not.toContain(secret);
  expect(calls(api).at(-1).headers.referer).toBeUndefined();

  await page.reload();
  expect(await field(await openPanel(page, 1), 'Token').inputValue()).toBe(secret);
  const tab = await page.context().newPage();
  await tab.goto(`${site}/api/`);
  expect(await field(await openPanel(tab), 'Token').inputValue()).toBe('');
  await eventually(() => tracker.received.length).toBeGreaterThan(0);
  expect(JSON.stringify(tracker.received)).not.toContain(secret);
});

test('a token does not follow a change of server', async () => {
  const { panel } = await start();
  await field(panel, 'Token').fill(secret);
  await field(panel, 'Server').selectOption('1');
  expect(await field(panel, 'Token').inputValue()).toBe('');
  await send(panel);
  await field(panel, 'Server').selectOption('other');
  await field(panel, 'Server URL').fill(`${other.origin}/typed/`);
  await send(panel);
  await eventually(() => calls(other).map((call) => call.url)).toEqual(['/albums/blue', '/typed/albums/blue']);
  expect(JSON.stringify(other.received)).not.toContain(secret);
  await field(panel, 'Server').selectOption('0');
  expect(await field(panel, 'Token').inputValue()).toBe(secret);
});

test('a redirect is explained, and not followed with a key', async () => {
  const { panel } = await start();
  await field(panel, 'Scheme').selectOption('headerKey');
  await field(panel, 'X-Key').fill(secret);
  await field(panel, 'id').fill('moved');
  expect(await send(panel)).toContain('answered with a redirect');
  expect(calls(api).at(-1).headers['x-key']).toBe(secret);
  expect(other.received.map((request) => request.url)).not.toContain('/taken');
});

test('a key goes into the query only with consent, and is never shown there', async () => {
  const { page, panel } = await start();
  await field(panel, 'Scheme').selectOption('queryKey');
  await field(panel, 'key').fill(secret);
  await send(panel);
  expect(calls(api).at(-1).url).toBe('/v1/albums/blue');
  await panel.getByLabel('Send this key in the URL').check();
  await send(panel);
  await eventually(() => calls(api).at(-1).url).toBe(`/v1/albums/blue?key=${secret}`);
  expect(await page.content()).not.toContain(secret);
});

test('a server with no CORS headers is explained, and a faulty path is not sent', async () => {
  const { panel } = await start('/api/', { allow: [/CORS|ERR_FAILED/] });
  await field(panel, 'Server').selectOption('2');
  expect(await send(panel)).toContain(`does not allow calls from ${new URL(site).origin} (CORS)`);
  const before = closed.received.length;
  await field(panel, 'id').fill('');
  expect(await send(panel)).toMatch(/not sent.*id is required/s);
  await field(panel, 'id').fill('..');
  expect(await send(panel)).toMatch(/not sent.*Give id a value/s);
  expect(closed.received).toHaveLength(before);
});

test('uploads a chosen file', async () => {
  const panel = await openPanel(await openPage(`${site}/api/`), 1);
  await field(panel, 'image').setInputFiles({ name: 'front.png', mimeType: 'image/png', buffer: Buffer.from('PNG') });
  await field(panel, 'caption').fill('表');
  expect(await sample(panel)).toContain("-F 'image=@front.png'");
  await send(panel);
  expect(partsOf(calls(api).at(-1))).toEqual([
    { name: 'image', file: 'front.png', type: 'image/png', text: 'PNG' },
    { name: 'caption', text: '表' },
  ]);
});

test('in a guide, the sandbox answers for a spec with no route and no real host, as example data', async () => {
  const { panel } = await start('/');
  expect(await send(panel)).toMatch(/200 OK.*Example data.*Blue Night/s);
  await field(panel, 'Token').fill('');
  await send(panel);
  await eventually(() => panel.locator('.try-status').innerText()).toMatch(/401 Unauthorized.*Example data/s);
});

test('works by keyboard, keeps what was typed when closed, and speaks the locale', async () => {
  const page = await openPage(`${site}/ja/api/`);
  const button = page.getByRole('button', { name: '試す' }).first();
  await button.press('Enter');
  const panel = page.getByRole('dialog', { name: 'Replace an album' });
  await field(panel, 'id').fill('kept');
  await page.keyboard.press('Control+Enter');
  await eventually(() => calls(api).at(-1)?.url).toBe('/v1/albums/kept');
  await page.keyboard.press('Escape');
  await page.locator('.try-panel').waitFor({ state: 'detached' });
  expect(await button.evaluate((element) => element === document.activeElement)).toBe(true);
  await page.keyboard.press('Enter');
  expect(await field(panel, 'id').inputValue()).toBe('kept');
  expect(await panel.locator('[type=submit]').innerText()).toBe('送信');
});

test('the chosen language holds on other pages and in the panel', async () => {
  const page = await openPage(`${site}/api/`);
  await page.getByRole('tab', { name: 'Python' }).first().click();
  await page.goto(`${site}/`);
  expect(await page.locator('.request-card pre:visible').textContent()).toContain('import requests');
  expect(await sample(await openPanel(page))).toContain('import requests');
});

test('runs with a policy that forbids eval and inline styles', async () => {
  const page = await openPage(`${site}/`);
  await page.evaluate(() => {
    const content = "script-src 'self'; style-src 'self'";
    document.head.append(
      Object.assign(document.createElement('meta'), { httpEquiv: 'Content-Security-Policy', content }),
    );
  });
  expect(await send(await openPanel(page))).toContain('Blue Night');
  expect(await page.locator('.try-panel [style]').count()).toBe(0);
});

test.each([
  ['light', 1440],
  ['dark', 360],
])('is accessible and fits the screen, in %s mode at %i px', async (colorScheme, width) => {
  const { page, panel } = await start('/', { colorScheme, viewport: { width, height: 800 } });
  await field(panel, 'filter').fill('{');
  await send(panel);
  expect(await accessibilityFaults(page)).toEqual([]);
  const overflows = await panel
    .locator('form, form > *, .try-columns > *')
    .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
  expect(overflows).toBe(0);
  expect((await panel.locator('.try-status').boundingBox()).y).toBeLessThan(800);
});
