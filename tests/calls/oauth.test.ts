// Try it gets a token from a provider on loopback, which checks what a real one does.
import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { accessibilityFaults, eventually, openPage } from '../support/browser.ts';
import { buildSite, startServer } from '../support/site.ts';
import { startEcho } from './echo.ts';
import { button, calls, cors, field, openPanel, send } from './panel.ts';

const clientSecret = 'p@ss word';
const codes = new Map();

function authorize(query, response) {
  const code = `code-${codes.size}`;
  codes.set(code, query);
  const back = (answer) => {
    const all = { state: query.get('state'), iss: `${provider.origin}/realm`, ...answer };
    return `${query.get('redirect_uri')}?${new URLSearchParams(all)}`.replaceAll('&', '&amp;');
  };
  const links = {
    Allow: back({ code }),
    Deny: back({ error: 'access_denied', error_description: '<b>No</b>' }),
    Stale: back({ code: 'stale', state: 'another' }),
    Foreign: back({ code, iss: 'https://other.example' }),
  };
  // As large providers do, it cuts its window off from the one that opened it.
  response.writeHead(200, { 'content-type': 'text/html', 'cross-origin-opener-policy': 'same-origin' });
  response.end(
    Object.entries(links)
      .map(([name, href]) => `<a href="${href}">${name}</a> `)
      .join(''),
  );
}

function issue({ headers, text }) {
  const form = new URLSearchParams(text);
  const token = { token_type: 'Bearer', expires_in: 600 };
  if (form.get('grant_type') === 'client_credentials') {
    const basic = atob(headers.authorization?.slice(6) ?? '').split(':')[1];
    const secret = form.get('client_secret') ?? new URLSearchParams(`=${basic}`).get('');
    return secret === clientSecret
      ? { ...token, access_token: 'machine-token', scope: 'read' }
      : { error: 'invalid_client' };
  }
  const asked = codes.get(form.get('code'));
  const proven =
    asked?.get('code_challenge_method') === 'S256' &&
    asked.get('code_challenge') === hash('sha256', form.get('code_verifier') ?? '', 'base64url') &&
    ['redirect_uri', 'client_id'].every((name) => asked.get(name) === form.get(name));
  return proven
    ? { ...token, access_token: 'person-token', id_token: 'a.b.c', refresh_token: 'lasting' }
    : { error: 'invalid_grant' };
}

const provider = await startEcho(({ method, url }, response) => {
  const { pathname, searchParams } = new URL(url, provider.origin);
  const reply = (body) =>
    response
      .writeHead(body.error ? 400 : 200, { ...cors, 'content-type': 'application/json' })
      .end(JSON.stringify(body));
  if (method === 'OPTIONS') return response.writeHead(204, cors).end();
  if (pathname === '/authorize') return authorize(searchParams, response);
  if (pathname === '/token') return reply(issue(provider.received.at(-1)));
  if (pathname !== '/discovery') return response.writeHead(204).end();
  const { origin } = provider;
  return reply({
    issuer: `${origin}/realm`,
    authorization_endpoint: `${origin}/authorize`,
    token_endpoint: `${origin}/token`,
  });
});
const api = await startEcho((_request, response) => response.writeHead(200, cors).end('ok'));
const tracker = await startEcho((_request, response) => response.writeHead(204, cors).end());
const tokenCalls = () => calls(provider).filter(({ url }) => url === '/token');

