import { beforeAll, describe, expect, test } from 'vitest';
import { eventually, hydrated, newPage, openPage } from '../support/browser.ts';
import { buildFolder, gatefold, makeSite, writeFiles } from '../support/site.ts';
import { bringTo, filler, focusedText, heading, link, pathOf, scrollTop, settled, topOf } from './fixture.ts';
import { startHost } from './host.ts';

const rows = Array.from({ length: 60 }, (_, number) => number);
const fold = (name, open = '') => `<details${open}>\n<summary>${name}</summary>\n\n${filler(12)}</details>\n\n`;
const guide = (title, section, padding) => `# ${title}

${fold('Shut at first')}${fold('Open at first', ' open')}<Tabs>
<TabItem value="short">Short.</TabItem>
<TabItem value="long">

${filler(15)}
</TabItem>
</Tabs>

${filler(padding)}## ${section}

| Row | Link |
| --- | --- |
${rows.map((number) => `| row ${number} | [leave ${number}](./other.md) |`).join('\n')}

${filler(30)}`;

const fields = Object.fromEntries(rows.map((number) => [`field${number}`, { type: 'string', description: 'Text.' }]));
const schema = { properties: { nested: { properties: fields }, ...fields } };
const responses = { 200: { description: 'OK', content: { 'application/json': { schema } } } };
const spec = {
  openapi: '3.0.3',
  info: { title: 'API', version: '1' },
  paths: { '/a': { get: { operationId: 'getA', responses } }, '/b': { get: { operationId: 'getB', responses } } },
};

let site = null;
beforeAll(async () => {
  const root = makeSite(
    {
      'content/index.md': guide('Guide', 'Rows', 3),
      'content/other.md': '# Other\n\nText.',
      'locales/ja/content/index.md': guide('ガイド', '行', 9),
      'specs/api.json': JSON.stringify(spec),
    },
    {
      title: 'Docs',
      locales: ['en', 'ja'],
      specs: { api: { file: 'specs/api.json', route: '/api', layout: 'pages' } },
    },
  );
  const { code, output } = await gatefold(['snapshot', '1.0', root]);
  expect(code, output).toBe(0);
  writeFiles(root, { 'content/index.md': guide('Next guide', 'Rows', 20) });
  site = await startHost((await buildFolder(root)).out);
});

const row = 'tbody tr:nth-child(31)';
const stateOf = (page) =>
  page.evaluate(() => ({
    folds: [...document.querySelectorAll('.prose details')].map((details) => details.open),
    tab: document.querySelector('main [role=tab][aria-selected=true]').value,
  }));
const changed = { folds: [true, false], tab: 'long' };

/** Turns both folds over, chooses the other tab, and scrolls to the middle of the table. */
async function readGuide(options = {}) {
  const page = await openPage(`${site.url}/`, options);
  for (const summary of await page.locator('.prose summary').all()) await summary.click();
  await page.getByRole('tab', { name: 'long' }).click();
  await bringTo(page, row, 70);
  return page;
}

async function expectAsLeft(page) {
  await settled(page);
  expect(await stateOf(page)).toEqual(changed);
  expect(Math.abs((await topOf(page, row)) - 70)).toBeLessThanOrEqual(1);
}

