// format-1/ is a site as commit 29423be wrote it, and format-1.json lists what that commit built. Never edit either.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildFolder, gatefold, listFiles, scratch, textOf } from '../support/site.ts';
import { addressesOf } from './addresses.ts';

const stored = join(import.meta.dirname, 'format-1');
const root = scratch();
cpSync(stored, root, { recursive: true });
const site = await buildFolder(root, { args: ['--strict'] });

test('every released URL and anchor still answers', () => {
  expect(site.code, site.output).toBe(0);
  const now = addressesOf(site.out, site.files());
  for (const [file, anchors] of Object.entries(JSON.parse(readFileSync(`${stored}.json`, 'utf8')))) {
    expect(now[file], file).toEqual(expect.arrayContaining(anchors));
  }
});

test.each([
  ['/1.0/guides/loans', ['A loan lasts 7 days', 'Renew before the last day', 'Send it.']],
  ['/guides/loans', ['A loan lasts 14 days', 'You are reading Loans in en']],
  ['/next/guides/loans', ['A loan lasts 21 days', 'Lending library is in beta', 'Served from api.library.example']],
  ['/ja/1.0/guides/loans', ['貸出期間は 7 日です', '日常の操作', '貸出図書館']],
  ['/ja/guides/loans', ['貸出期間は 14 日です', 'api.library.example から配信']],
  ['/1.0', ['The desk opens at nine', 'Family, for 4 people Everyone shares one card', 'Count: 3']],
  ['/ja/1.0', ['表紙の題名', 'このページの翻訳はまだありません。']],
  ['/ja/api/books', ['書籍の一覧', 'Page size up to 50', '見つかりました']],
])('%s shows what was stored', (route, texts) => {
  for (const text of texts) expect(textOf(site.page(route))).toContain(text);
});

test('each translation has the state that it had, and sync changes no file', async () => {
  const { stdout } = await gatefold(['i18n', 'status', site.root]);
  expect(stdout.match(/(?<=^stale .*locales\/ja\/)[\w/.]+/gm)).toEqual(['content/guides/loans.md', 'specs/books.yaml']);
  expect(stdout).toContain('0 orphaned');
  expect(await gatefold(['i18n', 'sync', site.root])).toMatchObject({ code: 0 });
  for (const file of listFiles(stored).filter((name) => name !== 'locales/ja/ui.json')) {
    expect(readFileSync(join(site.root, file), 'utf8'), file).toBe(readFileSync(join(stored, file), 'utf8'));
  }
});
