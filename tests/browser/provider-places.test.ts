import { beforeAll, describe, expect, test } from 'vitest';
import { eventually, hydrated, newPage, openPage } from '../support/browser.ts';
import { buildProviderSite } from '../support/site.ts';
import { bringTo, focusedText, pathOf, phone, settled, topOf } from './fixture.ts';
import { startHost } from './host.ts';

const track = '/datafeed/metadata-format/track';
const reference = '/api/reference';
const fieldId = 'operation/getArtist/response/200/band_members.name_role';
const field = `[id="${fieldId}"]`;

let site = null;
beforeAll(async () => {
  const built = await buildProviderSite();
  expect(built.code, built.output).toBe(0);
  site = { ...built, ...(await startHost(built.out)) };
});

const openFolds = (page) => page.locator('main details').evaluateAll((all) => all.map((details) => details.open));

async function showing(page, path) {
  await page.locator(`body[data-path="${path}"]`).waitFor();
  await hydrated(page);
  await settled(page);
}

async function expectAt(page, selector, top) {
  expect(await page.locator(selector).isVisible()).toBe(true);
  expect(Math.abs((await topOf(page, selector)) - top)).toBeLessThanOrEqual(1);
}

async function leaveAndComeBack(page, path) {
  await page.locator('.navbar a[href="/"]').first().click();
  await showing(page, '/');
  await page.goBack();
  await showing(page, path);
}

describe('Back gives the page as it was left', () => {
  test.each([
    ['desktop', {}],
    ['phone', phone],
  ])('with its folds open, on a %s', async (_name, size) => {
    const page = await openPage(site.url + track, size);
    const shut = page.locator('main details:not([open]) > summary:visible');
    for (let count = 0; count < 4; count++) await shut.first().click();
    const last = '.prose h2 >> nth=-1';
    await bringTo(page, last, 500);
    const folds = await openFolds(page);
    await leaveAndComeBack(page, track);
    expect(await openFolds(page)).toEqual(folds);
    await expectAt(page, last, 500);
  });

  test("with the dictionary's filter, also after a reload", async () => {
    const page = await openPage(`${site.url}/datafeed/dataset`);
    const shown = page.locator('.dictionary-list > details:visible');
    const all = await shown.count();
    await page.locator('.dictionary input[type=search]').fill('id');
    await eventually(() => shown.count()).toBeLessThan(all);
    const count = await shown.count();
    const entry = '.dictionary-list > details:visible >> nth=20';
    await page.locator(entry).locator('summary').click();
    await bringTo(page, entry, 300);
    const folds = await openFolds(page);
    for (const move of [() => leaveAndComeBack(page, '/datafeed/dataset'), () => page.reload()]) {
      await move();
      await eventually(() => shown.count()).toBe(count);
      await settled(page);
      expect(await page.locator('.dictionary input[type=search]').inputValue()).toBe('id');
      expect(await openFolds(page)).toEqual(folds);
      await expectAt(page, entry, 300);
    }
  });
});

describe('a nested field of the reference', () => {
  test('is where it was after a reload, after Back, and in another language', async () => {
    const page = await openPage(`${site.url}${reference}#${fieldId}`);
    await settled(page);
    const top = await topOf(page, field);
    await page.reload();
    await showing(page, reference);
    await expectAt(page, field, top);

    const other = '.operation:has([id^="operation/getAlbum/"]) .response[open] > .tree > .fields > li[id] >> nth=12';
    const row = `[id="${await page.locator(other).getAttribute('id')}"]`;
    await bringTo(page, row, 75);
    const folds = await openFolds(page);
    await leaveAndComeBack(page, reference);
    expect(await openFolds(page)).toEqual(folds);
    await expectAt(page, row, 75);

    await page.locator('.locale-menu summary').click();
    await page.getByRole('link', { name: '한국어' }).click();
    await showing(page, `/ko${reference}`);
    expect(await openFolds(page)).toEqual(folds);
    await expectAt(page, row, 75);
  });
});

test.each(['Tab', 'Shift+Tab'])(
  'the language menu, reached by %s, keeps the row and focuses its heading',
  async (key) => {
    const page = await openPage(`${site.url}/datafeed/delivery#deleted-album`);
    const inMenu = () => page.evaluate(() => !!document.activeElement.closest('.locale-menu'));
    for (let presses = 0; presses < 400 && !(await inMenu()); presses++) await page.keyboard.press(key);
    for (const next of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(next);
    await showing(page, '/ja/datafeed/delivery');
    expect(pathOf(page)).toBe('/ja/datafeed/delivery#deleted-album');
    await expectAt(page, 'h3:has(> #deleted-album)', 80);
    expect(await focusedText(page)).toBe(await page.locator('h3:has(> #deleted-album)').textContent());
  },
);

describe('the reference, which a click fills section by section', () => {
  const text = (page) => page.locator('.api').evaluate((api) => api.outerHTML.split('<section'));

  test('ends as the page that a full load gives, with the remembered language of samples', async () => {
    const page = await newPage();
    await page.goto(site.url + reference);
    await page.locator('.request-card [role=tab]').nth(2).click();
    await page.reload();
    await hydrated(page);
    const whole = await text(page);
    await page.goto(site.url + track);
    await hydrated(page);
    await page.locator('.navbar').getByRole('link', { name: 'API Reference' }).click();
    await showing(page, reference);
    const filled = await text(page);
    expect(filled).toHaveLength(whole.length);
    for (const [index, section] of filled.entries()) expect(section).toBe(whole[index]);
    await page.locator('.api-nav a[aria-current]').waitFor();
  });

  test('is made whole at once by a click before the last section has come', async () => {
    const page = await openPage(site.url + track);
    // With no frames, no section is ever filled unasked.
    await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 0 }).length);
    await page.locator('.navbar a[href="/api/reference"]').dispatchEvent('click');
    await page.locator('main.wide').waitFor();
    expect(await page.locator(field).count()).toBe(0);
    await page.evaluate(
      (id) => document.body.appendChild(Object.assign(document.createElement('a'), { href: `#${id}` })).click(),
      fieldId,
    );
    await eventually(async () => Math.abs((await topOf(page, field)) - 80)).toBeLessThanOrEqual(1);
  });
});
