import { beforeAll, describe, expect, test } from 'vitest';
import { accessibilityFaults, eventually, hydrated, newPage, openPage } from '../support/browser.ts';
import { guides, heading, hostSite, link, pathOf, phone, settled } from './fixture.ts';

let site = null;
beforeAll(async () => {
  site = await hostSite(guides, {
    editUrl: 'https://example.com/edit/',
    navbar: {
      items: [
        { to: '/two/gamma', label: 'Straight to gamma' },
        {
          type: 'dropdown',
          label: 'More',
          items: [
            { to: '/one/alpha', label: 'A' },
            { to: '/one/beta', label: 'B' },
          ],
        },
      ],
    },
  });
});

const mode = (page) => page.locator('html').getAttribute('data-theme');
const themeSwitch = (page) => page.getByRole('button', { name: 'Dark mode' });
const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

describe('the colour mode', () => {
  test('is light by default, and follows the system until the reader chooses', async () => {
    const page = await openPage(`${site.url}/`, { colorScheme: 'no-preference' });
    expect(await mode(page)).toBe('light');
    await page.emulateMedia({ colorScheme: 'dark' });
    await eventually(() => themeSwitch(page).getAttribute('aria-pressed')).toBe('true');
    expect(await page.evaluate(() => localStorage.getItem('theme'))).toBe(null);
    await themeSwitch(page).click();
    await page.reload();
    expect(await mode(page)).toBe('light');
    expect(await page.evaluate(() => localStorage.getItem('theme'))).toBe('light');
  });

  test('can be asked for in the address, which is not stored and yields to the switch', async () => {
    const release = site.hold(/(main|chunk\d+)-\w+\.js$/);
    const page = await newPage();
    await page.goto(`${site.url}/?docusaurus-theme=dark`, { waitUntil: 'commit' });
    await heading(page, 'Home');
    expect(await mode(page)).toBe('dark');
    release();
    await hydrated(page);
    await link(page, 'to beta').click();
    await heading(page, 'Beta');
    expect([await mode(page), await page.evaluate(() => localStorage.getItem('theme'))]).toEqual(['dark', null]);
    await themeSwitch(page).click();
    await eventually(() => mode(page)).toBe('light');
  });

  test('follows across tabs', async () => {
    const page = await openPage(`${site.url}/`);
    const other = await page.context().newPage();
    await other.goto(`${site.url}/one/beta`);
    await themeSwitch(page).click();
    await eventually(() => mode(other)).toBe('dark');
  });

  test('works with storage blocked', async () => {
    const page = await newPage();
    await page.addInitScript(() => {
      for (const area of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, area, {
          get() {
            throw new DOMException('Denied', 'SecurityError');
          },
        });
      }
    });
    await page.goto(`${site.url}/`);
    await themeSwitch(page).click();
    await eventually(() => mode(page)).toBe('dark');
    await link(page, 'to beta').click();
    await heading(page, 'Beta');
    expect(await mode(page)).toBe('dark');
  });
});

describe('an early click is not lost', () => {
  test('before any script has arrived', async () => {
    const release = site.hold(/(main|chunk\d+)-\w+\.js$/);
    const page = await newPage();
    await page.goto(`${site.url}/`, { waitUntil: 'commit' });
    await themeSwitch(page).click();
    expect(await mode(page)).toBe('light');
    release();
    await hydrated(page);
    await settled(page);
    expect(await mode(page)).toBe('dark');
  });

  test('before React has arrived', async () => {
    const react = site.files().find((file) => file.endsWith('.js') && site.read(file).includes('hydrateRoot='));
    const release = site.hold(new RegExp(react));
    const page = await newPage();
    await page.goto(`${site.url}/`);
    await themeSwitch(page).click();
    expect(await mode(page)).toBe('light');
    release();
    await hydrated(page);
    await settled(page);
    expect(await mode(page)).toBe('dark');
  });
});

test('the contents list shows levels 2 and 3, and marks the section being read', async () => {
  const page = await openPage(`${site.url}/`);
  const current = () => page.locator('.contents [aria-current]').textContent();
  expect(await page.locator('.contents a').allTextContents()).toEqual(['First', 'Middle', 'Detail', 'Last']);
  await eventually(current).toBe('First');
  await page.locator('#detail').evaluate((element) => element.scrollIntoView());
  await eventually(current).toBe('Detail');
  await page.keyboard.press('End');
  await eventually(current).toBe('Last');
});

