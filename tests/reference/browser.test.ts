import { beforeAll, expect, test } from 'vitest';
import { accessibilityFaults, eventually, openPage } from '../support/browser.ts';
import { startServer } from '../support/site.ts';
import { shop } from './shop.ts';
import { buildSpecs } from './support.ts';

let origin = '';
beforeAll(async () => {
  const site = await buildSpecs({ one: shop, paged: shop }, { paged: { layout: 'pages' } });
  expect(site.code, site.output).toBe(0);
  ({ origin } = await startServer(['serve', site.root]));
});

const byId = (page, id) => page.locator(`[id="${id}"]`);
const topOf = (page, id) => byId(page, id).evaluate((element) => Math.round(element.getBoundingClientRect().top));
const current = (page) => page.locator('.api-nav [aria-current]').allTextContents();

const nested = ['operation/t3/response/200/life.born.place', 'schema/Artist/isni'];

test.each(nested)('a link to %s opens its folds and lands on it', async (id) => {
  const page = await openPage(`${origin}/one#${id}`, { viewport: { width: 1440, height: 300 } });
  await eventually(() => byId(page, id).isVisible()).toBe(true);
  await eventually(() => topOf(page, id)).toBe(80);
});

test('the navigation follows the scroll, and marks the tag of what is folded', async () => {
  const page = await openPage(`${origin}/one`);
  await eventually(() => current(page)).toEqual(['Overview']);
  await byId(page, 'tag/Artists/operation/getArtist').evaluate((element) => element.scrollIntoView());
  await eventually(() => current(page)).toEqual(['GET Get an artist']);
  expect(await page.locator('.api-nav [aria-current]').isVisible()).toBe(true);
  await page.locator('.api-nav summary[aria-label="Artists"]').click();
  await eventually(() => current(page)).toEqual(['Artists']);
  await page.evaluate(() => scrollTo(0, 0));
  await eventually(() => current(page)).toEqual(['Overview']);
});

test.each([
  ['tag/Artists/operation/getArtist', '/paged/operations/getArtist'],
  ['operation/getArtist/query/limit', '/paged/operations/getArtist#query/limit'],
  ['/paths/~1loose~1%7Bid%7D/delete', '/paged/operations/delete-loose-id'],
  ['schema/Label', '/paged/schemas/Label'],
])('the overview forwards #%s to its page', async (fragment, url) => {
  const page = await openPage(`${origin}/paged`);
  await page.evaluate((hash) => location.assign(`#${hash}`), fragment);
  await eventually(() => page.url().replace(/\/(#|$)/, '$1')).toBe(origin + url);
});

test('without script, folds open and every sample shows', async () => {
  const page = await openPage(`${origin}/paged/operations/getArtist`, { javaScriptEnabled: false });
  await byId(page, 'response/200/life').locator('summary').first().click();
  expect(await byId(page, 'response/200/life.born').isVisible()).toBe(true);
  expect(await page.locator('main pre:visible').count()).toBe(5);
});

test.each([
  ['light', 1440],
  ['dark', 360],
])('in %s mode at %i px, no kind of page scrolls sideways or breaks WCAG 2.2 AA', async (colorScheme, width) => {
  const page = await openPage(`${origin}/one`, { colorScheme, viewport: { width, height: 900 } });
  for (const route of [
    '/one',
    '/paged',
    '/paged/tags/Artists',
    '/paged/operations/getArtist',
    '/paged/schemas/Artist',
  ]) {
    await page.goto(origin + route);
    if (route !== '/one')
      await page.locator('main details').evaluateAll((folds) => folds.map((fold) => fold.setAttribute('open', '')));
    expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBeLessThanOrEqual(width);
    expect(await accessibilityFaults(page), route).toEqual([]);
  }
});

test.each([
  ['one', '/one#operation/getArtist/response/200/life.born.place'],
  ['paged', '/paged/operations/getArtist#response/200/life.born.place'],
])("Redoc's link to a field lands on it in /%s", async (name, address) => {
  const link = 'tag/Artists/operation/getArtist!c=200&path=life/born/place&t=response';
  const page = await openPage(`${origin}/${name}#${link}`, { viewport: { width: 1440, height: 300 } });
  await eventually(() => page.url()).toBe(origin + address);
  const id = address.split('#')[1];
  await eventually(() => byId(page, id).isVisible()).toBe(true);
  // The operation's own page ends before its last row can reach the top.
  await eventually(async () => Math.abs((await topOf(page, id)) - 150)).toBeLessThan(100);
});
