import { expect, test } from 'vitest';
import { diagnosticsOf } from '../support/fixtures.ts';
import { buildSite, makeSite } from '../support/site.ts';

const files = { 'content/index.md': '# Home', 'content/prices.md': '# Prices', 'content/team.md': '# Team' };

test('an item with items is a dropdown, which may hold guides and have a link of its own', async () => {
  const items = [
    { type: 'doc', docId: 'prices', label: 'Prices' },
    { type: 'docSidebar', sidebarId: 'docs', label: 'Guides' },
    { type: 'default', href: 'https://status.example', label: 'Status' },
  ];
  const site = await buildSite(files, { navbar: { items: [{ label: 'About', to: '/team', items }] } });
  expect(site.code, site.output).toBe(0);
  const [menu] = /<summary aria-current="true">About<.*?<\/details>/.exec(site.page(''));
  expect([...menu.matchAll(/<a href="([^"]*)"[^>]*>([^<]*)/g)].map(([, url, label]) => `${label} ${url}`)).toEqual([
    'About /team',
    'Prices /prices',
    'Guides /',
    'Status https://status.example',
  ]);
});

test('a setting of another kind of item names the type that takes it', async () => {
  const items = [
    { label: 'A', to: '/', docId: 'prices' },
    { type: 'doc', docId: 'prices', label: 'B', items: [] },
    { type: 'dropdown', label: 'C' },
    { label: 'D', items: [{ label: 'E', to: '/', items: [] }] },
  ];
  const config = `export default ${JSON.stringify({ navbar: { items } })};`;
  const diagnostics = await diagnosticsOf(makeSite({ ...files, 'site.config.ts': config }));
  expect(diagnostics.map(({ message, remedy }) => `${message} ${remedy}`).sort()).toEqual([
    '"navbar.items[2]" needs "items". Correct the value.',
    'Unknown setting "navbar.items[0].docId". Remove it, or set "type" to "doc".',
    'Unknown setting "navbar.items[1].items". Remove it, or set "type" to "link" or "default" or "dropdown".',
    'Unknown setting "navbar.items[3].items[0].items". Remove it. The settings here are type, label, html, aria-label, icon, title, className, target, rel, audience, to, href, activeBasePath, activeBaseRegex.',
  ]);
});

test("an item with no label takes its guide's or its version's, and a style adds only its own rules", async () => {
  const items = [
    { type: 'doc', docId: 'prices' },
    { type: 'docSidebar', sidebarId: 'docs' },
    { type: 'docsVersion' },
    { type: 'docsVersion', label: 'People', to: '/docs/next/team' },
  ];
  const site = await buildSite(
    { ...files, 'versions/1.0/content/index.md': '# Start' },
    { routeBasePath: 'docs', navbar: { style: 'dark', items } },
  );
  expect(site.code, site.output).toBe(0);
  const linksOn = (route) => {
    const [bar] = /<header class="navbar">.*?<div class="navbar-search"/s.exec(site.page(route));
    return [...bar.matchAll(/<a href="([^"]*)"[^>]*>([^<]+)/g)].map(([, url, label]) => `${label} ${url}`);
  };
  expect(linksOn('docs/next/team')).toEqual([
    'Prices /docs/next/prices',
    'Home /docs/next/',
    'Next /docs/next/',
    'People /docs/next/team',
  ]);
  expect(linksOn('docs')).toEqual(['Start /docs/', '1.0 /docs/', 'People /docs/next/team']);
  const sheet = site.read(site.files().find((file) => /optional.*css$/.test(file)));
  expect(sheet).toContain('color-scheme: dark');
  expect(sheet).not.toMatch(/on-primary|scrolling/);
});
