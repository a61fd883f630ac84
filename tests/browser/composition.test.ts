// Japanese and Korean are typed through an input method, whose Enter, Escape and arrows are not meant for the page.
import { beforeAll, expect, test } from 'vitest';
import { eventually, openPage } from '../support/browser.ts';
import { heading, hostSite, pathOf, settled } from './fixture.ts';

const spec = {
  openapi: '3.1.0',
  info: { title: 'API', version: '1' },
  paths: {
    '/tracks': {
      get: {
        parameters: [{ name: 'title', in: 'query', required: true, schema: { type: 'string' } }],
        responses: {
          200: {
            description: 'OK',
            content: { 'application/json': { schema: { properties: { 曲名: { type: 'string' }, bpm: {} } } } },
          },
        },
      },
    },
  },
};

let site = null;
beforeAll(async () => {
  site = await hostSite(
    {
      'content/index.md': '# Home\n\n::fields',
      'content/songs.md': '# Songs\n\nText.',
      'locales/ja/content/songs.md': '# 楽曲\n\n楽曲を取得します。',
      'locales/ko/content/songs.md': '# 앨범\n\n앨범을 가져옵니다.',
      'specs/api.json': JSON.stringify(spec),
    },
    { locales: ['en', 'ja', 'ko'], specs: { api: { file: 'specs/api.json', route: '/api' } } },
  );
});

/** Goes through the stages of a composition, presses the input method's own keys, and commits the last stage. */
async function compose(page, stages) {
  const session = await page.context().newCDPSession(page);
  for (const text of stages) {
    await session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    await settled(page);
  }
  for (const key of ['ArrowDown', '/', 'Escape', 'Enter']) {
    await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
  }
  await session.send('Input.insertText', { text: stages.at(-1) });
}

test.each([
  ['ja', [['ｇ', 'が', 'がっきょく', '楽曲']], '楽曲'],
  // Korean commits each syllable as the next begins.
  [
    'ko',
    [
      ['ㅇ', '애', '앨'],
      ['ㅂ', '버', '범'],
    ],
    '앨범',
  ],
])('search in %s takes the composed word once, and follows it only on a later Enter', async (locale, parts, word) => {
  const page = await openPage(`${site.url}/${locale}/`);
  await page.locator('.search-button').click();
  const box = page.locator('dialog.search input');
  await box.waitFor();
  for (const stages of parts) await compose(page, stages);
  await page.locator('dialog.search [role=option]', { hasText: word }).first().waitFor();
  expect(await box.inputValue()).toBe(word);
  expect(pathOf(page)).toBe(`/${locale}/`);
  await page.keyboard.press('Enter');
  await heading(page, word);
});

test('a parameter of Try it takes the composed word, with nothing sent and the panel still open', async () => {
  const page = await openPage(`${site.url}/ja/api`);
  await page.locator('[data-feature=try-it]').click();
  const title = page.locator('.try-panel').getByLabel('title', { exact: true });
  await title.fill('');
  await compose(page, ['ｈ', 'はる', '春']);
  await page.locator('.try-panel').getByText(encodeURIComponent('春')).first().waitFor();
  expect(await title.inputValue()).toBe('春');
  expect(await page.locator('.try-outcome').innerText()).not.toContain('200');
  await page.keyboard.press('Enter');
  await page.locator('.try-outcome').getByText('200').first().waitFor();
});

test("the dictionary's filter takes the composed word, and its Escape leaves a failure box open", async () => {
  const page = await openPage(`${site.url}/ja/`, { allow: [/ERR_|Failed to load/] });
  const entries = () => page.locator('.dictionary-list summary code:visible').allTextContents();
  const filter = page.locator('.dictionary input[type=search]');
  await filter.fill('bpm');
  await eventually(entries).toEqual(['bpm']);
  site.answer(/chunk/, (request) => request.destroy());
  await page.locator('.search-button').click();
  await page.locator('.failure').waitFor();
  await filter.fill('');
  await compose(page, ['きょくめい', '曲名']);
  await eventually(entries).toEqual(['曲名']);
  expect(await page.locator('.failure').count()).toBe(1);
});
