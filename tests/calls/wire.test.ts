// Try it against servers that fail, and a reader who reloads, edits and changes their mind.
import { describe, expect, test } from 'vitest';
import { accessibilityFaults, eventually, hydrated, openPage } from '../support/browser.ts';
import { buildSite, startServer } from '../support/site.ts';
import { startEcho } from './echo.ts';
import { button, calls, cors, field, openPanel, outcome, send } from './panel.ts';

const json = { ...cors, 'content-type': 'application/json', connection: 'close' };
const held = [];
const start100 = (response) => response.writeHead(200, { ...json, 'content-length': 100 });
const behaviours = {
  closes: (response) => start100(response).write('', () => response.socket.end()),
  half: (response) => start100(response).write('{"title":', () => held.push(response)),
  hangs: (response) => start100(response).flushHeaders(),
  stream: (response) =>
    response.writeHead(200, { ...cors, 'content-type': 'text/event-stream' }).write('data: first\n\n'),
  silent: (response) => held.push(response),
  reset: (response) => response.socket.resetAndDestroy(),
  gateway: (response) => response.writeHead(502, { connection: 'close' }).end('Bad Gateway'),
  empty: (response) => response.writeHead(204, json).end(),
  legacy: (response) =>
    response
      .writeHead(200, { ...json, 'content-type': 'text/plain; charset=Shift_JIS' })
      .end(Buffer.from('8bc8', 'hex')),
};
function answer({ method, url }, response) {
  if (method === 'OPTIONS') return response.writeHead(204, json).end();
  const behave = behaviours[url.split('/').at(-1)];
  return behave ? behave(response) : response.writeHead(200, json).end('{"ok":true}');
}
const api = await startEcho(answer);
const second = await startEcho(answer);
const dead = await startEcho((_request, response) => response.socket.resetAndDestroy());

const content = (examples) => ({ 'application/json': { examples } });
const responses = {
  200: { description: 'Done', content: content({ one: { value: { ok: true } } }) },
  404: {
    description: 'Absent',
    content: content({
      never: { summary: 'It never existed', value: { error: 'never' } },
      '削除 済み': { summary: 'It was deleted', value: { error: 'deleted' } },
    }),
  },
  429: { description: 'Too **many** calls', content: content({ one: { value: { error: 'slow down' } } }) },
};
const id = { name: 'id', in: 'path', required: true, schema: { type: 'string' }, example: 'blue' };
const upload = { 'multipart/form-data': { schema: { properties: { image: { type: 'string', format: 'binary' } } } } };
const specWith = (parameters) => ({
  openapi: '3.1.0',
  info: { title: 'Catalogue', version: '1' },
  servers: [{ url: api.origin }, { url: `${second.origin}/{tenant}`, variables: { tenant: { default: 'demo' } } }],
  security: [{ token: [] }],
  'x-rate-limit': { limit: 3, window: 3600, headers: { remaining: 'X-Left', retryAfter: 'X-Wait' } },
  paths: {
    '/albums/{id}': {
      post: {
        summary: 'Change an album',
        parameters,
        requestBody: { content: content({ short: { value: { title: 'A' } }, long: { value: { title: 'Abc' } } }) },
        responses,
      },
    },
    '/tracks/{id}': { get: { summary: 'Get a track', parameters: [id], responses } },
    '/covers': { put: { summary: 'Set a cover', requestBody: { content: upload }, responses } },
  },
  components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
});
const built = await buildSite(
  { 'specs/main.json': JSON.stringify(specWith([id])), 'content/index.md': '# Guide\n\n[Reference](/api)\n' },
  { specs: { main: { file: 'specs/main.json', route: '/api', layout: 'single' } } },
);
expect(built.code, built.output).toBe(0);
const site = (await startServer(['serve', built.root])).origin;

const [post, get, put] = [0, 1, 2];
const allow = [/CORS|Failed to load resource|Content Security Policy/];
const body = (panel) => panel.getByRole('textbox', { name: 'Body' });
const statusClass = (panel) => panel.locator('.try-status b').getAttribute('data-class');
const sent = (name) => calls(api).filter(({ url }) => url.endsWith(`/${name}`)).length;

async function start(operation, value = '', options = {}) {
  const page = await openPage(`${site}/api`, { allow, ...options });
  const panel = await openPanel(page, operation);
  if (value) await field(panel, 'id').fill(value);
  return { page, panel };
}

async function reload(page, operation) {
  await page.reload();
  await hydrated(page);
  return openPanel(page, operation);
}