const scopes = { read: 'Read', write: 'Write' };
const tokenUrl = `${provider.origin}/token`;
const oauth2 = (flows) => ({ type: 'oauth2', flows });
const securitySchemes = {
  both: oauth2({
    authorizationCode: { authorizationUrl: `${provider.origin}/authorize?realm=music`, tokenUrl, scopes },
    clientCredentials: { tokenUrl, scopes },
  }),
  openId: { type: 'openIdConnect', openIdConnectUrl: `${provider.origin}/discovery` },
  plainHttp: oauth2({ clientCredentials: { tokenUrl: 'http://auth.music.example/token', scopes } }),
  noCors: oauth2({ clientCredentials: { tokenUrl: `${provider.origin}/closed`, scopes } }),
  relative: oauth2({ clientCredentials: { tokenUrl: '/oauth/token', scopes } }),
};
const specWith = (names) =>
  JSON.stringify({
    openapi: '3.1.0',
    info: { title: 'Catalogue', version: '1' },
    servers: [{ url: `${api.origin}/v1` }],
    security: names.map((name) => ({ [name]: ['read', 'write'] })),
    paths: { '/albums': { get: { summary: 'List albums', responses: { 200: { description: 'Found' } } } } },
    components: { securitySchemes },
  });
const config = {
  specs: { main: { file: 'specs/main.json', route: '/api', layout: 'single' } },
  baseUrl: '/catalog/',
  locales: ['en', 'ko'],
  analytics: { url: `${tracker.origin}/matomo.php`, siteId: 4 },
};
const guide = { 'content/index.md': '# Guide\n' };
const built = await buildSite({ ...guide, 'specs/main.json': specWith(Object.keys(securitySchemes)) }, config);
expect(built.code, built.output).toBe(0);
const site = `${(await startServer(['serve', built.root])).origin}/catalog`;

async function start(scheme = 'both', options = {}) {
  const page = await openPage(`${site}/api/`, { allow: [/CORS|Failed to load resource/], ...options });
  const panel = await openPanel(page);
  await field(panel, 'Scheme').selectOption({ label: scheme });
  await field(panel, 'Client ID').fill('docs');
  return { page, panel };
}

async function signIn(panel, link) {
  const opened = panel.page().context().waitForEvent('page');
  await button(panel, 'Sign in').click();
  const popup = await opened;
  const closed = popup.waitForEvent('close');
  // The window may close before the click has been reported.
  await popup.getByRole('link', { name: link }).waitFor();
  await Promise.all([
    closed,
    popup
      .getByRole('link', { name: link })
      .click()
      .catch(() => closed),
  ]);
}

const token = (panel) => field(panel, 'Token').inputValue();
const problem = (panel) => panel.getByRole('alert').innerText();

test('a reader signs in with PKCE, and the token goes to the API and nowhere else', async () => {
  const { page, panel } = await start();
  const scripts = async () => {
    const urls = await page.evaluate(() => performance.getEntriesByType('resource').map((entry) => entry.name));
    return (
      await Promise.all(urls.filter((url) => url.endsWith('.js')).map(async (url) => (await fetch(url)).text()))
    ).join();
  };
  expect(await scripts()).not.toContain('code_verifier');
  await signIn(panel, 'Allow');
  await eventually(() => token(panel)).toBe('person-token');
  expect(await scripts()).toContain('code_verifier');
  expect(Object.fromEntries([...codes.values()].at(-1))).toMatchObject({
    realm: 'music',
    response_type: 'code',
    scope: 'read write',
    redirect_uri: `${site}/oauth-callback.html`,
  });
  await panel.getByText(/The token is valid until/).waitFor();
  await send(panel);
  expect(calls(api).at(-1).headers.authorization).toBe('Bearer person-token');
  expect(await accessibilityFaults(page)).toEqual([]);

  await eventually(() => tracker.received.length).toBeGreaterThan(0);
  const elsewhere = [page.url(), await page.content(), await page.context().storageState(), tracker.received];
  expect(JSON.stringify(elsewhere).match(/person-token|code-\d/)?.[0]).toBeUndefined();
  expect(JSON.stringify(tracker.received)).not.toContain('oauth-callback');
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('lasting');

  await page.goto(`${site}/ko/api/`);
  await openPanel(page);
  expect(await field(panel, '토큰').inputValue()).toBe('person-token');
  expect(await field(panel, '리디렉션 URI').inputValue()).toBe(`${site}/oauth-callback.html`);
});

