import { describe, expect, test } from 'vitest';
import { buildSite } from '../support/site.ts';
import { block, faults, html, twin } from './support.ts';

describe('CodeBlock', () => {
  const imports = "import CodeBlock from '@theme/CodeBlock';\nimport Source from '!!raw-loader!./a.js';\n\n";
  const typed = `${imports}<CodeBlock language="jsx" title="a.js" showLineNumbers>\n{\`a = <b>*c*</b>;\n\n  \\\`\\\${d}\\\` "e"\`}\n</CodeBlock>\n\nAfter`;

  test('shows a template as code, never as Markdown', async () => {
    expect(await block('code', typed)).toMatchObject({ language: 'jsx', title: 'a.js', firstLine: 1 });
    expect(await html(typed)).toMatch(/a = &lt;b>\*c\*&lt;\/b>;\s+`\$\{d\}` "e"\s*<\/code><\/pre><p>After/);
    expect(await faults(typed)).toEqual([]);
  });

  test('is a fence in the twin', async () => {
    expect(await twin(typed)).toMatch(/^\*\*a.js\*\*\n\n```jsx\na = <b>.*\n```\n\nAfter$/s);
  });

  test('takes plain text, or a file through raw-loader', async () => {
    const text = `${imports}<CodeBlock>\n  a\n    *b*\n</CodeBlock>\n\n<CodeBlock language="js">{Source}</CodeBlock>`;
    expect(await html(text, { files: { 'content/a.js': 'run();\n' } })).toBe(
      '<pre><code class="language-text">a\n  *b*</code></pre><pre><code class="language-js">run();</code></pre>',
    );
  });

  test('never shows a hidden file', async () => {
    const text = `${imports.replace('./a.js', '../.env')}<CodeBlock>{Source}</CodeBlock>`;
    const site = await buildSite({ 'content/page.md': text, '.env': 'SECRET' });
    expect(site.code).toBe(1);
    expect(site.output).toMatch(/page\.md:4.*hidden.*missing-partial/);
  });
});

test('ThemedImage, IdealImage and an imported SVG are images', async () => {
  const text = `import ThemedImage from '@theme/ThemedImage';
import Image from '@theme/IdealImage';
import Logo from './logo.svg';
import dark from './dark.png';

<ThemedImage alt="A" sources={{ light: useBaseUrl('img/light.png'), dark: dark }} />

<Image img={require('./b.png')} alt="B" />

Our <Logo title="C" /> logo`;
  expect(await html(text)).toBe(
    '<p><img src="/img/light.png#gh-light-mode-only" alt="A"><img src="./dark.png#gh-dark-mode-only" alt="A"></p>' +
      '<p><img src="./b.png" alt="B"></p><p>Our <img src="./logo.svg" alt="C"> logo</p>',
  );
  expect(await faults(text)).toEqual([]);
});

test('in MDX, a quoted space is a space, and a string in <code> is its text', async () => {
  const text = "a{' '}b <code>{'{c}<d>'}</code> `{' '}`";
  expect(await html(text, { file: 'content/a.mdx' })).toBe("<p>a b <code>{c}&lt;d></code> <code>{' '}</code></p>");
});

test('an inline SVG in JSX keeps its shapes', async () => {
  for (const gap of ['', '\n  ']) {
    const text = `<svg className="a" strokeWidth={2}>${gap}<path d="M0 0" fillRule="evenodd" />${gap}</svg>`;
    expect(await html(text, { file: 'content/a.mdx' })).toMatch(
      /<svg class="a" stroke-width="2">\s*<path d="M0 0" fill-rule="evenodd"><\/path>\s*<\/svg>/,
    );
  }
});

test('a summary given as an element keeps its text', async () => {
  const text = "import Details from '@theme/Details';\n\n<Details summary={<summary>More</summary>}>\nA\n</Details>";
  expect(await html(text)).toBe('<details><summary>More</summary><p>A</p></details>');
});

test('a <head> block is left out, with a warning', async () => {
  const text = 'A\n\n<head>\n  <title>B</title>\n</head>\n\nC';
  expect(await html(text)).toBe('<p>A</p><p>C</p>');
  expect(await faults(text)).toEqual(['warning ignored-head content/page.md:3']);
});

test('a comment that hides the rest of the page warns', async () => {
  expect(await faults('A\n\n<!-- B\n\nC')).toEqual(['warning unclosed-block content/page.md:3']);
});

test('a slip in a front-matter key warns, and the site’s own keys do not', async () => {
  expect(await faults('---\ndescripton: a\nsidebar_postion: 1\ncraft: a\nlast_updated: b\n---\nA')).toEqual([
    'warning unknown-front-matter content/page.md:2',
    'warning unknown-front-matter content/page.md:3',
  ]);
});
