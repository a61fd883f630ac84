// The oldest browsers that the manual names lack some of today's features. Here they are taken away from Chromium.
import { beforeAll, expect, test } from 'vitest';
import { eventually, hydrated, newPage } from '../support/browser.ts';
import { specWith } from '../support/fixtures.ts';
import { hostSite } from './fixture.ts';

let site = null;
beforeAll(async () => {
  site = await hostSite({
    'content/index.md': '# Home\n\n<details>\n<summary>More</summary>\n\nFolded words.\n\n</details>',
    'specs/api.yaml': specWith('{ properties: { bpm: {}, album: { properties: { title: { type: string } } } } }'),
  });
});

async function openWithout(remove, path, options = {}) {
  const page = await newPage(options);
  await page.addInitScript(remove);
  await page.goto(site.url + path);
  await hydrated(page);
  return page;
}

test('Copy as Markdown works without ClipboardItem, as in Firefox 125', async () => {
  const remove = () => {
    delete window.ClipboardItem;
    delete Clipboard.prototype.write;
  };
  const page = await openWithout(remove, '/', { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.locator('.copy-markdown').click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(site.read('index.md'));
});

test.each(['/', '/api/api'])(
  'closed folds of %s print without ::details-content, as before Chrome 131',
  async (path) => {
    const page = await openWithout(() => {
      CSS.supports = (condition) => !condition.includes('details-content');
    }, path);
    const shut = () => page.locator('main details:not([open])').count();
    const before = await shut();
    expect(before).toBeGreaterThan(0);
    await page.evaluate(() =>
      addEventListener('beforeprint', () => {
        window.shutInPrint = document.querySelectorAll('main details:not([open])').length;
      }),
    );
    await page.pdf();
    expect(await page.evaluate(() => window.shutInPrint)).toBe(0);
    expect(await shut()).toBe(before);
  },
);