test('OpenID Connect finds its endpoints by discovery', async () => {
  const { panel } = await start('openId');
  await signIn(panel, 'Allow');
  await eventually(() => token(panel)).toBe('person-token');
  expect([...codes.values()].at(-1).get('scope')).toBe('openid read write');
});

test('a refusal is shown, and an answer with another state or issuer is never exchanged', async () => {
  const { panel } = await start();
  const before = tokenCalls().length;
  await field(panel, 'Token').fill('pasted');
  await signIn(panel, 'Stale');
  await button(panel, 'Cancel').click();
  await signIn(panel, 'Deny');
  expect(await problem(panel)).toBe('The provider refused: access_denied (<b>No</b>)');
  await signIn(panel, 'Foreign');
  await eventually(() => problem(panel)).toMatch(/could not be used.*issuer/);
  expect(tokenCalls()).toHaveLength(before);
  expect(await token(panel)).toBe('pasted');
});

test('a blocked window and a missing client are explained', async () => {
  const { page, panel } = await start();
  await page.evaluate(() => void Object.assign(window, { open: () => null }));
  await button(panel, 'Sign in').click();
  expect(await problem(panel)).toContain('Allow pop-ups');
  await field(panel, 'Client ID').clear();
  await button(panel, 'Sign in').click();
  await eventually(() => problem(panel)).toContain('client ID is required');
});

test('client credentials give a token, whose missing scopes and expiry are told, and all can be forgotten', async () => {
  const { page, panel } = await start('both', { colorScheme: 'dark', viewport: { width: 360, height: 800 } });
  await page.clock.install();
  await field(panel, 'Flow').selectOption({ label: 'Client credentials' });
  await field(panel, 'Client secret').fill('wrong');
  await button(panel, 'Get a token').click();
  expect(await problem(panel)).toBe('The provider refused: invalid_client');

  const before = api.received.length;
  await field(panel, 'Client secret').fill(clientSecret);
  await field(panel, 'Client secret').press('Enter');
  await eventually(() => token(panel)).toBe('machine-token');
  expect(api.received).toHaveLength(before);
  expect(tokenCalls().at(-1)).toMatchObject({ text: 'scope=read+write&grant_type=client_credentials' });
  await panel.getByText('lacks scopes that this operation names: write').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.content()).not.toContain(clientSecret);
  await page.clock.fastForward(601_000);
  await panel.getByText('The token has expired').waitFor();

  await field(panel, 'Send the secret in').selectOption({ label: 'The request body' });
  await button(panel, 'Get a token').click();
  await panel.getByText(/The token is valid until/).waitFor();
  expect(tokenCalls().at(-1).headers.authorization).toBeUndefined();
  await button(panel, 'Forget all credentials').click();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(/machine-token|p@ss|docs/);
});

test('a token URL must be secure and allow the site, and a relative one starts from the server', async () => {
  const { panel } = await start('plainHttp');
  for (const [scheme, message] of [
    ['plainHttp', 'OAuth needs HTTPS, which http://auth.music.example/token does not use'],
    ['noCors', 'paste it above'],
    ['relative', 'could not be used'],
  ]) {
    await field(panel, 'Scheme').selectOption({ label: scheme });
    await field(panel, 'Client ID').fill('docs');
    await button(panel, 'Get a token').click();
    expect(await problem(panel)).toContain(message);
  }
  expect(calls(api).at(-1).url).toBe('/oauth/token');
  await field(panel, 'Server').selectOption('sandbox');
  expect(await field(panel, 'Client ID').count()).toBe(0);
});

test('a site where nobody signs in has no callback page', async () => {
  const plain = await buildSite({ ...guide, 'specs/main.json': specWith(['noCors']) }, config);
  const hasPage = ({ root }) => existsSync(join(root, 'out/oauth-callback.html'));
  expect([plain.code, hasPage(plain), hasPage(built)]).toEqual([0, false, true]);
});
