import { beforeAll, describe, expect, test } from 'vitest';
import { accessibilityFaults, eventually, hydrated, newPage, openPage } from '../support/browser.ts';
import { buildFolder, gatefold, makeSite, writeFiles } from '../support/site.ts';
import { filler, heading, hostSite, link, pathOf, phone, topOf } from './fixture.ts';
import { startHost } from './host.ts';

const guide = (title, first, second) => `# ${title}\n\n## ${first}\n\n${filler(40)}## ${second}\n\n${filler(40)}`;

describe('locales', () => {
  let site = null;
  beforeAll(async () => {
    site = await hostSite(
      {
        'content/index.md': guide('Start', 'Tokens', 'Limits'),
        'locales/ja/content/index.md': guide('はじめに', 'トークン', '制限'),
      },
      { locales: ['en', 'ja', 'ko'] },
    );
  });

  async function choose(page, language) {
    await page.locator('.locale-menu summary').click();
    await page.getByRole('link', { name: language }).click();
  }

  test('the menu keeps the page and the section being read, both ways', async () => {
    const page = await openPage(`${site.url}/?a=1#tokens`);
    await page.locator('#limits').evaluate((element) => element.scrollIntoView());
    await choose(page, '日本語');
    await heading(page, 'はじめに');
    expect(pathOf(page)).toBe('/ja/?a=1#limits');
    expect(await page.locator('html').getAttribute('lang')).toBe('ja');
    expect(await topOf(page, '#制限')).toBe(80);
    await page.locator('.contents').getByRole('link', { name: 'トークン' }).click();
    await choose(page, 'English');
    await heading(page, 'Start');
    expect(pathOf(page)).toBe('/?a=1#tokens');
    expect(await topOf(page, '#tokens')).toBe(80);
  });

  test('the open menu links to the section, and closes on a click elsewhere', async () => {
    const page = await openPage(`${site.url}/#limits`);
    await page.locator('.locale-menu summary').click();
    await eventually(() => page.getByRole('link', { name: '한국어' }).getAttribute('href')).toBe('/ko/#limits');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.locator('#limits + p').click();
    expect(await page.locator('.menu[open]').count()).toBe(0);
  });

  test('a menu opened before hydration stays open', async () => {
    const release = site.hold(/(main|chunk\d+)-\w+\.js$/);
    const page = await newPage();
    await page.goto(`${site.url}/`, { waitUntil: 'commit' });
    await page.locator('.locale-menu summary').click();
    release();
    await hydrated(page);
    expect(await page.getByRole('link', { name: '日本語' }).isVisible()).toBe(true);
  });

  test('a link to an English heading finds the translated one without script', async () => {
    const page = await openPage(`${site.url}/ja/#limits`, { javaScriptEnabled: false });
    await eventually(() => topOf(page, '#制限')).toBe(80);
  });

  test('an untranslated page says so in Korean, and marks its text as English', async () => {
    const page = await openPage(`${site.url}/ko/`, phone);
    expect(await page.locator('.notice').textContent()).toContain('아직 번역되지 않아');
    expect(await page.locator('.prose').getAttribute('lang')).toBe('en');
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("a missing page under a locale shows that locale's not-found page on a plain host", async () => {
    const page = await newPage({ allow: [/404/] });
    await page.goto(`${site.url}/ja/no/such/page`);
    await heading(page, 'ページが見つかりません');
    expect(pathOf(page)).toBe('/ja/no/such/page');
  });
});

describe('versions', () => {
  let site = null;
  beforeAll(async () => {
    const root = makeSite(
      {
        'content/index.md': '# Home\n\nText.',
        'pages/about.md': '# About\n\nText.',
        'specs/api.yaml':
          'openapi: 3.0.3\ninfo: { title: API, version: "1" }\npaths: { /a: { get: { responses: { 200: { description: OK } } } } }',
      },
      {
        title: 'Docs',
        navbar: {
          items: [
            { type: 'doc', docId: 'setup', label: 'Guides' },
            { to: '/api/api', label: 'API' },
          ],
        },
      },
    );
    for (const name of ['1.0', '2.0']) {
      writeFiles(root, { 'content/setup.md': `# Setup ${name}\n\nText.` });
      const { code, output } = await gatefold(['snapshot', name, root]);
      expect(code, output).toBe(0);
    }
    writeFiles(root, { 'content/novelty.md': '# Novelty\n\nText.' });
    site = await startHost((await buildFolder(root)).out);
  });

  const stored = (page) => page.evaluate(() => localStorage.getItem('docs-preferred-version-default'));

  test('the choice keeps the page, is stored, and is where a page of no version leads back to', async () => {
    const page = await openPage(`${site.url}/setup`);
    expect(await page.locator('.notice').count()).toBe(0);
    await page.locator('.version-menu summary').click();
    await page.getByRole('link', { name: '1.0' }).click();
    await heading(page, 'Setup 1.0');
    expect(await stored(page)).toBe('1.0');
    expect(await page.locator('.notice').textContent()).toContain('no longer maintained');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.locator('.navbar').getByRole('link', { name: 'API' }).click();
    await eventually(() => page.url()).toBe(`${site.url}/1.0/api/api`);
    await page.goto(`${site.url}/about`);
    await eventually(() => page.locator('.navbar a[data-versions]').getAttribute('href')).toBe('/1.0/setup');
    await page.locator('.navbar').getByRole('link', { name: 'Guides' }).click();
    await heading(page, 'Setup 1.0');
    await link(page, 'Go to the latest version (2.0)').click();
    await heading(page, 'Setup 2.0');
    expect(await stored(page)).toBe('2.0');
  });

  test('a switch to a version that lacks the page says so, once', async () => {
    const page = await openPage(`${site.url}/next/novelty`);
    const explanation = page.getByText('The page that you were reading is not in 1.0');
    await page.waitForLoadState('networkidle');
    await page.locator('.version-menu summary').click();
    await page.getByRole('link', { name: '1.0 lacks this page' }).click();
    await heading(page, 'Home');
    expect(await explanation.isVisible()).toBe(true);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.locator('.navbar').getByRole('link', { name: 'Guides' }).click();
    await heading(page, 'Setup 1.0');
    await page.locator('.navbar .logo').click();
    await heading(page, 'Home');
    expect(page.url()).toBe(`${site.url}/1.0/`);
    expect(await explanation.isVisible()).toBe(false);
  });

  test("a link with the latest version's name lands on its page and heading", async () => {
    const page = await openPage(`${site.url}/2.0/setup#top`);
    await heading(page, 'Setup 2.0');
    expect(page.url()).toMatch(/\d\/setup\/?#top$/);
  });

  test('a stored version that no longer exists is forgotten', async () => {
    const page = await openPage(`${site.url}/next/setup`);
    expect(await page.locator('.notice').textContent()).toContain('unreleased');
    await page.evaluate(() => localStorage.setItem('docs-preferred-version-default', '0.1'));
    await page.reload();
    await eventually(() => stored(page)).toBe(null);
  });
});
