import { beforeAll, describe, expect, test } from 'vitest';
import { accessibilityFaults, eventually, hydrated, newPage } from '../support/browser.ts';
import {
  guides,
  heading,
  hostSite,
  link,
  markDocument,
  pathOf,
  setConnection,
  settled,
  useHttpCache,
} from './fixture.ts';
import { listen } from './host.ts';

const numbers = Array.from({ length: 30 }, (_, number) => number);

let site = null;
beforeAll(async () => {
  site = await hostSite(
    {
      ...guides,
      'content/list.md': `# List\n\n${numbers.map((number) => `[n${number}](./many/n${number}.md)`).join(' ')}`,
      ...Object.fromEntries(numbers.map((number) => [`content/many/n${number}.md`, `# Number ${number}\n\nText.`])),
    },
    {},
    'max-age=600',
  );
});

async function openWith(connection, path, options = {}) {
  const page = await newPage(options);
  await setConnection(page, connection);
  await useHttpCache(page);
  const fetched = [];
  page.on('request', (request) => {
    if (request.resourceType() === 'fetch' && !request.redirectedFrom()) fetched.push(new URL(request.url()).pathname);
  });
  await page.goto(site.url + path);
  await hydrated(page);
  return { page, fetched };
}

const openFrugally = async (allow = []) => (await openWith({ saveData: true }, '/', { allow })).page;

describe('prefetching', () => {
  test('fetches a few links in view, and any that is pointed at, so that a click downloads nothing', async () => {
    const { page, fetched } = await openWith({ effectiveType: '4g' }, '/list');
    await eventually(() => fetched.length).toBe(8);
    await link(page, 'n29').hover();
    await eventually(() => fetched).toContain('/many/n29');
    expect(fetched).toHaveLength(9);
    const answers = () =>
      site.requests.filter(({ path }) => path === '/many/n29/').map(({ response }) => response.statusCode);
    await eventually(() =>
      page.evaluate(() => performance.getEntriesByName(`${location.origin}/many/n29`).length),
    ).toBe(1);
    await link(page, 'n29').click();
    await heading(page, 'Number 29');
    expect(answers()).toEqual([200, 304]);
  });

  test.each([{ effectiveType: '2g' }, { effectiveType: 'slow-2g' }, { saveData: true }])(
    'is off on %o',
    async (kind) => {
      const { page, fetched } = await openWith(kind, '/list');
      await link(page, 'n1').focus();
      await settled(page);
      await link(page, 'n2').click();
      await heading(page, 'Number 2');
      expect(fetched).toEqual(['/many/n2']);
    },
  );
});

test('the progress bar and the spinner show after 200 ms, over the old page, until the new one comes', async () => {
  const page = await openFrugally();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const release = site.hold(/alpha/);
  const shown = () => Promise.all(['.progress', '.spinner'].map((name) => page.locator(name).isVisible()));
  await link(page, 'To alpha').dispatchEvent('click');
  await page.clock.runFor(199);
  expect(await shown()).toEqual([false, false]);
  await page.clock.runFor(1);
  expect(await shown()).toEqual([true, true]);
  expect(await page.locator('h1').textContent()).toBe('Home');
  release();
  await eventually(() => page.locator('h1').textContent()).toBe('Alpha');
  expect(await shown()).toEqual([false, false]);
});

describe('a full page load', () => {
  const html = (text) => (response) => response.writeHead(200, { 'content-type': 'text/html' }).end(text());
  const answers = {
    'a server error': (response) => response.writeHead(503).end(),
    'a missing page': (response) => response.writeHead(404).end(),
    'a page that is not ours': html(() => '<title>Other</title><h1>Other</h1>'),
    'a newer deployment': html(() => site.page('one/alpha').replace(/main-\w+\.js/, 'main-newer.js')),
    'a page with a script of its own': html(() =>
      site.page('one/alpha').replace('</main>', '<script></script></main>'),
    ),
    'a redirect to another origin': async (response) =>
      response.writeHead(302, { location: await listen((_request, other) => other.end()) }).end(),
  };

  test.each(Object.keys(answers))('follows %s', async (name) => {
    const page = await openFrugally([/Failed to load|Fetch API|Unsafe attempt/]);
    const sameDocument = await markDocument(page);
    site.answer(/alpha/, (request, response, usual) =>
      request.headers['sec-fetch-dest'] === 'document' ? usual() : answers[name](response),
    );
    await link(page, 'To alpha').click();
    await heading(page, 'Alpha');
    expect(await sameDocument()).toBe(false);
  });
});

test('offline, the error shows with Retry, which works once the network is back', async () => {
  const page = await openFrugally([/ERR_INTERNET_DISCONNECTED/]);
  await page.context().setOffline(true);
  await link(page, 'To alpha').click();
  await page.getByRole('alert').getByText('Failed to fetch').waitFor();
  expect(pathOf(page)).toBe('/');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.context().setOffline(false);
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Retry');
  await page.keyboard.press('Enter');
  await heading(page, 'Alpha');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('when code cannot be fetched the page stays readable, and Retry mends it', async () => {
  const page = await newPage({ allow: [/Failed to load/] });
  const mend = site.answer(/(main|chunk\d+)-\w+\.js$/, (request, response, usual) => {
    const isReact = site.read(request.url).includes('hydrateRoot');
    return isReact ? response.writeHead(500).end() : usual();
  });
  await page.goto(`${site.url}/`);
  await page
    .getByRole('alert')
    .getByText(/Failed to fetch/)
    .waitFor();
  await heading(page, 'Home');
  mend();
  await page.getByRole('button', { name: 'Retry' }).click();
  await hydrated(page);
});
