import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { accessibilityFaults, eventually, hydrated, newPage, openPage } from '../support/browser.ts';
import { buildProviderSite } from '../support/site.ts';
import { layoutShift, pathOf, phone, settled, topOf } from './fixture.ts';
import { startHost } from './host.ts';

const guide = '/getting-started/authorization';
const reference = '/api/reference';
const kinds = {
  guide,
  'guide with embeds': '/datafeed/metadata-format/album',
  'dataset page': '/datafeed/dataset',
  'category page': '/category/metadata',
  'small reference': '/api/reference/moodmedia',
  'Japanese guide': `/ja${guide}`,
  'not-found page': '/404.html',
};

let site = null;
beforeAll(async () => {
  const built = await buildProviderSite();
  expect(built.code, built.output).toBe(0);
  site = { ...built, ...(await startHost(built.out)) };
});

describe.each(Object.entries(kinds))('the %s', (_kind, path) => {
  test.each([
    ['light', 'desktop', {}],
    ['dark', 'desktop', {}],
    ['light', 'phone', phone],
    ['dark', 'phone', phone],
  ])('neither shifts nor overflows, and meets WCAG 2.2 AA in %s mode on a %s', async (colorScheme, _name, size) => {
    const page = await openPage(site.url + path, { colorScheme, ...size, allow: [/404/] });
    expect(await layoutShift(page)).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});

test.each([guide, reference, '/404.html'])('%s is dark before paint, with its module blocked', async (path) => {
  const html = path.endsWith('.html') ? site.read(path) : site.page(path);
  expect(html.match(/<script(?![^>]* (?:src=|type="?application\/json))[^>]*>/g)).toBeNull();
  const page = await newPage({ allow: [/Failed to load/] });
  await page.addInitScript(() => localStorage.setItem('theme', 'dark'));
  site.answer(/\/main-\w+\.js$/, (request) => request.destroy());
  await page.goto(site.url + path);
  expect(await page.locator('html').evaluate((root) => getComputedStyle(root).backgroundColor)).toBe('rgb(18, 19, 25)');
});

describe('gzipped script', () => {
  async function scriptsOf(path, ready) {
    const page = await newPage();
    const files = new Set();
    page.on(
      'requestfinished',
      (request) => request.resourceType() === 'script' && files.add(new URL(request.url()).pathname),
    );
    await page.goto(site.url + path);
    await ready(page);
    await settled(page);
    return [...files].map(site.read).reduce((sum, code) => sum + gzipSync(code).length, 0);
  }

  test('is the early script and one module, at most 10 KB on a guide before React', async () => {
    const page = await newPage();
    const files = [];
    page.on('request', (request) => request.resourceType() === 'script' && files.push(new URL(request.url()).pathname));
    // React waits for an idle moment, which here never comes.
    await page.addInitScript(() => Object.assign(window, { requestIdleCallback: () => 0 }));
    await page.goto(site.url + guide);
    expect(files).toHaveLength(2);
    expect(files.map(site.read).reduce((sum, code) => sum + gzipSync(code).length, 0)).toBeLessThanOrEqual(10_000);
  });

  test.each([guide, reference])('is at most 90 KB in all on %s', async (path) => {
    expect(await scriptsOf(path, hydrated)).toBeLessThanOrEqual(90_000);
  });
});

describe('the main reference', () => {
  test('does not shift, and its navigation follows the scroll', async () => {
    const page = await openPage(site.url + reference);
    expect(await layoutShift(page)).toBe(0);
    const hash = await page
      .locator('.sidebar a[href*="/operation/"]')
      .nth(30)
      .evaluate((anchor) => anchor.hash);
    await page.evaluate((id) => document.getElementById(id).scrollIntoView(), decodeURIComponent(hash.slice(1)));
    await eventually(() =>
      page
        .locator('.sidebar a[aria-current]:visible')
        .last()
        .evaluate((anchor) => anchor.hash),
    ).toBe(hash);
  });

  test('opens what is folded for a link to a nested field, on load and from another page', async () => {
    const page = await openPage(site.url + reference);
    const id = await page
      .locator('.operation details:not([open]) details:not([open]) [id]')
      .nth(200)
      .getAttribute('id');
    const field = `[id="${id}"]`;
    const landed = async () => {
      await page.locator(field).waitFor();
      await eventually(async () => Math.abs((await topOf(page, field)) - 80)).toBeLessThan(40);
    };
    await page.goto(site.url + guide);
    await hydrated(page);
    await page.evaluate(
      (href) => document.body.appendChild(Object.assign(document.createElement('a'), { href })).click(),
      `${reference}#${id}`,
    );
    await landed();
    await page.goto(site.url + guide);
    await page.goto(`${site.url}${reference}#${id}`);
    await landed();
  });

  test('comes back to the same place', async () => {
    const page = await openPage(site.url + reference);
    const operation = `[id="${await page.locator('.operation').nth(20).getAttribute('id')}"]`;
    await page.locator(operation).evaluate((section) => section.scrollIntoView());
    await page.evaluate(() => scrollBy(0, 300));
    await settled(page);
    const top = await topOf(page, operation);
    await page.locator('.navbar').getByRole('link', { name: 'Documentation' }).click();
    await page.locator('main.article').waitFor();
    await page.goBack();
    await eventually(() => topOf(page, operation)).toBe(top);
    await settled(page);
    expect(await topOf(page, operation)).toBe(top);
  });

  test('is reached and read without script', async () => {
    const page = await openPage(site.url + guide, { javaScriptEnabled: false });
    await page.locator('.navbar').getByRole('link', { name: 'API Reference' }).click();
    await eventually(() => pathOf(page)).toBe(`${reference}/`);
    await page.locator('main').getByText('/api/release/toc').first().waitFor();
  });
});