describe('a response that breaks off is never shown as a success', () => {
  test('when the server closes, before the body or in it', async () => {
    const { page, panel } = await start(get, 'closes');
    const shown = await send(panel);
    expect(shown).toMatch(/200 OK · incomplete.*broke off after 0 B. The server announced 100 B/s);
    expect(shown).not.toContain('has no body');
    expect(await statusClass(panel)).toBe('unfinished');

    await field(panel, 'id').fill('half');
    await button(panel, 'Send').click();
    await eventually(() => outcome(panel)).toMatch(/9 B so far.*\{"title":|after 9 B.*\{"title":/s);
    held.pop().socket.end();
    await eventually(() => outcome(panel)).toMatch(/incomplete.*broke off after 9 B.*\{"title":/s);
    expect(await accessibilityFaults(page)).toEqual([]);

    await field(panel, 'id').fill('empty');
    expect(await send(panel)).toMatch(/204 No Content.*has no body/s);
    await field(panel, 'id').fill('legacy');
    expect(await send(panel)).toContain('曲');
  });

  test('when the server hangs, and the wait shows its time', async () => {
    const { page, panel } = await start(get, 'hangs');
    await page.clock.install();
    await button(panel, 'Send').click();
    await eventually(() => statusClass(panel)).toBe('open');
    await page.clock.fastForward(70_000);
    await eventually(() => outcome(panel)).toMatch(
      /Nothing has arrived for \d{2,} s. The response may have broken off/,
    );
    expect(Number.parseInt(await panel.getByRole('timer').innerText(), 10)).toBeGreaterThanOrEqual(70);
    await button(panel, 'Cancel').click();
    await eventually(() => outcome(panel)).toMatch(/incomplete.*broke off after 0 B, when it was cancelled/s);
    expect(await button(panel, 'Send').evaluate((element) => element === document.activeElement)).toBe(true);
  });

  test('a stream shows as it arrives, and stays when it is cancelled', async () => {
    const { panel } = await start(get, 'stream');
    await button(panel, 'Send').click();
    await eventually(() => outcome(panel)).toContain('data: first');
    await button(panel, 'Cancel').click();
    await eventually(() => outcome(panel)).toMatch(/cancelled.*data: first/s);
  });
});

describe('a request with no response', () => {
  const mayHave = 'The server may have received this POST request';

  test('may have reached the server, if it was reset or answered with no CORS header', async () => {
    const { panel } = await start(post);
    for (const name of ['reset', 'gateway']) {
      await field(panel, 'id').fill(name);
      const shown = await send(panel);
      expect(sent(name)).toBeGreaterThan(0);
      expect(shown).toContain(mayHave);
      expect(shown).not.toContain('not sent');
    }
  });

  test('may have reached it if it was cancelled, or the page was reloaded, until one is answered', async () => {
    const { page, panel } = await start(post, 'silent');
    const before = sent('silent');
    await button(panel, 'Send').click();
    await eventually(() => sent('silent')).toBe(before + 1);
    expect(await panel.getByRole('timer').innerText()).toMatch(/^\d+ s$/);
    await button(panel, 'Cancel').click();
    await eventually(() => outcome(panel)).toMatch(new RegExp(`${mayHave}.*cancelled`, 's'));

    await button(panel, 'Send').click();
    await eventually(() => sent('silent')).toBe(before + 2);
    expect(await outcome(await reload(page, post))).toContain(mayHave);
    await field(panel, 'id').fill('blue');
    await send(panel);
    expect(await outcome(await reload(page, post))).toContain('Send the request to see');
  });

  test('goes on while the panel is closed', async () => {
    const { page, panel } = await start(post, 'silent');
    const before = held.length;
    await button(panel, 'Send').click();
    await eventually(() => held.length).toBe(before + 1);
    await page.keyboard.press('Escape');
    await page.locator('.try-panel').waitFor({ state: 'detached' });
    held.pop().writeHead(201, json).end('{}');
    await openPanel(page, post);
    await eventually(() => outcome(panel)).toContain('201 Created');
  });

  test("was not sent, if the site's own policy forbids it", async () => {
    const { page, panel } = await start(post, 'forbidden');
    await page.evaluate(() => {
      const policy = { httpEquiv: 'Content-Security-Policy', content: "connect-src 'self'" };
      document.head.append(Object.assign(document.createElement('meta'), policy));
    });
    expect(await send(panel)).toMatch(/not sent.*Content Security Policy/s);
    expect(sent('forbidden')).toBe(0);
  });
});

test('a double click or a held key sends once, even when the answer comes in between', async () => {
  const { page, panel } = await start(post, 'once');
  const done = async (count) => {
    await eventually(() => sent('once')).toBeGreaterThanOrEqual(count);
    await panel.locator('[type=submit][aria-disabled=false]').waitFor();
  };
  await button(panel, 'Send').click();
  await done(1);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await field(panel, 'id').focus();
  await page.keyboard.down('Enter');
  await done(2);
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await done(2);
  await field(panel, 'id').fill('last');
  await send(panel);
  expect([sent('once'), sent('last')]).toEqual([2, 1]);
});

describe('nothing typed is lost unasked', () => {
  test('an edited body survives a change of example and a reload, until it is reset', async () => {
    const { page, panel } = await start(post, 'mine');
    await body(panel).fill('{"title": "Mine"}');
    await field(panel, 'Example').selectOption({ label: 'long' });
    expect(await body(panel).inputValue()).toContain('Abc');
    await reload(page, post);
    expect(await field(panel, 'id').inputValue()).toBe('mine');
    await field(panel, 'Example').selectOption({ label: 'short (edited)' });
    expect(await body(panel).inputValue()).toBe('{"title": "Mine"}');
    await button(panel, 'Reset').last().click();
    expect(JSON.parse(await body(panel).inputValue())).toEqual({ title: 'A' });
    await button(panel, 'Reset').click();
    expect(await field(panel, 'id').inputValue()).toBe('blue');
  });

  test('a value stays with its parameter when a deployment adds another before it', async () => {
    const { page, panel } = await start(post, 'mine');
    await page.route('**/calls/*', async (route) => {
      const data = await (await route.fetch()).json();
      data.call.parameters.unshift({ name: 'page', in: 'query', required: false, type: 'integer', input: 'text' });
      await route.fulfill({ json: data });
    });
    await reload(page, post);
    expect([await field(panel, 'id').inputValue(), await field(panel, 'page').inputValue()]).toEqual(['mine', '']);
  });

  test('a file that a reload dropped is asked for by name, and its name is not sent in its place', async () => {
    const { page, panel } = await start(put);
    await field(panel, 'image').setInputFiles({ name: 'front.png', mimeType: 'image/png', buffer: Buffer.from('PNG') });
    await reload(page, put);
    await panel.getByText('Choose front.png again').waitFor();
    await send(panel);
    expect(calls(api).at(-1).text).not.toContain('front.png');
  });

  test("a server's variables survive a look at another server", async () => {
    const { panel } = await start(get);
    await field(panel, 'Server').selectOption('1');
    await field(panel, 'tenant').fill('acme');
    await field(panel, 'Server').selectOption('sandbox');
    await field(panel, 'Server').selectOption('1');
    expect(await field(panel, 'tenant').inputValue()).toBe('acme');
  });

  test('a token follows the correction of a port, goes to another server only when lent, and can be forgotten', async () => {
    const { page, panel } = await start(get);
    await field(panel, 'Server').selectOption('other');
    await field(panel, 'Server URL').fill(dead.origin);
    await field(panel, 'Token').fill('t0ken');
    await send(panel);
    await field(panel, 'Server URL').clear();
    await field(panel, 'Server URL').pressSequentially(api.origin);
    expect(await field(panel, 'Token').inputValue()).toBe('t0ken');
    await send(panel);
    expect(calls(api).at(-1).headers.authorization).toBe('Bearer t0ken');

    // That address has answered, so another port is another server.
    await field(panel, 'Server URL').fill(second.origin);
    await send(panel);
    expect(calls(second).at(-1).headers.authorization).toBeUndefined();
    await panel.getByText(`You have a credential for ${api.origin}.`).waitFor();
    await button(panel, 'Use it here too').click();
    await send(panel);
    expect(calls(second).at(-1).headers.authorization).toBe('Bearer t0ken');

    await button(panel, 'Forget all credentials').click();
    expect(await field(panel, 'Token').inputValue()).toBe('');
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('t0ken');
  });

  test('a token never follows an edit to another host name', async () => {
    const { panel } = await start(get);
    await field(panel, 'Server').selectOption('other');
    await field(panel, 'Server URL').fill('https://api.one.example');
    await field(panel, 'Token').fill('t0ken');
    for (const url of ['https://api.two.example', 'http://api.one.example']) {
      await field(panel, 'Server URL').fill(url);
      expect(await field(panel, 'Token').inputValue()).toBe('');
    }
    await field(panel, 'Server URL').fill('https://api.one.example/v2');
    expect(await field(panel, 'Token').inputValue()).toBe('t0ken');
  });

  test('the server and token that the first release stored still open', async () => {
    const page = await openPage(`${site}/api`);
    const stored = {
      [`gatefold.server ${api.origin} ${second.origin}/{tenant}`]: '{"choice":1,"variables":["acme"],"other":""}',
      [`gatefold.secret ["${second.origin}/acme","header","Authorization","Bearer ","first"]`]: 'kept',
    };
    await page.evaluate((items) => void Object.assign(sessionStorage, items), stored);
    await send(await openPanel(page, get));
    expect(calls(second).at(-1)).toMatchObject({ url: '/acme/tracks/blue', headers: { authorization: 'Bearer kept' } });
  });
});

describe('the sandbox', () => {
  async function sendForHeaders(panel) {
    await send(panel);
    await panel.getByRole('tab', { name: /^Headers/ }).click();
    return outcome(panel);
  }

  test('keeps one count of calls over operations and reloads', async () => {
    const { page, panel } = await start(post);
    await field(panel, 'Server').selectOption('sandbox');
    expect(await sendForHeaders(panel)).toContain('x-left: 2');
    await page.keyboard.press('Escape');
    expect(await sendForHeaders(await openPanel(page, get))).toContain('x-left: 1');
    expect(await sendForHeaders(await reload(page, post))).toContain('x-left: 0');
    expect(await send(panel)).toContain('429');
  });

  test('gives any documented response at once, and a real server is never asked for one', async () => {
    const { panel } = await start(get);
    await field(panel, 'Server').selectOption('sandbox');
    expect(await field(panel, 'Answer with').locator('option').allTextContents()).toEqual([
      'The response that fits the request',
      '200 · Done',
      '404 · It never existed',
      '404 · It was deleted',
      '429 · Too many calls',
    ]);
    await field(panel, 'Answer with').selectOption({ label: '404 · It was deleted' });
    expect(await send(panel)).toMatch(/404 Not Found.*Example data.*"deleted"/s);
    await field(panel, 'Answer with').selectOption({ label: '429 · Too many calls' });
    expect(await sendForHeaders(panel)).toMatch(/429 Too Many.*x-left: 0\s+x-wait: 3600/s);
    await field(panel, 'Answer with').selectOption({ index: 0 });
    expect(await sendForHeaders(panel)).toMatch(/200 OK.*x-left: 2/s);

    await field(panel, 'Answer with').selectOption({ index: 4 });
    await field(panel, 'Server').selectOption('0');
    expect(await send(panel)).toContain('200 OK');
    expect(calls(api).at(-1).headers.prefer).toBeUndefined();
  });
});

test('a response is marked as old while the request differs, and its tab stays chosen', async () => {
  const { page, panel } = await start(post);
  const changed = 'The request has changed';
  expect(await send(panel)).not.toContain(changed);
  await panel.getByRole('tab', { name: /^Headers/ }).click();
  for (const [control, before] of [
    [field(panel, 'id'), 'blue'],
    [field(panel, 'Token'), ''],
    [body(panel), await body(panel).inputValue()],
  ]) {
    await control.fill('red');
    expect(await outcome(panel)).toContain(changed);
    await control.fill(before);
    expect(await outcome(panel)).not.toContain(changed);
  }
  await field(panel, 'Server').selectOption('sandbox');
  expect(await outcome(panel)).toContain(changed);
  expect(await accessibilityFaults(page)).toEqual([]);
  const shown = await send(panel);
  expect(shown).toContain('content-type: application/json');
  expect(shown).not.toContain(changed);
});

test('Back closes the panel and leaves the page where it is, and a second Back leaves the page', async () => {
  const page = await openPage(`${site}/`);
  await page.locator('main').getByRole('link', { name: 'Reference' }).click();
  const panel = await openPanel(page, put);
  await eventually(() => page.evaluate(() => history.state.dialog)).toBe(true);
  const place = () => page.evaluate(() => [location.href, scrollY]);
  const before = await place();
  await page.goBack();
  await panel.waitFor({ state: 'detached' });
  expect(await place()).toEqual(before);
  await page.goBack();
  await page.getByRole('heading', { name: 'Guide' }).waitFor();
});

test("when an operation's data cannot be fetched, Retry opens the panel without a reload", async () => {
  const page = await openPage(`${site}/api`, { allow });
  await page.route('**/calls/*', (route) => route.abort(), { times: 1 });
  await page.locator('[data-feature=try-it]').first().click();
  await button(page, 'Retry').click();
  await page.getByRole('dialog', { name: 'Change an album' }).waitFor();
});
