import { beforeAll, expect, test } from 'vitest';
import { accessibilityFaults, eventually, hydrated, newPage, openPage } from '../support/browser.ts';
import { heading, hostSite, link } from './fixture.ts';

const wrapper = (name) =>
  `export default ({ Default, page }) => <div className="own-${name}" data-url={page.url}><Default /></div>;`;

let site = null;
beforeAll(async () => {
  site = await hostSite(
    {
      'content/index.md': `# Home

<Callout tone="calm" size={2}>

Some **bold** words and [a link](./fragile.md).

</Callout>

<Counter start={5} label="</script>&quot;">

With *children*.

</Counter>

Inline <Counter start={1} label="second" /> too.
`,
      'content/fragile.md': '# Fragile\n\n<Fragile />\n',
      'theme/custom.css': ':root { --gf-background: rgb(250, 250, 240); }',
      'theme/Head.tsx': 'export default ({ page }) => <meta name="own" content={page.title} />;',
      'theme/Announcement.tsx': 'export default ({ site }) => <p className="own-news">News from {site.title}</p>;',
      ...Object.fromEntries(
        ['Logo', 'Footer', 'PageFooter', 'NotFound'].map((name) => [`theme/${name}.tsx`, wrapper(name)]),
      ),
      'theme/components/Callout.tsx':
        'export default ({ tone, size, children }) => <aside className={tone} data-size={size + 1}>{children}</aside>;',
      'theme/islands/Counter.tsx': `import { useId, useState } from 'react';
export default function Counter({ start, label, children }) {
  const [count, setCount] = useState(start);
  const id = useId();
  return <span><button id={id} className="counter" title={label} onClick={(event) => {
    event.currentTarget.dataset.sameId = event.currentTarget.id === id;
    setCount(count + 1);
  }}>Count {count}</button>{children}</span>;
}`,
      'theme/islands/Fragile.tsx': `export default function Fragile() {
  if (globalThis.broken) throw new Error('It broke', { cause: new Error('A loose wire') });
  return <p>Holding.</p>;
}`,
    },
    { footer: { copyright: 'Copyright 2025' } },
  );
});

test('parts get the page and wrap the default, and follow navigation', async () => {
  const page = await openPage(`${site.url}/`);
  expect(await page.locator('.own-news').textContent()).toBe('News from Docs');
  expect(await page.locator('.own-Footer footer').textContent()).toBe('Copyright 2025');
  expect(await page.locator('html').evaluate((html) => getComputedStyle(html).backgroundColor)).toBe(
    'rgb(250, 250, 240)',
  );
  await link(page, 'a link').click();
  await heading(page, 'Fragile');
  expect(await page.locator('head meta[name=own]').getAttribute('content')).toBe('Fragile');
  for (const part of ['Logo', 'Footer', 'PageFooter']) {
    expect(await page.locator(`.own-${part}`).getAttribute('data-url')).toBe('/fragile');
  }
  expect(site.read('404.html')).toMatch(/class="own-NotFound".*Page Not Found/);
});

test('a component gets literal props and its children', () => {
  expect(site.page('')).toMatch(/<aside class="calm" data-size="3">\s*<p>Some <strong>bold<\/strong>/);
});

test('islands with hooks hydrate apart, keep an early click, and load only where they are used', async () => {
  const release = site.hold(/(main|chunk\d+)-\w+\.js$/);
  const page = await newPage();
  await page.goto(`${site.url}/`, { waitUntil: 'commit' });
  const counters = page.locator('.counter');
  await counters.first().click();
  release();
  await hydrated(page);
  await counters.last().click();
  await eventually(() => counters.allTextContents()).toEqual(['Count 6', 'Count 2']);
  expect(await counters.first().getAttribute('title')).toBe('</script>"');
  expect(await page.locator('gf-island em').textContent()).toBe('children');
  expect(await page.locator('[data-same-id=true]').evaluateAll((all) => new Set(all.map(({ id }) => id)).size)).toBe(2);
  const fragile = site.files().find((file) => file.endsWith('.js') && site.read(file).includes('It broke'));
  expect(await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))).not.toContain(
    `${site.url}/${fragile}`,
  );
});

test('an error while rendering shows the crash page, and trying again works', async () => {
  const page = await openPage(`${site.url}/`);
  await page.evaluate(() => Object.assign(window, { broken: true }));
  await link(page, 'a link').click();
  await heading(page, 'This page crashed');
  expect(await page.locator('.crash pre').textContent()).toBe('It broke\nA loose wire');
  expect(await page.locator('article').isVisible()).toBe(false);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.evaluate(() => Object.assign(window, { broken: false }));
  await page.getByRole('button', { name: 'Try again' }).click();
  await heading(page, 'Fragile');
  await hydrated(page);
  expect(await page.getByText('Holding.').isVisible()).toBe(true);
});
