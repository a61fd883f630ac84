import { beforeAll, expect, test } from 'vitest';
import { eventually, hydrated, openPage } from '../support/browser.ts';
import { heading, hostSite, phone } from './fixture.ts';

let site = null;
beforeAll(async () => {
  site = await hostSite(
    {
      'content/index.md': '# Home\n\n<Panel />\n\n<Pair />\n\n<Old />\n\n<Nested />\n',
      'content/other.md': '# Other\n',
      'theme/Navbar.tsx': `import Counter from './islands/Counter';
export default function Navbar({ controls: { MenuButton, Logo, Search, ThemeSwitch, LocaleMenu, VersionMenu } }) {
  return <header className="navbar own"><MenuButton /><Logo /><Search /><LocaleMenu /><VersionMenu /><ThemeSwitch /><Counter name="bar" /></header>;
}`,
      'theme/Sidebar.js': `import Counter from './islands/Counter.tsx';
export default ({ Default, page }) => <Counter name="side"><p className="entries">{page.sidebar.length}</p><Default /></Counter>;`,
      'theme/Footer.tsx':
        'import Panel from \'./components/Panel\';\nexport default () => <footer><Panel name="foot" /></footer>;',
      'theme/components/Panel.tsx': `import Counter, { step } from '../islands/Counter';
export default ({ name = 'panel' }) => <section data-step={step}><Counter name={name} /></section>;`,
      'theme/components/Old.js': 'export default () => <p>From a plain script</p>;',
      'theme/components/Nested/index.jsx': 'export default () => <p>From a folder</p>;',
      'theme/islands/Pair.js': 'import Counter from \'./Counter\';\nexport default () => <Counter name="pair" />;',
      'theme/islands/Counter.tsx': `import { memo, useId, useState } from 'react';
export const step = 1;
export default memo(function Counter({ name, children }) {
  const [count, setCount] = useState(0);
  return <div><button id={useId()} className="counter" onClick={() => setCount(count + step)}>{name} {count}</button>{children}</div>;
});`,
    },
    { footer: {} },
  );
});

test('an island is live in a part, in a component and in another island, also after a navigation', async () => {
  const page = await openPage(`${site.url}/`);
  const counters = page.locator('.counter');
  for (const counter of await counters.all()) await counter.click();
  await eventually(() => counters.allTextContents()).toEqual(['bar 1', 'side 1', 'panel 1', 'pair 1', 'foot 1']);
  expect(await counters.evaluateAll((all) => new Set(all.map(({ id }) => id)).size)).toBe(5);
  expect(await page.locator('.entries').textContent()).toBe('2');
  await page.locator('.sidebar').getByRole('link', { name: 'Other' }).click();
  await heading(page, 'Other');
  await hydrated(page);
  await counters.last().click();
  await eventually(() => counters.allTextContents()).toEqual(['bar 0', 'side 0', 'foot 1']);
});

test("a site's own navbar has working controls", async () => {
  const page = await openPage(`${site.url}/`, phone);
  await page.locator('.own').getByRole('button', { name: 'Dark mode' }).click();
  expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
  await page.keyboard.press('/');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Open menu' }).click();
  await page.locator('.sidebar').getByRole('link', { name: 'Other' }).click();
  await heading(page, 'Other');
});

test('a component may be a .js file, or a folder with an index file', () => {
  expect(site.page('')).toMatch(/<p>From a plain script<\/p>\s*<p>From a folder<\/p>/);
});
