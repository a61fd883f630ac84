import { beforeAll, describe, expect, test } from 'vitest';
import { accessibilityFaults, eventually, hydrated, newPage } from '../support/browser.ts';
import { buildSite } from '../support/site.ts';
import {
  focusedText,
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

const config = { locales: ['en', 'ja'] };
const networkErrors = [/Failed to load|ERR_/];

let site = null;
beforeAll(async () => {
  // The headers of GitHub Pages, which let a browser keep a page for ten minutes.
  site = await hostSite(guides, config, 'max-age=600');
});

/** With data saving on, only clicks fetch pages. */
async function open(path, { saveData = true } = {}) {
  const page = await newPage({ allow: networkErrors });
  await setConnection(page, { saveData });
  await page.goto(site.url + path);
  await hydrated(page);
  return page;
}

const asked = (pattern) => site.requests.filter(({ path }) => pattern.test(path)).length;
const prefetched = (page, path) =>
  eventually(() => page.evaluate((to) => performance.getEntriesByName(location.origin + to).length, path)).toBe(1);
const failure = (page) => page.getByRole('alert');
const press = (page, name) => failure(page).getByRole('button', { name }).click();

test('after a deployment, a link, Back and a link to the page itself all give the new text', async ({
  onTestFinished,
}) => {
  const edition = (word) =>
    buildSite(
      {
        ...guides,
        'content/one/beta.md': `# Beta\n\n${word}.\n`,
        'content/index.md': `${guides['content/index.md']}\n${word}.`,
      },
      { title: 'Docs', url: 'https://docs.example.com', ...config },
    );
  const [second, third] = await Promise.all([edition('Second'), edition('Third')]);
  onTestFinished(() => site.deploy(site.out));
  const page = await newPage();
  await useHttpCache(page);
  await page.goto(`${site.url}/`);
  await prefetched(page, '/one/beta');
  const sameDocument = await markDocument(page);
  site.deploy(second.out);
  await link(page, 'to beta').click();
  await page.getByText('Second.').waitFor();
  site.deploy(third.out);
  await page.locator('.sidebar').getByRole('link', { name: 'Beta' }).click();
  await page.getByText('Third.').waitFor();
  await page.goBack();
  await heading(page, 'Home');
  expect(await page.getByText('Third.').count()).toBe(1);
  expect(await sameDocument()).toBe(true);
});

describe('a host that holds the request', () => {
  const stalls = {
    'before its headers': () => {},
    'half way through the page': (_request, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).write(site.page('one/alpha').slice(0, 2000)),
  };

  test.each(Object.keys(stalls))('%s gives the error and Retry', async (name) => {
    const page = await open('/');
    await page.clock.install();
    const mend = site.answer(/alpha/, stalls[name]);
    await link(page, 'To alpha').click();
    await eventually(async () => {
      await page.clock.fastForward(10_000);
      return failure(page).allTextContents();
    }).toEqual([expect.stringContaining('took too long')]);
    expect(await page.locator('.spinner').isVisible()).toBe(false);
    mend();
    await press(page, 'Retry');
    await heading(page, 'Alpha');
  });

  test.each([true, false])('is asked again by a second click, with data saving %s', async (saveData) => {
    const before = asked(/alpha/);
    const mend = site.answer(/alpha/, () => {});
    const page = await open('/', { saveData });
    await useHttpCache(page);
    await link(page, 'To alpha').click();
    await page.locator('.spinner').waitFor();
    await eventually(() => asked(/alpha/)).toBeGreaterThan(before);
    mend();
    await link(page, 'To alpha').click();
    await heading(page, 'Alpha');
  });

  test('for the code of a button gives the error too, and the button works if the code comes after all', async () => {
    const page = await open('/');
    await page.clock.install();
    const release = site.hold(/chunk\d+-/);
    await page.locator('.search-button').click();
    await page.clock.fastForward(10_000);
    await failure(page).waitFor();
    release();
    await page.locator('dialog.search').waitFor();
    expect(await failure(page).count()).toBe(0);
  });
});

describe('offline', () => {
  test('a prefetched page shows whole, with no message, even if the code for its islands never came', async () => {
    const page = await newPage({ allow: networkErrors });
    const waiting = [];
    let down = false;
    site.answer(/./, (request, _response, usual) => {
      if (down) request.destroy();
      else if (/chunk/.test(request.url) && site.read(request.url).includes('hydrateRoot')) waiting.push(request);
      else usual();
    });
    await page.goto(`${site.url}/`);
    await prefetched(page, '/one/alpha');
    await eventually(() => waiting.length).toBe(1);
    const gaveUp = page.waitForEvent('requestfailed', (request) => request.method() === 'HEAD');
    down = true;
    waiting[0].destroy();
    await gaveUp;
    await link(page, 'To alpha').click();
    await heading(page, 'Alpha');
    await settled(page);
    expect(await failure(page).count()).toBe(0);
  });

  test('Retry for missing code keeps the page, and reloads once the host is back', async () => {
    const page = await open('/');
    const sameDocument = await markDocument(page);
    await page.context().setOffline(true);
    await page.locator('.search-button').click();
    await press(page, 'Retry');
    await failure(page).getByText('could not be reached').waitFor();
    expect(await sameDocument()).toBe(true);
    await page.context().setOffline(false);
    await Promise.all([page.waitForEvent('load'), press(page, 'Retry')]);
    await page.locator('.search-button').click();
    await page.locator('dialog.search').waitFor();
  });

  test('code that failed to arrive is fetched again with the next page', async () => {
    const page = await open('/');
    await page.context().setOffline(true);
    await page.locator('.search-button').click();
    await press(page, 'Dismiss');
    await page.context().setOffline(false);
    await link(page, 'to beta').click();
    await heading(page, 'Beta');
    await page.locator('.search-button').click();
    await page.locator('dialog.search').waitFor();
  });

  async function failToGoBack() {
    const page = await open('/');
    await link(page, 'To alpha').click();
    await heading(page, 'Alpha');
    await page.context().setOffline(true);
    await page.evaluate(() => history.back());
    await failure(page).waitFor();
    await eventually(() => pathOf(page)).toBe('/one/alpha');
    return page;
  }

  test('Back to a page that is not kept leaves the address with the page that shows', async () => {
    const page = await failToGoBack();
    await press(page, 'Dismiss');
    await page.context().setOffline(false);
    await page.locator('.contents').getByRole('link', { name: 'Start' }).click();
    await eventually(() => pathOf(page)).toBe('/one/alpha#start');
    expect(await page.locator('h1').textContent()).toBe('Alpha');
  });

  test('Retry after a failed Back goes back, and Forward still works', async () => {
    const page = await failToGoBack();
    await page.context().setOffline(false);
    await press(page, 'Retry');
    await heading(page, 'Home');
    await page.context().setOffline(true);
    await page.goForward();
    await heading(page, 'Alpha');
  });
});

test('a contents link that is clicked while Back waits leads into the page that shows it', async () => {
  const page = await open('/');
  await link(page, 'To alpha').click();
  await heading(page, 'Alpha');
  site.hold(/^\/$/);
  await page.goBack();
  await page.locator('.contents').getByRole('link', { name: 'Start' }).click();
  await eventually(() => pathOf(page)).toBe('/one/alpha#start');
  expect(await page.locator('h1').textContent()).toBe('Alpha');
});

describe('the failure box', () => {
  async function fail(path) {
    const page = await open(path);
    await page.context().setOffline(true);
    await link(page, 'To alpha').press('Enter');
    await failure(page).waitFor();
    return page;
  }

  test.each([[['Escape']], [['Tab', 'Enter']]])('closes on %j, and the focus returns to the link', async (keys) => {
    const page = await fail('/');
    for (const key of keys) await page.keyboard.press(key);
    expect(await failure(page).count()).toBe(0);
    expect(await focusedText(page)).toBe('To alpha');
  });

  test('has no English on a Japanese page', async () => {
    const page = await fail('/ja/');
    const text = await failure(page).textContent();
    expect(text).toContain('サイトに接続できません');
    expect(text).not.toMatch(/[a-z]/i);
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
