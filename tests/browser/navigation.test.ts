import { beforeAll, expect, test } from 'vitest';
import { eventually, hydrated, openPage } from '../support/browser.ts';
import { guides, heading, hostSite, link, markDocument, pathOf, scrollTop, settled, topOf } from './fixture.ts';

let site = null;
beforeAll(async () => {
  site = await hostSite(guides, { baseUrl: '/docs/', redirects: [{ from: '/old', to: '/two/gamma' }] });
});

const addLink = (page, href) =>
  page.evaluate((to) => {
    document.querySelector('.prose').append(Object.assign(document.createElement('a'), { href: to, text: 'added' }));
  }, href);

test('a link swaps the page, and the title, head, sidebar, focus and announcement follow', async () => {
  const page = await openPage(`${site.url}/`);
  const sameDocument = await markDocument(page);
  await link(page, 'To alpha').click();
  await heading(page, 'Alpha');
  expect(pathOf(page)).toBe('/docs/one/alpha');
  expect(await page.title()).toBe('Alpha | Docs');
  expect(await page.locator('meta[name=description]').getAttribute('content')).toBe('The second page.');
  expect(await page.locator('link[rel=canonical]').getAttribute('href')).toBe(
    'https://docs.example.com/docs/one/alpha',
  );
  expect(await page.locator('.sidebar [aria-current=page]').textContent()).toBe('Alpha');
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('MAIN');
  expect(await page.locator('[aria-live=polite]').textContent()).toBe('Alpha | Docs');
  await hydrated(page);
  expect(await page.locator('.contents a').allTextContents()).toEqual(['Start']);
  expect(await sameDocument()).toBe(true);
});

test('back and forward restore the scroll position, also after a reload', async () => {
  const page = await openPage(`${site.url}/`);
  await link(page, 'Alpha again').scrollIntoViewIfNeeded();
  const left = await scrollTop(page);
  expect(left).toBeGreaterThan(500);
  await link(page, 'Alpha again').click();
  await heading(page, 'Alpha');
  expect(await scrollTop(page)).toBe(0);
  await page.evaluate(() => scrollTo(0, 321));
  await page.goBack();
  await heading(page, 'Home');
  expect(await scrollTop(page)).toBe(left);
  await page.goForward();
  await heading(page, 'Alpha');
  expect(await scrollTop(page)).toBe(321);
  await page.reload();
  await hydrated(page);
  await eventually(() => scrollTop(page)).toBe(321);
  await page.goBack();
  await heading(page, 'Home');
  await eventually(() => scrollTop(page)).toBe(left);
});

test('a fragment lands below the navbar, on another page or this one, and back returns', async () => {
  const page = await openPage(`${site.url}/`);
  await page.evaluate(() => scrollTo(0, 40));
  await link(page, 'down').click();
  await eventually(() => scrollTop(page)).toBeGreaterThan(2000);
  expect(await page.evaluate(() => document.querySelector(':target').id)).toBe('last');
  await page.goBack();
  await eventually(() => scrollTop(page)).toBe(40);
  await link(page, 'to the end of gamma').click();
  await heading(page, 'Gamma');
  expect(pathOf(page)).toBe('/docs/two/gamma#end');
  expect(await topOf(page, '#end')).toBe(80);
  expect(await page.evaluate(() => document.activeElement.id)).toBe('end');
  expect(await page.evaluate(() => document.querySelector(':target')?.id)).toBe('end');
  await page.goBack();
  await heading(page, 'Home');
  expect(await scrollTop(page)).toBe(40);
});

test('a change of query alone does not scroll', async () => {
  const page = await openPage(`${site.url}/one/alpha`);
  await addLink(page, '?view=all');
  await page.evaluate(() => scrollTo(0, 500));
  await link(page, 'added').dispatchEvent('click');
  await eventually(() => pathOf(page)).toBe('/docs/one/alpha?view=all');
  expect(await scrollTop(page)).toBe(500);
});

