import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { eventually, openPage } from '../support/browser.ts';
import { buildFolder, gatefold, listFiles, makeSite, scratch, startServer, textOf } from '../support/site.ts';
import { oldRepository } from './fixture.ts';

const contentsOf = (folder) => listFiles(folder).map((file) => [file, readFileSync(join(folder, file), 'utf8')]);

describe('a whole site, with nothing installed', () => {
  const from = makeSite(oldRepository);
  const before = contentsOf(from);
  const to = join(scratch(), 'new site');
  const read = (file) => readFileSync(join(to, file), 'utf8');
  let site: Awaited<ReturnType<typeof buildFolder>>;

  beforeAll(async () => {
    const moved = await gatefold(['migrate', join(from, 'website'), '--to', to]);
    expect(moved.code, moved.output).toBe(0);
    site = await buildFolder(to);
    expect(site.code, site.output).toBe(0);
  }, 300_000);

  test('leaves the source as it was, and takes nothing that Docusaurus kept private', () => {
    expect(contentsOf(from)).toEqual(before);
    expect(contentsOf(to).filter(([, text]) => text.includes('=canary') || text === 'canary')).toEqual([]);
  });

  test('keeps the URLs and anchors that Docusaurus gives it', async () => {
    const pages = {
      '': [],
      'docs/intro': [],
      'docs/pets': ['tag/Pets', 'tag/Pets/operation/addPet'],
      'docs/canary/pets': ['tag/Pets/operation/addPet'],
      'docs/canary/category/basics': [],
      'docs/canary/tags': ['S'],
      'kits/agents/agent-api': [],
      'kits/agents/create-agent': ['request', 'responses'],
      blog: ['what-is-new'],
      'blog/tags': ['N'],
      ...Object.fromEntries(
        ['blog/2024/01/02/hello', 'old', 'sdk/start', 'far', 'crash', 'unknown'].map((path) => [path, []]),
      ),
    };
    const files = Object.entries(pages).flatMap(([path, ids]) =>
      ['.', 'fr'].map((locale) => [`${locale}/${path}/index.html`, ids.map((id) => `<h2 id="${id}"></h2>`).join('')]),
    );
    const { stdout } = await gatefold(['check', to, '--keeps', makeSite(Object.fromEntries(files))]);
    expect(stdout).toContain('Kept 32 of 32 URLs and 16 of 16 anchors.');
  });

  test('repairs paths, but not those in code', () => {
    const page = site.page('/docs/canary/intro');
    expect(textOf(page)).toContain('Notes from the repository.');
    expect(textOf(page)).toContain("import Notes from '../NOTES.md';");
    expect(read('content/intro.mdx')).toMatch(/\]\(\.\.\/static\/img\/logo.svg\).*```md.*\]\(\.\.\/website\/static/s);
    for (const route of ['/docs/canary/intro', '/docs/intro', '/fr/docs/intro']) {
      expect(site.page(route)).toMatch(/<img[^>]* src="\/base\/[^"]*logo[^"]*\.svg"/);
    }
    expect(site.page('/kits/start')).toContain('href="/base/kits/agents/create-agent">Create one');
  });

  test('brings further blogs and folders of pages', () => {
    expect(textOf(site.page('/changelog/2024/03/04/two'))).toMatch(/Two.*Ana Lima/);
    expect(textOf(site.page('/fr/changelog'))).toMatch(/Nouveautés.*Deux/);
    expect(site.read('changelog/rss.xml')).not.toContain('Hello');
    expect(site.has('changelog/tags/fix/index.html')).toBe(true);
    expect(site.page('/legal/terms')).toContain('<h1>Terms</h1>');
  });

  test('embeds the schema whose generated page a guide imports', () => {
    expect(site.page('/kits/start')).toContain('id="schema/AgentModel/nickname"');
    expect(read('MIGRATION.md')).not.toContain('an-agent');
  });

  test("brings a guide's imported, inline and global components", () => {
    const page = site.page('/docs/canary/intro');
    expect(page).toContain('<mark data-color="teal">marked</mark>');
    expect(page).toContain('<b class="badge badge--info">global</b>');
    expect(page).toContain('<span>plain</span>');
    expect(textOf(page)).toMatch(/Count 0.*Kept words\. More kept words\./);
  });

  test("renders a React page on Docusaurus's modules, in each locale", () => {
    const page = site.page('/fr');
    expect(page).toContain('<title>Bienvenue | Ana');
    expect(page).toContain('<meta name="plan" content="gold"');
    expect(page).toMatch(/<h1[^>]* title="Bienvenue"[^>]*>Bienvenue fr/);
    expect(page).toMatch(/<svg[^>]* role="img"[^>]*><circle/);
    expect(page).toContain('href="/base/fr/docs/intro"');
    expect(page).toContain('src="/base/img/logo.svg"');
    expect(page).toContain('src="/base/img/dot.png"');
    expect(site.read(/src="\/base\/([^"]*dot[^"]*)"/.exec(page)[1])).toBe('png');
    expect(textOf(site.page('/'))).toMatch(/Welcome en.*Read.*import x from '\.\.\/nowhere'/);
  });

  test('translates the navbar, the sidebars of each version and the theme', () => {
    expect(textOf(site.page('/fr/docs/canary/category/basics'))).toMatch(
      /Actualités.*Les bases.*Commencez ici\..*Suivant/,
    );
    expect(textOf(site.page('/fr/docs/intro'))).toMatch(/Classiques.*Ancienne/);
    expect(textOf(site.page('/fr/kits/start'))).toContain('Démarrer');
  });

  test('puts real references in place of generated pages and embeds', () => {
    for (const route of ['/kits/agents/create-agent', '/docs/pets', '/docs/canary/pets']) {
      expect(textOf(site.page(route))).toMatch(/POST.*\/things.*weight/);
    }
    expect(site.page('/kits/start')).toMatch(/href="\/base\/kits\/agents\/agent-api"[^>]*>Agent API/);
    expect(JSON.parse(site.read('redocusaurus/pets.yaml')).info.title).toBe('Pets');
    expect(site.page('/docs/pets').match(/<h1/g)).toHaveLength(1);
    expect(site.page('/docs/pets')).toContain('href="#tag/Pets/operation/addPet"');
  });

  test('reports each thing that it left, with its file', () => {
    const report = read('MIGRATION.md');
    for (const line of [
      /src\/theme\/Footer\/index.js`: This changed Docusaurus's Footer/,
      /docusaurus.config.mjs`: The plugin "docusaurus-plugin-confetti"/,
      /"custom-cart" is left out/,
      /api\/gone.yaml`: This spec does not exist/,
      /src\/pages\/crash.js`: This page cannot be rendered.*document is not defined/,
      /src\/pages\/unknown.js`: This page cannot be rendered.*never-listed/,
      /src\/components\/Broken.js`: .*does not supply/,
      /src\/components\/Eager.js`: .*window is not defined/,
      /"fancy-frame" is not installed/,
      /src\/unfit.js`: .*left out.*"clientModules"/,
      /src\/css\/wind.css`: Gatefold does not run Tailwind/,
      /gone.ico/,
      /src\/pages\/index.js`: The image "img\/gone.png/,
      /version-1.0\/intro.md`: .*lost.png/,
    ]) {
      expect(report).toMatch(line);
    }
    expect(textOf(site.page('/crash'))).toMatch(/Prices.*has not been moved/);
    expect(read('not-moved/pages/crash.js')).toBe(oldRepository['website/src/pages/crash.js']);
    expect(JSON.parse(read('package.json')).dependencies).toEqual({ 'fancy-frame': '^1.2.0' });
    expect(site.output).toContain('[missing-package]');
    expect(read('site.config.ts')).toContain("colors: { light: '#00aa55', dark: '#55dd99' }");
  });

  test('interactive components and pages work in the browser, in their locale and colour mode', async () => {
    const { url } = await startServer(['serve', to]);
    const page = await openPage(`${url}fr/docs/canary/intro`, { colorScheme: 'dark', allow: [/gone\.png/] });
    await page.locator('#count').click();
    await eventually(() => page.locator('#count').textContent()).toBe('Compte 1');
    expect(await page.locator('#home').evaluate((link) => [link.pathname, link.textContent])).toEqual([
      '/base/fr/',
      'dark',
    ]);
    await page.goto(`${url}live`);
    expect(await page.locator('#path').textContent()).toBe('/base/live');
    expect(await page.locator('h1').textContent()).toBe("Ana's shop");
    expect(await page.locator('pre .token.string').textContent()).toBe('"<b>&amp;"');
    // A CSS module wins over Infima, as it did.
    await page.goto(url);
    expect(await page.locator('.hero').evaluate((hero) => getComputedStyle(hero).padding)).toBe('7px');
    expect(await page.locator('pre .token.keyword').first().textContent()).toBe('import');
  });

  test('client modules run once and hear of each page, and the navbar hides while the reader scrolls down', async () => {
    const { url } = await startServer(['serve', to]);
    const page = await openPage(`${url}kits/start`, { viewport: { width: 1200, height: 200 }, allow: [/lost\.png/] });
    await page.locator('.navbar').getByText('Guides').click();
    await eventually(() => page.evaluate('window.visits')).toEqual([
      [undefined, '/base/kits/start'],
      ['/base/kits/start', '/base/docs/intro'],
    ]);
    expect(await page.evaluate("getComputedStyle(document.body).getPropertyValue('--visits')")).toBe('counted');
    const bottom = () => page.locator('.navbar').evaluate((bar) => bar.getBoundingClientRect().bottom);
    await page.evaluate('scrollTo(0, 150)');
    await eventually(bottom).toBe(0);
    await page.evaluate('scrollTo(0, 120)');
    await eventually(bottom).toBeGreaterThan(50);
  });
});

test('refuses a folder that has files, and a config that is missing or throws, and writes nothing', async () => {
  const from = makeSite({
    'a/docusaurus.config.js': 'module.exports = { title: "A" };',
    'b/docusaurus.config.ts': 'throw new Error("No token");',
    'full/a.md': 'Mine',
  });
  const before = contentsOf(from);
  const refusals = [
    ['a', 'full', 'This folder is not empty.'],
    ['a', 'a', 'This folder is not empty.'],
    ['a', 'full/a.md', 'This is a file.'],
    ['b', 'new', 'No token'],
    ['full', 'new', 'no docusaurus.config file'],
    ['gone', 'new', 'This is not a folder.'],
  ];
  for (const [site, to, message] of refusals) {
    const { code, output } = await gatefold(['migrate', site, '--to', to], { cwd: from });
    expect([code, output]).toEqual([1, expect.stringContaining(message)]);
  }
  expect(contentsOf(from)).toEqual(before);
  expect(existsSync(join(from, 'new'))).toBe(false);
});
