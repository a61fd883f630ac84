import { beforeAll, expect, test } from 'vitest';
import { accessibilityFaults, dialogLeft, eventually, hydrated, newPage, openPage } from '../support/browser.ts';
import { buildSite, startServer } from '../support/site.ts';
import { shopConfig, shopFiles } from './shop.ts';

let origin = null;
beforeAll(async () => {
  const site = await buildSite(shopFiles, shopConfig);
  expect(site.code, site.output).toBe(0);
  ({ origin } = await startServer(['serve', site.root]));
});

const clipboard = { permissions: ['clipboard-read', 'clipboard-write'] };
const notice = (page) => page.locator('.mine-notice');
const rating = (page) => page.locator('main :is(li, tr)[data-dataset="Customer%20reviews"]');
const showsRating = async (page) => (await rating(page).filter({ visible: true }).count()) > 0;
const example = (page) => page.locator('pre:has(.member)').filter({ hasText: 'total' }).first();
// biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
const shown = async (page) => JSON.parse(await example(page).evaluate((pre) => pre.innerText));
const basic = { id: 7, barcode: '123', maker: { id: 1, name: 'Acme' } };

async function tick(page, ...names) {
  await page.getByRole('button', { name: 'My datasets', exact: true }).click();
  for (const name of names) await page.locator(`dialog input[value="${name}"]`).click();
}

test('a choice marks or hides fields, says so on pages that have some, and persists', async () => {
  const page = await openPage(`${origin}/api`);
  const other = await page.context().newPage();
  await other.goto(`${origin}/forms`);
  await hydrated(other);
  expect(await notice(page).isVisible()).toBe(false);
  expect(await showsRating(other)).toBe(true);
  const label = (row) =>
    row
      .locator('.head')
      .first()
      .evaluate((head) => getComputedStyle(head, '::after').content);
  expect(await label(rating(page))).toBe('none');
  await tick(page, 'Basic');
  expect(await label(rating(page))).toContain('Not in my datasets');
  expect(await showsRating(page)).toBe(true);
  await page.getByLabel('Hide').check();
  await page.getByRole('button', { name: 'Done' }).click();
  expect(await showsRating(page)).toBe(false);
  await eventually(() => showsRating(other)).toBe(false);

  await dialogLeft(page);
  await page.reload();
  await hydrated(page);
  expect(await showsRating(page)).toBe(false);
  await other.goto(origin);
  expect(await notice(other).isVisible()).toBe(false);
  await notice(page).click();
  await page.getByRole('button', { name: 'Clear' }).click();
  expect(await showsRating(page)).toBe(true);
});

test.each([
  ['Basic', basic],
  ['Customer%20reviews', { rating: 4.5 }],
  ['Photo-Own', { photos: [{ path: 'a.jpg' }] }],
  ['Basic,Photo', { ...basic, photos: [{ path: 'a.jpg', licence: 'L1' }] }],
  ['Spare', undefined],
])('with %s, an example is trimmed to valid JSON, and so is its copy', async (datasets, product) => {
  const page = await openPage(`${origin}/api?datasets=${datasets}`, clipboard);
  const trimmed = { total: 1, results: product && [product] };
  expect(await shown(page)).toEqual(trimmed);
  await example(page).locator('..').locator('[data-copy]').click();
  await page.locator('[data-copied=true]').waitFor();
  expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText()))).toEqual(trimmed);
});

test('a shared link applies before any module runs, and lasts for the visit', async () => {
  const page = await openPage(`${origin}/api`, clipboard);
  await tick(page, 'Basic', 'Photo', 'Photo-Agency');
  await page.getByLabel('Hide').check();
  await page.getByRole('button', { name: 'Copy link' }).click();
  await page.locator('[data-copied=true]').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(link).search).toBe('?datasets=Basic,Photo-Own&others=hide');

  const friend = await newPage({ allow: [/ERR_FAILED/] });
  await friend.route('**/{main,chunk}*.js', (route) => route.abort());
  await friend.goto(link);
  expect(await showsRating(friend)).toBe(false);
  await friend.unroute('**/{main,chunk}*.js');
  await friend.reload();
  await hydrated(friend);
  expect(friend.url()).not.toContain('datasets');
  await friend.goto(`${origin}/forms`);
  expect(await showsRating(friend)).toBe(false);
});

test('under a strict Content-Security-Policy, the filter shifts nothing and both dialogs work', async () => {
  const page = await newPage();
  await page.route('**/forms*', async (route) => {
    const response = await route.fetch();
    const policy = "default-src 'self'; img-src 'self' data:; script-src 'self'";
    await route.fulfill({ response, headers: { ...response.headers(), 'content-security-policy': policy } });
  });
  await page.goto(`${origin}/forms?datasets=Basic&others=hide`);
  await hydrated(page);
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().length;
  });
  expect(shifts).toBe(0);
  expect(await showsRating(page)).toBe(false);
  await tick(page, 'Customer reviews');
  expect(await showsRating(page)).toBe(true);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox').fill('barcode');
  await page.locator('.search mark').first().waitFor();
});

test('a link to a hidden field shows it', async () => {
  const page = await openPage(`${origin}/fields?datasets=Basic&others=hide#field-rating`);
  await page.locator('#field-rating').waitFor();
  expect(await page.locator('details:has(#field-photos)').isVisible()).toBe(false);
});

test('the choice works when storage is blocked', async () => {
  const page = await newPage();
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new Error('blocked');
      },
    }),
  );
  await page.goto(`${origin}/api`);
  await tick(page, 'Basic');
  expect((await shown(page)).results).toEqual([basic]);
});

test('the dictionary filters by name and by dataset, and opens an exact match', async () => {
  const page = await openPage(`${origin}/fields`);
  const names = () => page.locator('.dictionary summary:visible code').allTextContents();
  await page.getByRole('searchbox').fill('Bar Code');
  await eventually(names).toEqual(['barcode']);
  expect(await page.locator('#field-barcode').isVisible()).toBe(true);
  await page.getByRole('searchbox').fill('');
  await page.getByLabel('Dataset', { exact: true }).selectOption({ label: 'Photo-Own' });
  expect(await names()).toEqual(['path', 'photos']);
  await page.getByRole('searchbox').fill('nothing');
  await page.getByText('No field matches.').waitFor();
});

test('without script, the dictionary unfolds and shows no dead control', async () => {
  const page = await openPage(`${origin}/fields`, { javaScriptEnabled: false });
  await page.locator('summary', { hasText: 'barcode' }).click();
  expect(await page.locator('#field-barcode').isVisible()).toBe(true);
  expect(await page.locator('main :is(input, select):visible, .mine-button:visible').count()).toBe(0);
});

test.each([
  ['light', 1440],
  ['dark', 360],
])('in %s mode at %i px, axe finds nothing and nothing overflows', async (colorScheme, width) => {
  const page = await newPage({ colorScheme, viewport: { width, height: 740 } });
  for (const route of ['datasets', 'fields', 'forms', 'errors', 'limits']) {
    await page.goto(`${origin}/${route}?datasets=Basic`);
    await hydrated(page);
    await page
      .locator('.embed details')
      .evaluateAll((folds) => folds.map((fold) => Object.assign(fold, { open: true }).open));
    expect(await accessibilityFaults(page), route).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBeLessThanOrEqual(width);
  }
  await tick(page, 'Photo-Own');
  expect(await accessibilityFaults(page)).toEqual([]);
});
