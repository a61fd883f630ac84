import { beforeAll, describe, expect, test } from 'vitest';
import { eventually, hydrated, newPage, openPage } from '../support/browser.ts';
import { filler, heading, hostSite, layoutShift, link, markDocument, phone, settled, topOf } from './fixture.ts';

const numbers = Array.from({ length: 300 }, (_, number) => number);
const part = (number) => `## Part ${number} 𠮷

${filler(2)}| Name | Meaning |
| --- | --- |
| a | b |
| a much longer name | c |

\`\`\`js
const part = ${number};
\`\`\`
`;
const tabs = `<Tabs groupId="os">
<TabItem value="linux">For Linux</TabItem>
<TabItem value="mac">For a Mac</TabItem>
</Tabs>
`;

let site = null;
beforeAll(async () => {
  site = await hostSite({
    'content/index.md': '# Home\n\n[Long](./long.md)',
    'content/long.md': `# Long\n\n${tabs}\n${numbers.map(part).join('\n')}\n${tabs}`,
  });
});

const painted = (page) => page.evaluate(() => performance.getEntriesByName('first-contentful-paint').length > 0);

/** The browser paints nothing while this link names an element that has not arrived. */
const heldBack = (page) =>
  page.evaluate(() => {
    const wait = document.querySelector('link[rel=expect][blocking=render]');
    return !!wait && !document.getElementById(wait.getAttribute('href').slice(1));
  });

/** Opens the long page, whose HTML stops before `mark`. The function that it gives sends the rest. */
async function openUntil(page, mark, fragment = '') {
  const html = site.page('long');
  const cut = html.indexOf(mark);
  let finish = null;
  site.answer(/^\/long\/$/, (_request, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).write(html.slice(0, cut));
    finish = () => response.end(html.slice(cut));
  });
  await page.goto(`${site.url}/long/${fragment}`, { waitUntil: 'commit' });
  await eventually(() => page.evaluate(() => document.querySelectorAll('table').length)).toBe(
    html.slice(0, cut).split('<table').length - 1,
  );
  return async () => {
    finish();
    await hydrated(page);
  };
}

describe('a long guide on a slow connection', () => {
  test.each([
    ['desktop', {}],
    ['phone', phone],
  ])('is painted on a %s once it fills the screen, with the remembered tab, and never shifts', async (_name, size) => {
    const page = await newPage(size);
    await page.addInitScript(() => localStorage.setItem('docusaurus.tab.os', 'mac'));
    const finish = await openUntil(page, '<h2 id="part-20-');
    await eventually(() => painted(page)).toBe(true);
    expect(await page.locator('[role=tabpanel]:visible').allTextContents()).toEqual(['For a Mac']);
    await finish();
    expect(await page.locator('[role=tabpanel]:visible').allTextContents()).toEqual(['For a Mac', 'For a Mac']);
    expect(await layoutShift(page)).toBe(0);
  });

  test('is not painted with half a table on screen', async () => {
    const page = await newPage();
    const finish = await openUntil(page, '<td>a much longer name');
    expect(await heldBack(page)).toBe(true);
    expect(await painted(page)).toBe(false);
    await finish();
    expect(await layoutShift(page)).toBe(0);
  });

  test('is first painted at the fragment that the reader asked for', async () => {
    const page = await newPage();
    const finish = await openUntil(page, '<h2 id="part-20-', '#part-30-𠮷');
    expect(await heldBack(page)).toBe(true);
    expect(await painted(page)).toBe(false);
    await finish();
    await settled(page);
    expect(await topOf(page, '[id="part-30-𠮷"]')).toBe(80);
  });
});

test('a long page that is swapped in is the page that a full load gives', async () => {
  const page = await openPage(`${site.url}/`);
  const sameDocument = await markDocument(page);
  await link(page, 'Long').click();
  await heading(page, 'Long');
  const swapped = await page.locator('article').innerHTML();
  expect(await sameDocument()).toBe(true);
  await page.reload();
  expect(swapped.length).toBeGreaterThan(200_000);
  expect(await page.locator('article').innerHTML()).toBe(swapped);
});
