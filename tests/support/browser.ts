import { AxeBuilder } from '@axe-core/playwright';
import { afterAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from './chromium.ts';

let browser: ReturnType<typeof launchChromium> | undefined;
afterAll(async () => {
  await (await browser)?.close();
  browser = undefined;
});

/**
 * A page in a fresh profile, closed when the test ends. The test fails on any console error, uncaught error or request
 * to a host other than 127.0.0.1, unless a pattern in `allow` matches it. Other options go to Playwright's context.
 */
export async function newPage({ allow = [], ...options } = {}) {
  browser ??= launchChromium();
  const context = await (await browser).newContext({ viewport: { width: 1440, height: 900 }, ...options });
  const problems = [];
  context.on('console', (message) => {
    if (message.type() === 'error') problems.push(`${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (failure) => problems.push(String(failure.error())));
  await context.route(
    (url) => url.protocol.startsWith('http') && url.hostname !== '127.0.0.1',
    (route) => {
      problems.push(`Request to another host: ${route.request().url()}`);
      return route.abort();
    },
  );
  onTestFinished(async () => {
    const unexpected = problems.filter((problem) => !allow.some((pattern) => pattern.test(problem)));
    await context.close();
    expect(unexpected).toEqual([]);
  });
  return context.newPage();
}

/** Waits until the page's script has started and all its islands are hydrated. */
export async function hydrated(page) {
  await page.locator('gf-island[data-ready]').first().waitFor({ state: 'attached' });
  await page.locator('gf-island:not([data-ready])').first().waitFor({ state: 'detached' });
}

/** `newPage`, at `url` and hydrated. */
export async function openPage(url, options = {}) {
  const page = await newPage(options);
  await page.goto(url);
  if (options.javaScriptEnabled !== false) await hydrated(page);
  return page;
}

/** `expect.poll`, with patience for a busy machine. */
export function eventually(read) {
  return expect.poll(read, { timeout: 30_000, interval: 25 });
}

/** Waits until a closed dialog has left its history entry. That move would cancel a navigation that started sooner. */
export function dialogLeft(page) {
  return eventually(() => page.evaluate(() => !!history.state?.dialog)).toBe(false);
}

/** What axe finds against WCAG 2.2 AA, one line for each element. */
export async function accessibilityFaults(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'], runOnly: tags })
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}
