import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { buildFolder, buildSite, textOf, writeFiles } from '../support/site.ts';

const theme = {
  'theme/components/Staff.tsx': 'export default () => null;',
  'theme/components/Plan.tsx': `import { useGatefold } from 'gatefold/theme';
import logo from './logo.svg';
import Counter from '../islands/Counter.tsx';
export default function Plan({ to = '/prices', children }) {
  const { locale, baseUrl, link } = useGatefold();
  return (
    <section data-site={locale + baseUrl} data-next={link('/prices?a#b')} data-file={link('/a.pdf')}>
      <h2 className="plan">Setup</h2>
      <p>Seats in {locale} for <a href={to}>everyone</a>, <a href={link('/prices')}>again</a>. <img src={logo} alt="" /></p>
      {children}
      <Counter label="Nested" />
    </section>
  );
}`,
  'theme/components/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
  'theme/components/Local.tsx': `import { useGatefold } from 'gatefold/theme';
export default ({ locale, children }) => (useGatefold().locale === locale ? children : null);`,
  'theme/islands/Counter.tsx':
    'export default ({ label, children }) => <div><button type="button">{label}</button>{children}</div>;',
};
const config = { baseUrl: '/catalog/', locales: ['en', 'ja'] };

describe("a site's components", () => {
  let site = null;
  const everything = () => site.files().map((file) => `${file} ${readFileSync(join(site.out, file), 'latin1')}`);
  beforeAll(async () => {
    const index = `# Home <Staff>secret</Staff>

<Staff>

The secret [plan](./secret.md) ![](./secret.png)

## Secret heading

</Staff>

<Plan>

:::note
Inside [prices](./prices.md)
:::

</Plan>

## Setup

## Fees <Staff>secret</Staff>

<Local locale="ja">Japanonly</Local>

<Counter label="Direct">

See [prices](./prices.md).

</Counter>
`;
    const files = { 'content/index.md': index, 'content/prices.md': '# Prices\n\n## B', 'content/secret.png': 'x' };
    site = await buildSite({ ...theme, ...files }, config, { args: ['--strict'] });
    expect(site.code, site.output).toBe(0);
  });

  test('what one hides is in no file', () => {
    expect(everything().filter((text) => /secret/i.test(text) && !text.startsWith('assets/theme/'))).toEqual([]);
    expect(site.page('')).toContain('<h2 id="fees">');
  });

  test('what one renders is in the description, the contents, the twin and search', () => {
    expect(site.page('')).toContain('name="description" content="Seats in en for everyone, again."');
    expect(site.page('')).toContain('<h2 class="plan" id="setup-1">Setup</h2>');
    expect(site.page('')).toContain('<a href="#setup-1">Setup</a>');
    expect(site.read('index.md')).toContain(
      '## Setup\n\nSeats in en for [everyone](/catalog/prices), [again](/catalog/prices).',
    );
    expect(site.read('index.md')).toContain('> **Note**\n>\n> Inside [prices](/catalog/prices)');
    expect(everything().some((text) => text.startsWith('search-index/') && text.includes('Seats in en'))).toBe(true);
  });

  test('each locale has its own rendering, links and twin', () => {
    const page = site.page('ja');
    expect(page).toContain('data-site="ja/catalog/" data-next="/catalog/ja/prices?a#b" data-file="/catalog/a.pdf"');
    expect(page).toContain('<a href="/catalog/ja/prices">everyone</a>, <a href="/catalog/ja/prices">again</a>');
    expect(site.read('ja/index.md')).toMatch(/> \*\*[^\w*]+\*\*.*Japanonly/s);
    expect(site.page('') + site.read('llms-full.txt')).not.toContain('Japanonly');
  });

  test('an image that one imports is published', () => {
    const [, path] = /<img src="\/catalog\/([^"]*logo[^"]*)"/.exec(site.page(''));
    expect(site.has(path)).toBe(true);
  });

  test('islands are still hydrated, with their links resolved, and are in the twin once', () => {
    expect(site.page('').match(/data-name="site\/Counter"/g)).toHaveLength(2);
    expect(site.page('')).toMatch(/data-inner="[^"]*href=&quot;\/catalog\/prices&quot;/);
    expect(site.read('index.md')).toMatch(/Nested\n.*Direct\n\nSee \[prices\]\(\/catalog\/prices\)\.\n$/s);
  });

  test('an edit to one reaches the page, and its broken link or its failure is reported at its tag', async () => {
    writeFiles(site.root, { 'theme/components/Local.tsx': 'export default () => <p>Edited</p>;' });
    const edited = await buildFolder(site.root);
    expect(textOf(edited.page(''))).toContain('Edited');
    expect(edited.read('index.md')).toContain('Edited');

    writeFiles(site.root, {
      'theme/components/Local.tsx': 'export default () => window.name;',
      'content/prices.md': '# Prices\n\n<Plan to="/nowhere" />',
    });
    const { code, output } = await buildFolder(site.root);
    expect(code).toBe(1);
    expect(output).toMatch(/prices\.md:3:1: error: The link "\/nowhere" leads to no page/);
    expect(output).toMatch(/index\.md:\d+:1: error: The component <Local> failed: window is not defined/);
  });
});
