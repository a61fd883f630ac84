import { beforeAll, describe, expect, test } from 'vitest';
import { accessibilityFaults, eventually, hydrated, newPage, openPage } from '../support/browser.ts';
import { filler, heading, hostSite, layoutShift, link, pathOf, phone, topOf } from './fixture.ts';

const imports = "import Tabs from '@theme/Tabs';\nimport TabItem from '@theme/TabItem';\n";
const tabs = (attributes, panels) =>
  `<Tabs ${attributes}>\n${Object.entries(panels)
    .map(([value, text]) => `<TabItem value="${value}" label="${value}">\n\n${text}\n\n</TabItem>`)
    .join('\n')}\n</Tabs>\n`;

const kinds = ['note', 'tip', 'info', 'warning', 'danger'];
const code = 'const total = "<b>" + 1;\n\n  // highlighted\nconsole.log(total);';

let site = null;
beforeAll(async () => {
  site = await hostSite(
    {
      'content/index.md': `${imports}\n# Tabs\n\n[Other](./other.md) [Hidden](#inside)\n
${tabs('groupId="os" queryString', { mac: 'On a Mac.', linux: `On Linux.\n\n${filler(5)}`, bsd: '## Inside\n\nOn BSD.' })}
${tabs('groupId="os"', { linux: 'Linux again.', mac: 'Mac again.' })}
${filler(40)}`,
      'content/modes.md': '# Modes\n\n![Day](/dot.svg#gh-light-mode-only) ![Night](/dot.svg#gh-dark-mode-only)',
      'static/dot.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
      'content/other.md': `${imports}\n# Other\n\n${tabs('groupId="os"', { mac: 'Other Mac.', linux: 'Other Linux.' })}`,
      'content/blocks.md': `---
tags: [sample]
last_update: { date: 2025-03-04, author: Ada }
---

# Blocks & <more>

\`\`\`js title="a&b.js" {2-3} showLineNumbers=10\n${code}\n\`\`\`

${kinds.map((kind) => `:::${kind}\n\nA ${kind} with \`code\` and [a link](./other.md).\n\n:::`).join('\n\n')}

## A "quoted" $& heading

| Name | ${'Wide | '.repeat(12)}\n| --- | ${'--- | '.repeat(12)}\n| \`a_long_field_name\` | ${'value | '.repeat(12)}

${'unbroken'.repeat(30)} and a note[^1].

- [x] Done

[^1]: The note.
`,
    },
    { colors: { light: '#ffcc00', dark: '#001166' } },
  );
});

const panels = (page) => page.locator('[role=tabpanel]:visible > p:first-of-type').allTextContents();
const tab = (page, name) => page.getByRole('tab', { name }).first();
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const permissions = ['clipboard-read', 'clipboard-write'];

describe('tabs', () => {
  test('of a group switch together, here and on the next page, and mirror the choice in the query', async () => {
    const page = await openPage(`${site.url}/`);
    const entries = await page.evaluate(() => history.length);
    await tab(page, 'linux').click();
    expect(await panels(page)).toEqual(['On Linux.', 'Linux again.']);
    expect(pathOf(page)).toBe('/?os=linux');
    expect(await page.evaluate(() => history.length)).toBe(entries);
    await link(page, 'Other').click();
    await heading(page, 'Other');
    expect(await panels(page)).toEqual(['Other Linux.']);
  });

  test('restore a choice before the page script arrives, with no shift, and the URL wins', async () => {
    const page = await openPage(`${site.url}/`);
    await tab(page, 'linux').click();
    const release = site.hold(/(main|chunk\d+)-\w+\.js$/);
    await page.goto(`${site.url}/`, { waitUntil: 'commit' });
    await eventually(() => panels(page)).toEqual(['On Linux.', 'Linux again.']);
    release();
    await hydrated(page);
    expect(await layoutShift(page)).toBe(0);
    await page.goto(`${site.url}/?os=bsd`);
    expect((await panels(page))[0]).toBe('On BSD.');
  });

  test('move focus by arrow, wrapping, and select by Enter', async () => {
    const page = await openPage(`${site.url}/`);
    await tab(page, 'mac').press('ArrowLeft');
    expect((await panels(page))[0]).toBe('On a Mac.');
    await page.keyboard.press('Enter');
    expect(await panels(page)).toEqual(['On BSD.', 'Linux again.']);
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    expect(await panels(page)).toEqual(['On a Mac.', 'Mac again.']);
  });

  test('open for a link to a heading inside, by click or on load', async () => {
    const page = await openPage(`${site.url}/`);
    await link(page, 'Hidden').click();
    expect(await topOf(page, '#inside')).toBe(80);
    const direct = await openPage(`${site.url}/#inside`);
    expect(await topOf(direct, '#inside')).toBe(80);
  });

  test('all show without script', async () => {
    const page = await openPage(`${site.url}/`, { javaScriptEnabled: false });
    expect(await panels(page)).toEqual(['On a Mac.', 'On Linux.', 'On BSD.', 'Linux again.', 'Mac again.']);
  });
});

test('a code block has its title, numbers and marks, and copies only the code', async () => {
  const page = await openPage(`${site.url}/blocks`, { permissions });
  expect(await page.locator('.code-title').textContent()).toBe('a&b.js');
  expect(await page.locator('.marked').evaluateAll((lines) => lines.map((line) => line.dataset.line))).toEqual([
    '11',
    '12',
  ]);
  await page.getByRole('button', { name: 'Copy code' }).click();
  await page.locator('[data-copied=true]').waitFor();
  expect(await clipboard(page)).toBe(code);
});

test('"Copy as Markdown" copies the twin, and says when it cannot', async () => {
  const page = await openPage(`${site.url}/blocks`, { permissions, allow: [/500/] });
  const button = page.getByRole('button', { name: 'Copy as Markdown' });
  await button.click();
  await eventually(() => clipboard(page)).toBe(site.read('blocks.md'));
  site.answer(/\.md$/, (_request, response) => response.writeHead(500).end());
  await button.click();
  await page.locator('[data-copied=false]').waitFor();
});

test.each([
  ['light', true, 'Day'],
  ['dark', true, 'Night'],
  ['dark', false, 'Night'],
])('in %s mode (script: %s), only the image for it shows', async (colorScheme, javaScriptEnabled, name) => {
  const page = await openPage(`${site.url}/modes`, { colorScheme, javaScriptEnabled });
  expect(await page.locator('main img:visible').getAttribute('alt')).toBe(name);
});

test('text stays text in titles and labels, and the date is shown', async () => {
  const page = await openPage(`${site.url}/blocks`);
  expect(await page.title()).toBe('Blocks & <more> | Docs');
  expect(await page.locator('h2 .anchor').first().getAttribute('aria-label')).toBe('Link to A "quoted" $& heading');
  expect(await page.locator('.last-updated').textContent()).toBe('Last updated on March 4, 2025 by Ada');
  expect(await page.locator('.admonition-title').allTextContents()).toEqual([
    'Note',
    'Tip',
    'Info',
    'Warning',
    'Danger',
  ]);
});

test.each(['light', 'dark'])('every block meets WCAG in %s mode, with a poor primary colour', async (colorScheme) => {
  const page = await newPage({ ...phone, colorScheme });
  for (const path of ['/blocks', '/', '/tags/sample']) {
    await page.goto(site.url + path);
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  }
});
