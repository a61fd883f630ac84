import { beforeAll, beforeEach, expect, test } from 'vitest';
import { accessibilityFaults, eventually, hydrated, openPage } from '../support/browser.ts';
import { buildSite } from '../support/site.ts';
import { heading, hostSite, layoutShift, link, markDocument } from './fixture.ts';
import { listen } from './host.ts';

const files = {
  'content/index.md': '# Home\n\n[Next](/next)',
  'static/tags.js': 'void 0;',
  'content/next.md': '# Next page',
  'static/code.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h2v2z"/></svg>',
};
/** As tag managers do, it puts a script of its own before the page's first. */
const tagManager = `window.runs = (window.runs ?? 0) + 1;
document.scripts[0].before(Object.assign(document.createElement('script'), { src: '/tags.js' }));`;
let site = null;
let events = [];
let posts = [];

beforeAll(async () => {
  const tracker = await listen((request, response) => {
    const values = Object.fromEntries(new URL(request.url, 'http://127.0.0.1').searchParams);
    if (values.e_c) events.push(values);
    response.writeHead(204).end();
  });
  site = await hostSite(files, {
    announcementBar: { content: 'Read <a href="/next">the news</a>', backgroundColor: '#20232a', textColor: '#fff' },
    navbar: { items: [{ href: 'https://code.example', icon: 'code.svg', 'aria-label': 'Code', position: 'right' }] },
    footer: { style: 'dark', links: [{ label: 'Next', to: '/next' }], html: 'By <a href="/">us</a>' },
    headTags: [{ tagName: 'script', innerHTML: tagManager }],
    analytics: { url: `${tracker}/matomo.php`, siteId: 4 },
    feedback: { analytics: true, url: '/answers', event: 'helpful' },
  });
});

beforeEach(() => {
  [events, posts] = [[], []];
});

const bar = (page) => page.getByRole('complementary', { name: 'Announcement' });

function takeAnswers(status) {
  return site.answer(/^\/answers$/, async (request, response) => {
    let body = '';
    for await (const chunk of request) body += chunk;
    posts.push(Object.fromEntries(new URLSearchParams(body)));
    response.writeHead(status).end();
  });
}

test('a closed announcement stays closed in other pages and tabs, shifts nothing, and returns with new text', async () => {
  const page = await openPage(`${site.url}/`);
  const other = await page.context().newPage();
  await other.goto(`${site.url}/next`);
  expect(await bar(page).evaluate((element) => getComputedStyle(element).backgroundColor)).toBe('rgb(32, 35, 42)');
  await page.getByRole('button', { name: 'Close the announcement' }).click();
  await bar(other).waitFor({ state: 'hidden' });
  await other.close();
  const isSameDocument = await markDocument(page);
  await link(page, 'Next').click();
  await heading(page, 'Next page');
  expect([await isSameDocument(), await page.evaluate(() => window.runs), await bar(page).count()]).toEqual([
    true,
    1,
    0,
  ]);
  await page.reload();
  await hydrated(page);
  expect([await bar(page).count(), await layoutShift(page)]).toEqual([0, 0]);

  site.deploy((await buildSite(files, { announcementBar: { content: 'Newer news' } })).out);
  await page.reload();
  await hydrated(page);
  site.deploy(site.out);
  expect(await bar(page).textContent()).toBe('Newer news');
});

test('an answer goes once to each place, and one that fails can be sent again', async () => {
  const page = await openPage(`${site.url}/next?token=secret`, { allow: [/500/] });
  await page.evaluate(() => addEventListener('helpful', ({ detail }) => Object.assign(window, { detail })));
  const mend = takeAnswers(500);
  await page.getByRole('button', { name: 'No', exact: true }).click();
  await page.getByRole('status').getByText('was not sent').waitFor();
  expect(events).toEqual([]);
  mend();
  takeAnswers(204);
  await page.getByRole('button', { name: 'Yes' }).click();
  await page.getByRole('status').getByText('Thank you').waitFor();
  const answer = { helpful: 'yes', url: `${site.url}/next`, title: 'Next page | Docs', locale: 'en' };
  expect(posts).toEqual([{ ...answer, helpful: 'no' }, answer]);
  await eventually(() => events).toMatchObject([{ idsite: '4', e_c: 'Feedback', e_a: 'yes', e_n: '/next' }]);
  expect(await page.evaluate(() => window.detail)).toEqual(answer);
  expect(await page.getByRole('button', { name: 'Yes' }).count()).toBe(0);
});

test('without script, the announcement shows and nothing offers what cannot work', async () => {
  const page = await openPage(`${site.url}/`, { javaScriptEnabled: false });
  expect(await bar(page).textContent()).toBe('Read the news');
  expect(await page.getByRole('button', { name: /announcement|Yes/ }).count()).toBe(0);
});

test.each([
  ['light', 1440],
  ['dark', 360],
])('all of it is accessible in %s mode at %i px', async (colorScheme, width) => {
  const page = await openPage(`${site.url}/`, { colorScheme, viewport: { width, height: 800 } });
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});
