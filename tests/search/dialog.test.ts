import { gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { accessibilityFaults, eventually, openPage } from '../support/browser.ts';
import { buildSite, startServer } from '../support/site.ts';

const filler = 'Some words to make the page long.\n\n'.repeat(60);
const spec = `openapi: 3.1.0
info: { title: Shop, version: '1' }
paths:
  /orders:
    get:
      summary: List orders
      responses:
        '200':
          description: The orders.
          content:
            application/json:
              schema:
                properties:
                  shipping:
                    properties:
                      postal_code: { type: string, description: Where it goes. }
`;

let url = null;
beforeAll(async () => {
  const site = await buildSite(
    {
      'content/index.md': '# Home\n\nWelcome.\n\n<input aria-label="Note" />',
      'content/limits.md': `# Rate limiting\n\n${filler}## Waiting\n\nSleep, then retry the walrus \`<img src=x>\`.\n\n${filler}`,
      'content/songs.md': '# 楽曲\n\n楽曲の一覧です。\n\n## 検索\n\n楽曲を検索します。',
      'content/many.md': `# Many\n\n${Array.from({ length: 12 }, (_, at) => `## Part ${at}\n\nA penguin.`).join('\n\n')}`,
      'specs/shop.yaml': spec,
    },
    { baseUrl: '/docs/' },
  );
  expect(site.code, site.output).toBe(0);
  url = `${(await startServer(['serve', site.root])).origin}/docs/`;
});

const box = (page) => page.getByRole('combobox');
const active = (page) => page.locator('[role=option][aria-selected=true]');

async function search(query, options = {}) {
  const page = await openPage(url, options);
  await page.getByRole('button', { name: 'Search' }).click();
  await box(page).fill(query);
  return page;
}

test('nothing is fetched until it is opened, and its code is under 10 KB', async () => {
  const page = await openPage(url);
  const loaded = () => page.evaluate(() => performance.getEntriesByType('resource').map((entry) => entry.name));
  const before = await loaded();
  expect(before.filter((name) => name.endsWith('.json'))).toEqual([]);
  await page.keyboard.press('Control+k');
  await box(page).waitFor();
  const scripts = (await loaded()).filter((name) => name.endsWith('.js') && !before.includes(name));
  const sizes = await Promise.all(scripts.map(async (name) => gzipSync(await (await fetch(name)).text()).length));
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(10_000);
});

test('the shortcuts open it, Escape gives the focus back, and a slash in a field is text', async () => {
  const page = await openPage(url);
  await page.getByLabel('Note').press('/');
  expect(await page.getByLabel('Note').inputValue()).toBe('/');
  for (const key of ['Meta+k', 'Control+k']) {
    await page.keyboard.press(key);
    await box(page).press('Escape');
    await box(page).waitFor({ state: 'detached' });
    expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe('Note');
  }
  await page.getByLabel('Note').blur();
  await page.keyboard.press('/');
  expect(await box(page).inputValue()).toBe('');
});

test('what is typed while its code loads is kept', async () => {
  const page = await openPage(url);
  const held = [];
  await page.route('**/{main,chunk}*.js', (route) => held.push(route));
  await page.keyboard.type('/wal');
  await eventually(() => held.length).toBeGreaterThan(0);
  await page.unroute('**/{main,chunk}*.js');
  await Promise.allSettled(held.map((route) => route.continue()));
  await box(page).waitFor();
  await page.keyboard.type('rus');
  expect(await box(page).inputValue()).toBe('walrus');
});

test('Enter before its code arrives opens the first result', async () => {
  const page = await openPage(url);
  const held = [];
  await page.route('**/{main,chunk}*.js', (route) => held.push(route));
  await page.keyboard.type('/walruz');
  for (const key of ['Backspace', 's', 'Enter']) await page.keyboard.press(key);
  await eventually(() => held.length).toBeGreaterThan(0);
  await page.unroute('**/{main,chunk}*.js');
  await Promise.allSettled(held.map((route) => route.continue()));
  await page.waitForURL(/limits\/?#waiting$/);
});

test('Back closes it, and after a result Back returns to the page', async () => {
  const page = await search('walrus');
  await eventually(() => page.evaluate(() => history.state?.dialog)).toBe(true);
  await page.evaluate(() => history.back());
  await box(page).waitFor({ state: 'detached' });
  await page.keyboard.press('/');
  await active(page).click();
  await page.waitForURL(/limits/);
  await page.evaluate(() => history.back());
  await page.getByText('Welcome.').waitFor();
});

test('a result has a highlighted excerpt, and Enter lands on its section without a reload', async () => {
  const page = await search('walrs');
  await eventually(() => active(page).locator('mark').allTextContents()).toEqual(['walrus']);
  expect(await active(page).textContent()).toContain('<img src=x>');
  await page.evaluate(() => Object.assign(window, { stayed: true }));
  await page.keyboard.press('Enter');
  await page.waitForURL(/limits\/?#waiting$/);
  await eventually(async () => (await page.locator('#waiting').boundingBox()).y).toBeLessThan(200);
  expect(await page.evaluate(() => window.stayed)).toBe(true);
  expect(await box(page).count()).toBe(0);
});

test('Enter before the results arrive opens the first of them, a folded field', async () => {
  const page = await search('postalCode');
  await page.keyboard.press('Enter');
  await page.waitForURL(/api\/shop.*#.*postal_code/);
  await page.getByText('Where it goes.').waitFor();
});

test('results are grouped, the arrows move through them, and there are more on request', async () => {
  const page = await search('penguin');
  await active(page).waitFor();
  expect(await page.locator('.search-group').allTextContents()).toEqual(['Best matches', 'Guides']);
  await page.keyboard.press('ArrowDown');
  expect(await box(page).getAttribute('aria-activedescendant')).toBe(
    await page.getByRole('option').nth(1).getAttribute('id'),
  );
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  expect(await active(page).textContent()).toBe('Show more results');
  const read = (await page.getByRole('option').allTextContents()).slice(0, -1);
  await page.keyboard.press('Enter');
  await eventually(() => page.getByRole('option').count()).toBe(12);
  expect((await page.getByRole('option').allTextContents()).slice(0, read.length)).toEqual(read);
  expect(await page.getByRole('group').last().getByRole('option').first().getAttribute('aria-selected')).toBe('true');
});

test('C9: while composing, Enter, Escape and the arrows are left to the IME', async () => {
  const page = await search('');
  const ime = await page.context().newCDPSession(page);
  for (const text of ['がっきょく', '楽曲']) {
    await ime.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  }
  const first = await active(page).getAttribute('id');
  await page.evaluate(() => {
    window.keys = [];
    addEventListener('keydown', (event) => window.keys.push([event.isComposing, event.defaultPrevented]));
  });
  for (const key of ['ArrowDown', 'Escape', 'Enter']) {
    await ime.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code: key, windowsVirtualKeyCode: 229 });
  }
  await ime.send('Input.insertText', { text: '楽曲' });
  expect(await page.evaluate(() => window.keys)).toEqual(Array(3).fill([true, false]));
  expect(await box(page).inputValue()).toBe('楽曲');
  expect(await active(page).getAttribute('id')).toBe(first);
  expect(page.url()).toBe(url);
  await page.keyboard.press('Enter');
  await page.waitForURL(/songs/);
});

test('it says when it is waiting, when it failed and when nothing matches', async () => {
  const page = await openPage(url, { allow: [/503/] });
  let release = null;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/*.json', (route) => released.then(() => route.fulfill({ status: 503 })));
  await page.keyboard.press('/');
  await box(page).fill('walrus');
  await page.getByText('Searching…').waitFor();
  release();
  await page.getByText('HTTP 503').waitFor();
  await page.unroute('**/*.json');
  await page.getByRole('button', { name: 'Retry' }).click();
  await active(page).waitFor();
  await box(page).fill('qqqq');
  await page.getByText('No results for “qqqq”').waitFor();
});

test.each([
  ['light', 1440],
  ['dark', 360],
])('in %s mode at %i px, axe finds nothing and nothing overflows', async (colorScheme, width) => {
  const page = await search('', { colorScheme, viewport: { width, height: 640 } });
  expect(await accessibilityFaults(page)).toEqual([]);
  await box(page).fill('penguin');
  await active(page).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.getByRole('listbox').evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
});
