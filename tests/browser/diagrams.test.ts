import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { accessibilityFaults, eventually, openPage } from '../support/browser.ts';
import { diagnosticsOf, specWith, summarise } from '../support/fixtures.ts';
import { buildFolder, buildSite, makeSite, repository } from '../support/site.ts';
import { heading, layoutShift, link, markDocument, settled } from './fixture.ts';
import { startHost } from './host.ts';

const fence = (source) => `\`\`\`mermaid\n${source}\n\`\`\`\n`;
const flow = 'flowchart LR\n  Artist --> Release["A <b>release</b> & more"]';
const steps = Array.from({ length: 12 }, (_, index) => `  Step${index} --> Step${index + 1}`).join('\n');
const files = {
  'content/index.md': '# Home\n\n[Flow](/flow)',
  'content/flow.md': `# Flow\n\n${fence(flow)}\n[Home](/)`,
  'content/far.md': `# Far\n\n${'Some text.\n\n'.repeat(120)}${fence('sequenceDiagram\n  Client->>API: Ask')}`,
  'content/broken.md': `# Broken\n\n${fence('flowchart LR\n  A -->')}\n${fence(`graph TD;\n${steps}`)}`,
  'specs/main.yaml': specWith('{ type: string }', JSON.stringify(fence(flow))),
};
let site = null;

beforeAll(async () => {
  const root = makeSite(files, { baseUrl: '/base/' });
  mkdirSync(join(root, 'node_modules'));
  symlinkSync(join(repository, 'node_modules/mermaid'), join(root, 'node_modules/mermaid'), 'junction');
  const built = await buildFolder(root, { args: ['--no-cache'] });
  expect(built.output).not.toContain('warning');
  site = { ...built, ...(await startHost(built.out, '/base/')) };
});

const drawing = (page) => page.locator('.drawing > svg');
const fillOf = (page) =>
  drawing(page)
    .locator('.node rect')
    .first()
    .evaluate((node) => getComputedStyle(node).fill);
const mermaidRequests = () => site.requests.filter(({ path }) => path.includes('/mermaid-')).length;

test('a diagram is drawn after navigation, again in the other colour mode, and on coming back', async () => {
  const page = await openPage(`${site.url}/`);
  const isSameDocument = await markDocument(page);
  await link(page, 'Flow').click();
  await drawing(page).getByText('Artist').waitFor();
  const light = await fillOf(page);
  expect(light).not.toBe('rgb(0, 0, 0)');
  expect(await page.locator('.diagram-frame pre').isVisible()).toBe(false);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Dark mode' }).click();
  await page.locator('.diagram-frame[data-mode=dark]').waitFor();
  const dark = await fillOf(page);
  expect(dark).not.toBe(light);
  expect(await accessibilityFaults(page)).toEqual([]);
  await link(page, 'Home').click();
  await heading(page, 'Home');
  await page.goBack();
  await eventually(() => fillOf(page)).toBe(dark);
  expect(await isSameDocument()).toBe(true);
});

test('Mermaid is fetched only near a diagram', async () => {
  const before = mermaidRequests();
  const page = await openPage(`${site.url}/far`);
  await eventually(() => page.evaluate(() => document.adoptedStyleSheets.length)).toBe(1);
  await settled(page);
  expect(mermaidRequests()).toBe(before);
  await page.locator('.diagram-frame').scrollIntoViewIfNeeded();
  await drawing(page).getByText('Ask').waitFor();
});

test('a broken diagram shows why and its source, the next is drawn, and nothing shifts', async () => {
  const page = await openPage(`${site.url}/broken`);
  await drawing(page).getByText('Step12').waitFor();
  const broken = page.locator('.diagram-frame').first();
  expect(await broken.innerText()).toMatch(/could not be drawn\. \S.*A -->/s);
  expect([await page.locator('svg').count(), await layoutShift(page)]).toEqual([1, 0]);
  expect(await accessibilityFaults(page)).toEqual([]);
  const { height } = await drawing(page).boundingBox();
  await page.getByRole('button', { name: 'Full size' }).click();
  expect((await drawing(page).boundingBox()).height).toBeGreaterThan(1.5 * height);
});

test("a diagram in a spec's description is drawn", async () => {
  const page = await openPage(`${site.url}/api/main`);
  await page.locator('.diagram-frame').scrollIntoViewIfNeeded();
  await drawing(page).getByText('Artist').waitFor();
});

test('the source shows without script, when Mermaid cannot be fetched, and in the twin', async () => {
  const plain = await openPage(`${site.url}/flow`, { javaScriptEnabled: false });
  expect((await plain.locator('.diagram-frame').innerText()).trim()).toBe(flow);
  site.answer(/\/mermaid-/, (request) => request.destroy());
  const page = await openPage(`${site.url}/flow`, { allow: [/mermaid/] });
  await page.getByText('could not be drawn').waitFor();
  expect(await page.locator('.diagram-frame pre').innerText()).toBe(flow);
  expect(site.read('flow.md')).toContain(fence(flow));
});

test('without the package, each fence says so and stays a code block', async () => {
  const built = await buildSite({
    'content/index.md': `# Flow\n\n${fence(flow)}`,
    'specs/main.yaml': files['specs/main.yaml'],
  });
  expect(built.code).toBe(0);
  expect(built.output).toContain('npm install mermaid');
  expect(built.page('')).toContain('language-mermaid');
  expect(built.page('')).not.toContain('class="diagram-frame"');
  expect(summarise(await diagnosticsOf(built.root))).toEqual([
    'warning missing-mermaid content/index.md:3',
    'warning missing-mermaid specs/main.yaml:7',
  ]);
});
