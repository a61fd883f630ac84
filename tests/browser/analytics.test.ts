import { beforeAll, beforeEach, expect, test } from 'vitest';
import { eventually, newPage, openPage } from '../support/browser.ts';
import { guides, heading, hostSite, link, settled } from './fixture.ts';
import { listen } from './host.ts';

let site = null;
let views = [];
let dead = false;

beforeAll(async () => {
  const tracker = await listen((request, response) => {
    if (dead) return request.destroy();
    const url = new URL(request.url, 'http://127.0.0.1');
    views.push({ path: url.pathname, cookie: request.headers.cookie, ...Object.fromEntries(url.searchParams) });
    response.writeHead(204, { 'set-cookie': 'visitor=1' }).end();
  });
  site = await hostSite(guides, { analytics: { url: `${tracker}/matomo.php`, siteId: 4 } });
});

beforeEach(() => {
  views = [];
  dead = false;
});

test('each route change sends one page view, and a fragment none', async () => {
  const page = await openPage(`${site.url}/`);
  await eventually(() => views.length).toBe(1);
  await link(page, 'down').click();
  await link(page, 'To alpha').click();
  await eventually(() => views.length).toBe(2);
  await page.goBack();
  await eventually(() => views.length).toBe(3);
  await settled(page);
  expect(views.map((view) => [view.action_name, view.url, view.urlref])).toEqual([
    ['Home | Docs', `${site.url}/`, undefined],
    ['Alpha | Docs', `${site.url}/one/alpha`, `${site.url}/`],
    ['Home | Docs', `${site.url}/#last`, `${site.url}/one/alpha`],
  ]);
  for (const view of views)
    expect(view).toMatchObject({ path: '/matomo.php', idsite: '4', rec: '1', cookie: undefined });
  expect(await page.context().cookies()).toEqual([]);
});

test('a path with .html counts once, as the clean path', async () => {
  const page = await newPage({ allow: [/404/] });
  await page.goto(`${site.url}/one/beta.html`, { waitUntil: 'commit' });
  await heading(page, 'Beta');
  await eventually(() => views.map((view) => view.url)).toEqual([`${site.url}/one/beta`]);
});

test('a dead tracker harms nothing', async () => {
  dead = true;
  const page = await openPage(`${site.url}/`, { allow: [/Failed to load resource.*matomo/] });
  await link(page, 'to beta').click();
  await heading(page, 'Beta');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('with no URL, nothing leaves the site', async () => {
  const quiet = await hostSite(guides, { analytics: { url: '', siteId: 4 } });
  const page = await newPage();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(`${quiet.url}/`);
  await link(page, 'to beta').click();
  await heading(page, 'Beta');
  await settled(page);
  expect(requests.filter((url) => !url.startsWith(quiet.url) || url.includes('idsite'))).toEqual([]);
});