describe('the folds, the tab and the row being read', () => {
  test('come back with Back and Forward, and so does the focus', async () => {
    const page = await readGuide();
    await link(page, 'leave 33').press('Enter');
    await heading(page, 'Other');
    await page.goBack();
    await heading(page, 'Guide');
    await expectAsLeft(page);
    expect(await focusedText(page)).toBe('leave 33');
    await page.goForward();
    await heading(page, 'Other');
    await page.reload();
    await hydrated(page);
    await page.goBack();
    await heading(page, 'Guide');
    await hydrated(page);
    await expectAsLeft(page);
  });

  test('outlast a reload, and a visit to a page outside the site', async () => {
    const page = await readGuide();
    await page.reload();
    await hydrated(page);
    await expectAsLeft(page);
    await page.goto('about:blank');
    await page.goBack();
    await hydrated(page);
    await expectAsLeft(page);
  });

  test.each([
    ['language', '.locale-menu', '日本語', 'ガイド'],
    ['version', '.version-menu', 'Next', 'Next guide'],
  ])('follow a switch of %s, to a page with more text above them', async (_kind, menu, choice, title) => {
    const page = await readGuide();
    await page.locator(`${menu} summary`).click();
    await page.locator(menu).getByRole('link', { name: choice }).click();
    await heading(page, title);
    await expectAsLeft(page);
    expect(pathOf(page)).toMatch(/#rows$/);
    expect(await focusedText(page)).toContain('row 30');
  });

  test('stay on screen when the window is narrowed before coming back', async () => {
    const page = await readGuide();
    await link(page, 'leave 33').click();
    await heading(page, 'Other');
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goBack();
    await heading(page, 'Guide');
    await expectAsLeft(page);
  });

  test('are kept for the visit where storage is blocked', async () => {
    const page = await readGuide();
    await page.evaluate(() =>
      Object.defineProperty(window, 'sessionStorage', {
        get() {
          throw new Error('Blocked');
        },
      }),
    );
    await link(page, 'leave 33').click();
    await heading(page, 'Other');
    await page.goBack();
    await heading(page, 'Guide');
    await expectAsLeft(page);
  });
});

test('a new visit to a page starts afresh', async () => {
  const page = await readGuide();
  await link(page, 'leave 33').click();
  await heading(page, 'Other');
  await page.locator('.sidebar').getByRole('link', { name: 'Guide' }).click();
  await heading(page, 'Guide');
  expect(await stateOf(page)).toEqual({ folds: [false, true], tab: 'short' });
  expect(await scrollTop(page)).toBe(0);
});

test('a restored place lets go once the reader scrolls', async () => {
  const page = await readGuide();
  await page.reload();
  await hydrated(page);
  await page.evaluate(() => scrollBy(0, 200));
  await page.evaluate(() => document.querySelector('.prose').append(document.createElement('hr')));
  await settled(page);
  expect(Math.abs((await topOf(page, row)) + 130)).toBeLessThanOrEqual(1);
});

test('in a reference with a page for each operation, Back reopens a nested field', async () => {
  const page = await openPage(`${site.url}/api`);
  await page.locator('.api-nav a').last().click();
  await page.locator('.api-nav a', { hasText: 'getA' }).click();
  await heading(page, 'getA');
  await page.locator('main .fold > summary').click();
  const field = '[id$="nested.field40"]';
  await bringTo(page, field, 200);
  await page.locator('.sidebar a', { hasText: 'getB' }).click();
  await heading(page, 'getB');
  await page.goBack();
  await heading(page, 'getA');
  await settled(page);
  expect(await page.locator(field).isVisible()).toBe(true);
  expect(Math.abs((await topOf(page, field)) - 200)).toBeLessThanOrEqual(1);
});

describe('scroll positions stored in format 1', () => {
  async function reloadWith(stored) {
    const page = await newPage();
    await page.goto(`${site.url}/`);
    await hydrated(page);
    await page.evaluate(() => history.replaceState({ gatefold: 'old' }, ''));
    await page.addInitScript((text) => sessionStorage.setItem('gatefold.scroll', text), stored);
    await page.reload();
    await hydrated(page);
    return page;
  }

  test('open, counted from the top of the page', async () => {
    const page = await reloadWith('[["other",[5]],["old",[640]]]');
    await eventually(() => scrollTop(page)).toBe(640);
  });

  test('open, counted from a section', async () => {
    const page = await reloadWith('[["old",[300,"rows"]]]');
    await eventually(() => topOf(page, '#rows')).toBe(-300);
  });

  test.each(['{', '[["old",null]]', '7'])('do no harm when damaged to %s', async (stored) => {
    const page = await reloadWith(stored);
    await link(page, 'leave 0').click();
    await heading(page, 'Other');
  });
});
