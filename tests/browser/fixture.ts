import { expect } from 'vitest';
import { eventually } from '../support/browser.ts';
import { buildSite } from '../support/site.ts';
import { startHost } from './host.ts';

export const filler = (paragraphs) => 'Some words to read, so that the page is long.\n\n'.repeat(paragraphs);

export const phone = { viewport: { width: 360, height: 740 } };

export const guides = {
  'content/index.md': `---
title: Home
description: The first page.
sidebar_position: 1
---

[To alpha](./one/alpha.md), [to beta](./one/beta.md), [to the end of gamma](./two/gamma.md#end),
[a file](/notes.txt), [a data file](/feed.ndjson) and [down](#last).

## First

${filler(40)}
## Middle

[Alpha again](./one/alpha.md)

${filler(40)}
### Detail

#### Too deep

${filler(40)}
## Last

The end.
`,
  'content/one/alpha.md': `---\ndescription: The second page.\n---\n\n# Alpha\n\n## Start\n\n${filler(60)}`,
  'content/one/beta.md': '# Beta\n\nShort.\n',
  'content/two/gamma.md': `# Gamma\n\n${filler(60)}## End\n\n${filler(60)}`,
  'static/notes.txt': 'Notes',
  'static/feed.ndjson': '{}',
};

/** Builds a site, which must succeed, and puts it on a plain host. */
export async function hostSite(files, config = {}, cache = undefined) {
  const site = await buildSite(files, { title: 'Docs', url: 'https://docs.example.com', ...config });
  expect(site.code, site.output).toBe(0);
  return { ...site, ...(await startHost(site.out, config.baseUrl, cache)) };
}

export const pathOf = (page) => page.url().replace(/^http:\/\/[^/]+/, '');

export const heading = (page, name) => page.getByRole('heading', { level: 1, name }).waitFor();

export const link = (page, name) => page.locator('main').getByRole('link', { name, exact: true }).first();

export const scrollTop = (page) => page.evaluate(() => Math.round(scrollY));

export const topOf = (page, selector) =>
  page.locator(selector).evaluate((element) => Math.round(element.getBoundingClientRect().top));

/** Marks the document. The function that it gives tells whether the mark is still there, so no full load happened. */
export async function markDocument(page) {
  await page.evaluate(() => Object.assign(window, { marked: true }));
  return () => page.evaluate(() => window.marked === true);
}

/** Playwright turns the HTTP cache off while it routes requests. The host's policy still keeps the page on loopback. */
export async function useHttpCache(page) {
  await page.context().unrouteAll();
}

/** Says that the connection is of this kind. With data saving, only clicks fetch pages. */
export function setConnection(page, connection) {
  return page.addInitScript((value) => Object.defineProperty(navigator, 'connection', { value }), connection);
}

/** Waits until the page has painted and then had nothing to do. */
export function settled(page) {
  return page.evaluate(async () => {
    for (let round = 0; round < 3; round++) {
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => requestIdleCallback(resolve));
    }
  });
}

/** The sum of all layout shifts since the document began to load. */
export async function layoutShift(page) {
  await settled(page);
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
  });
}

export const focusedText = (page) => page.evaluate(() => document.activeElement.textContent);

/** Scrolls until an element is `top` pixels down the screen. A reference takes some frames to find its heights. */
export async function bringTo(page, selector, top) {
  await eventually(async () => {
    await page.locator(selector).evaluate((element, to) => {
      element.scrollIntoView();
      scrollBy(0, element.getBoundingClientRect().top - to);
    }, top);
    await settled(page);
    return Math.abs((await topOf(page, selector)) - top);
  }).toBeLessThanOrEqual(1);
}
