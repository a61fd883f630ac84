import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildFolder, buildSite, makeSite, writeFiles } from '../support/site.ts';
import { searcherOfPage } from './support.ts';

test('C8: compounds find their own page, under the base and the locale', async () => {
  const site = await buildSite(
    {
      'content/index.md': '# Home',
      'content/one.md': '# One\n\nA concerto.',
      'content/two.md': '# Two\n\nPartners.',
      'locales/ja/content/one.md': '# 一\n\nこの協奏曲は再発売されました。',
      'locales/ja/content/two.md': '# 二\n\n協力会社の一覧です。',
      'locales/ko/content/one.md': '# 하나\n\n재생목록을 만듭니다.',
    },
    { baseUrl: '/catalog/', locales: ['en', 'ja', 'ko'] },
  );
  expect(site.code, site.output).toBe(0);
  const [en, ja, ko] = ['', '/ja', '/ko'].map((route) => searcherOfPage(site, route, '/catalog/'));
  const routes = async (searcher, query) => (await searcher.urls(query)).map((url) => url.replace(/\/$/, ''));
  expect(await routes(ja, '協奏曲')).toEqual(['/catalog/ja/one']);
  expect(await routes(ja, '再発売')).toEqual(['/catalog/ja/one']);
  expect(await routes(ko, '재생목록')).toEqual(['/catalog/ko/one']);
  expect(await routes(ko, 'partners')).toEqual(['/catalog/ko/two']);
  expect(await routes(en, '協奏曲')).toEqual([]);
});

test('drafts and unlisted pages are not found', async () => {
  const site = await buildSite({
    'content/index.md': '# Home\n\nA walrus.',
    'content/draft.md': '---\ndraft: true\n---\nA walrus.',
    'content/unlisted.md': '---\nunlisted: true\n---\nA walrus.',
  });
  expect(await searcherOfPage(site, '').urls('walrus')).toEqual(['/']);
});

test('with search off, there is no index and no button', async () => {
  const site = await buildSite({ 'content/index.md': '# Home' }, { search: false });
  expect(site.page('')).not.toContain('data-index');
  expect(site.files().filter((file) => file.endsWith('index.json'))).toEqual([]);
});

test('after edits, the index of a warm build is that of a cold one', async () => {
  const root = makeSite({
    'content/index.md': '# Home\n\nApples.',
    'content/a.md': '# A\n\n## Fruit\n\nPears.',
    'content/b.md': '# B\n\nPlums.',
  });
  await buildFolder(root);
  writeFiles(root, { 'content/a.md': '# A\n\n## Fruit\n\nQuinces.' });
  rmSync(join(root, 'content/b.md'));
  const warm = await buildFolder(root);
  const cold = await buildFolder(root, { out: join(root, 'cold'), args: ['--no-cache'] });
  const index = (site) => site.files().flatMap((file) => (/search.*json$/.test(file) ? [file, site.read(file)] : []));
  expect(index(warm).length).toBeGreaterThan(0);
  expect(index(warm)).toEqual(index(cold));
  const { urls } = searcherOfPage(warm, '');
  expect(await urls('quinces')).toEqual([expect.stringMatching(/^\/a\/?#fruit$/)]);
  expect(await urls('pears')).toEqual([]);
});

test("a site adds its own synonyms, and a page's keywords count like its title", async () => {
  const site = await buildSite(
    {
      'content/index.md': '# Home\n\nA wallet, an invoice, and an invoice again.',
      'content/billing.md': '---\nkeywords: [invoice, receipt]\n---\n# Billing\n\nPay monthly.',
      'content/wallet.md': '# Wallet\n\nKeep money here.',
    },
    { search: { synonyms: [['wallet', 'coin purse']] } },
  );
  const { urls } = searcherOfPage(site, '');
  expect(await urls('invoice')).toEqual(['/billing', '/']);
  expect(await urls('coin purses')).toEqual(['/wallet', '/']);
});