test('modified clicks, files and outside links are left to the browser', async () => {
  const page = await openPage(`${site.url}/`);
  const taken = await page.evaluate(() => {
    let prevented = false;
    addEventListener('click', (event) => {
      prevented = event.defaultPrevented;
      event.preventDefault();
    });
    const click = (attributes, keys = {}) => {
      const anchor = Object.assign(document.createElement('a'), { href: '/docs/one/beta', ...attributes });
      document.body
        .appendChild(anchor)
        .dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, ...keys }));
      return prevented;
    };
    return [
      ...['ctrlKey', 'metaKey', 'shiftKey', 'altKey'].map((key) => click({}, { [key]: true })),
      click({ download: 'x' }),
      click({ target: '_blank' }),
      click({ href: 'https://example.com/docs/' }),
      click({ href: 'mailto:someone@example.com' }),
      click({ href: '/docs/notes.txt' }),
      click({ href: '/beside-the-site' }),
      click({}),
    ];
  });
  expect(taken).toEqual([...Array(10).fill(false), true]);
});

test('of two quick clicks the last wins', async () => {
  const release = site.hold(/alpha/);
  const page = await openPage(`${site.url}/`);
  await link(page, 'To alpha').click();
  await eventually(() => site.requests.some(({ path, response }) => /alpha/.test(path) && !response.closed)).toBe(true);
  await link(page, 'to beta').click();
  await heading(page, 'Beta');
  release();
  await settled(page);
  expect(pathOf(page)).toBe('/docs/one/beta');
  await page.goBack();
  await heading(page, 'Home');
});

test.each(['/one/alpha.html', '/one/alpha/index.html', '/one/alpha/'])('%s ends at the clean path', async (path) => {
  const page = await openPage(`${site.url}/`, { allow: [/404/] });
  await page.goto(`${site.url}${path}?a=1#start`, { waitUntil: 'commit' });
  await eventually(() => pathOf(page)).toBe('/docs/one/alpha?a=1#start');
  await heading(page, 'Alpha');
});

test.each(['/no/such/page', '/nothing.html'])('%s shows the not-found page, which leads home', async (path) => {
  const page = await openPage(site.url + path, { allow: [/404/] });
  await settled(page);
  expect(await page.title()).toBe('Page Not Found | Docs');
  expect(pathOf(page)).toBe(`/docs${path}`);
  await link(page, 'Go to the home page').click();
  await heading(page, 'Home');
  await page.goBack();
  await heading(page, 'Page Not Found');
});

test('a redirect page keeps the fragment, when linked to as well, and back skips it', async () => {
  const page = await openPage(`${site.url}/`);
  await addLink(page, '/docs/old#end');
  await link(page, 'added').click();
  await heading(page, 'Gamma');
  await eventually(() => pathOf(page)).toBe('/docs/two/gamma#end');
  await page.goBack();
  await heading(page, 'Home');
});

test('opening a category closes no other, and the choice lasts from page to page', async () => {
  const page = await openPage(`${site.url}/`);
  const open = () => page.locator('.sidebar details').evaluateAll((all) => all.map((details) => details.open));
  expect(await open()).toEqual([false, false]);
  for (const summary of await page.locator('.sidebar summary').all()) await summary.click();
  await page.locator('.sidebar').getByRole('link', { name: 'Beta' }).click();
  await heading(page, 'Beta');
  expect(await open()).toEqual([true, true]);
  await page.locator('.sidebar summary').last().click();
  await page.locator('.sidebar').getByRole('link', { name: 'Home' }).click();
  await heading(page, 'Home');
  expect(await open()).toEqual([true, false]);
  await link(page, 'to the end of gamma').click();
  await heading(page, 'Gamma');
  expect(await open()).toEqual([true, true]);
});

test('a refresh swaps in the new text and keeps scroll and focus', async () => {
  const page = await openPage(`${site.url}/`);
  await link(page, 'Alpha again').focus();
  const top = await scrollTop(page);
  site.answer(/^\/docs\/$/, (_request, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(site.page('').replace('The end.', 'Edited.')),
  );
  await page.evaluate(() => document.dispatchEvent(new CustomEvent('gatefold:refresh')));
  await page.getByText('Edited.').waitFor();
  expect(await scrollTop(page)).toBe(top);
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Alpha again');
});