test('the layout is mobile at 995 px and not at 996 px', async () => {
  const page = await openPage(`${site.url}/`, { viewport: { width: 996, height: 800 } });
  const shown = () =>
    Promise.all(
      ['.sidebar', '.contents', '.drawer-button', '.folded-contents'].map((name) => page.locator(name).isVisible()),
    );
  expect(await shown()).toEqual([true, true, false, false]);
  await page.setViewportSize({ width: 995, height: 800 });
  expect(await shown()).toEqual([false, false, true, true]);
});

test('the drawer takes focus, gives it back, and closes on a link', async () => {
  const page = await openPage(`${site.url}/`, phone);
  await page.getByRole('button', { name: 'Open menu' }).press('Enter');
  await eventually(() => focused(page)).toBe('Close menu');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await eventually(() => focused(page)).toBe('Open menu');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Straight to gamma' }).click();
  await heading(page, 'Gamma');
  expect(await page.locator('.sidebar').isVisible()).toBe(false);
  await page.getByText('On this page').first().click();
  await link(page, 'End').click();
  expect(pathOf(page)).toBe('/two/gamma#end');
});

test('a tap beside the drawer closes it and presses nothing behind', async () => {
  const page = await openPage(`${site.url}/`, phone);
  const { x, y } = await themeSwitch(page).boundingBox();
  await page.getByRole('button', { name: 'Open menu' }).click();
  await eventually(() => focused(page)).toBe('Close menu');
  await page.mouse.click(x + 20, y + 10);
  await page.locator('.sidebar').waitFor({ state: 'hidden' });
  expect(await mode(page)).toBe('light');
});

test('the keyboard skips to the content and steers a menu', async () => {
  const page = await openPage(`${site.url}/`);
  await page.keyboard.press('Tab');
  expect(await focused(page)).toBe('Skip to content');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  expect(await page.evaluate(() => document.activeElement.matches('main :focus-visible'))).toBe(true);
  await page.getByText('More', { exact: true }).press('ArrowDown');
  await page.keyboard.press('ArrowUp');
  expect(await focused(page)).toBe('B');
  await page.keyboard.press('Escape');
  expect(await focused(page)).toBe('More');
  expect(await page.locator('.menu[open]').count()).toBe(0);
});

test('focus in the navbar does not scroll the page', async () => {
  const page = await openPage(`${site.url}/`);
  await page.evaluate(() => scrollTo(0, 900));
  await themeSwitch(page).focus();
  await page.keyboard.press('Shift+Tab');
  expect(await page.evaluate(() => scrollY)).toBe(900);
});

test('without script, a phone reads and navigates, in the mode of the system', async () => {
  const page = await openPage(`${site.url}/`, {
    ...phone,
    javaScriptEnabled: false,
    colorScheme: 'dark',
    reducedMotion: 'reduce',
  });
  expect(await page.locator('html').evaluate((html) => getComputedStyle(html).backgroundColor)).toBe('rgb(18, 19, 25)');
  expect(await themeSwitch(page).count()).toBe(0);
  await page.getByRole('button', { name: 'Open menu' }).click();
  await page.locator('.sidebar summary').first().click();
  await page.locator('.sidebar').getByRole('link', { name: 'Beta' }).click();
  await heading(page, 'Beta');
});

test('a very large sidebar leads to an index of every page', async () => {
  const pages = Array.from({ length: 210 }, (_, number) => [`content/part/p${number}.md`, `# Page ${number}\n\nText.`]);
  const large = await hostSite(Object.fromEntries(pages));
  const page = await openPage(`${large.url}/part/p0`);
  await page.getByRole('link', { name: /^\d+ more/ }).click();
  await heading(page, 'All pages');
  expect(await page.locator('main a:visible').count()).toBe(210);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('print is light, and holds only the text', async () => {
  const page = await openPage(`${site.url}/`, { colorScheme: 'dark' });
  await page.emulateMedia({ media: 'print' });
  for (const name of ['.navbar', '.sidebar', '.contents', '.pagination'])
    expect(await page.locator(name).isVisible()).toBe(false);
  expect(await page.locator('html').evaluate((html) => getComputedStyle(html).backgroundColor)).toBe(
    'rgb(255, 255, 255)',
  );
});

test('reduced motion stops animations', async () => {
  const page = await openPage(`${site.url}/`, { ...phone, reducedMotion: 'reduce' });
  await page.getByRole('button', { name: 'Open menu' }).click();
  expect(await page.locator('.sidebar').evaluate((drawer) => getComputedStyle(drawer).animationName)).toBe('none');
});

test('a guide links to its source and to each heading', async () => {
  const page = await openPage(`${site.url}/one/alpha`);
  expect(await link(page, 'Edit this page').getAttribute('href')).toBe('https://example.com/edit/content/one/alpha.md');
  await link(page, 'Link to Start').press('Enter');
  expect(pathOf(page)).toBe('/one/alpha#start');
});
