import { beforeAll, expect, test } from 'vitest';
import { openPage } from '../support/browser.ts';
import { heading, hostSite, phone } from './fixture.ts';

const row = (cells) => `| ${cells.join(' | ')} |\n`;
const table = (count) =>
  ['Name', '---', 'Some words to read'].map((cell) => row(Array.from({ length: count }, () => cell))).join('');
const guide = `# Home

\`\`\`sh
curl https://api.example.com/api/v2.4/health/and/a/long/way/further
\`\`\`

\`\`\`sh
ls
\`\`\`

${table(3)}
${table(7)}`;

let site = null;
beforeAll(async () => {
  site = await hostSite(
    { 'content/index.md': guide, 'versions/1.0/content/index.md': guide, 'versions/0.9/content/index.md': '# Old' },
    { title: 'Example Music', versions: ['1.0', '0.9'], locales: ['en', 'ja'] },
  );
});

/** Whether the right edge of a box looks any different from how it would with no background. */
async function hasShadow(page, box) {
  const { x, y, width, height } = await box.boundingBox();
  const clip = { x: x + width - 8, y: y + height - 8, width: 4, height: 2 };
  const shown = await page.screenshot({ clip });
  await box.evaluate((element) => element.style.setProperty('background-image', 'none'));
  return !shown.equals(await page.screenshot({ clip }));
}

test('on a phone, three columns fit, and only what scrolls has a shadow at its edge', async () => {
  const page = await openPage(`${site.url}/`, { viewport: { width: 360, height: 1200 } });
  const seen = [];
  for (const box of await page.locator('.code > pre, .table').all()) {
    seen.push([await box.evaluate((each) => each.scrollWidth > each.clientWidth), await hasShadow(page, box)]);
  }
  expect(seen).toEqual([true, false, false, true].map((scrolls) => [scrolls, scrolls]));
});

test('on a phone, the copy button is clear of the code', async () => {
  const page = await openPage(`${site.url}/`, phone);
  const button = await page.locator('.copy').first().boundingBox();
  const code = await page.locator('pre > code').first().boundingBox();
  expect(button.y + button.height).toBeLessThanOrEqual(code.y);
});

test("on a phone, the site's name is whole, and the drawer switches version", async () => {
  const page = await openPage(`${site.url}/`, phone);
  expect(await page.locator('.logo > span').evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
  await page.getByRole('button', { name: 'Open menu' }).click();
  await page.locator('.drawer-version summary').click();
  await page.getByRole('link', { name: '0.9' }).click();
  await heading(page, 'Old');
});
