import { beforeAll, expect, test } from 'vitest';
import { dialogLeft, eventually, hydrated, newPage } from '../support/browser.ts';
import { png, specWith } from '../support/fixtures.ts';
import { heading, hostSite, link, markDocument, pathOf } from './fixture.ts';

const base = '/team/docs/';

let site = null;
beforeAll(async () => {
  site = await hostSite(
    {
      'content/index.md': '# Home\n\n[Tokens](./tokens.md)',
      'content/tokens.md': '# Tokens\n\n![Flow](/flow.png)\n\nA walrus needs [tracks](/api).',
      'locales/ja/content/tokens.md': '# トークン\n\n楽曲を取得します。',
      'locales/ko/content/tokens.md': '# 토큰\n\n앨범을 가져옵니다.',
      'static/flow.png': png,
      'specs/api.yaml': specWith('{ properties: { bpm: { type: integer, example: 128 } } }'),
    },
    {
      baseUrl: base,
      locales: ['en', 'ja', 'ko'],
      specs: { api: { file: 'specs/api.yaml', route: '/api' } },
      redirects: [{ from: '/old', to: '/tokens' }],
    },
  );
});

async function open(path, options = {}) {
  const page = await newPage(options);
  await page.goto(site.url + path);
  await hydrated(page);
  return page;
}

test('under a base path, every journey works and nothing is asked for outside it', async () => {
  const page = await open('/', { permissions: ['clipboard-read', 'clipboard-write'] });
  const sameDocument = await markDocument(page);
  await page.keyboard.press('/');
  await page.getByRole('combobox').fill('walrus');
  await page.getByRole('option').first().click();
  await heading(page, 'Tokens');
  expect(pathOf(page)).toBe(`${base}tokens`);
  await eventually(() => page.getByAltText('Flow').evaluate((image) => image.naturalWidth)).toBe(3);

  await page.locator('.copy-markdown').click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(site.read('tokens.md'));

  await link(page, 'tracks').click();
  await page.locator('[data-feature=try-it]').click();
  await page.locator('.try-panel [type=submit]').click();
  await page.locator('.try-outcome').getByText('128').waitFor();
  await page.keyboard.press('Escape');
  await dialogLeft(page);
  await page.goBack();
  await heading(page, 'Tokens');

  await page.locator('.locale-menu summary').click();
  await page.getByRole('link', { name: '日本語' }).click();
  await heading(page, 'トークン');
  expect(pathOf(page)).toBe(`${base}ja/tokens`);
  expect(await sameDocument()).toBe(true);

  await page.goto(`${site.url}/old`, { waitUntil: 'commit' });
  await heading(page, 'Tokens');
  expect(site.requests.filter(({ path }) => !path.startsWith(base))).toEqual([]);
});

test("under a base path, a missing page of a locale shows that locale's not-found page, which leads home", async () => {
  const page = await newPage({ allow: [/404/] });
  await page.goto(`${site.url}/ja/nothing`);
  await heading(page, 'ページが見つかりません');
  await page.locator('main a').first().click();
  await heading(page, 'Home');
  expect(pathOf(page)).toBe(`${base}ja/`);
});
