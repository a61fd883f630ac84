import { expect, test } from 'vitest';
import { faults, html, parse } from './support.ts';

test.each([
  'Send Bearer <token> or <your-key>, and get List<Track> or Map<A, B>.',
  'Run git clone <source> <title>, and get Promise<Object>.',
  '<token>',
  'Close it with </span>. Use {id} and {a: 1}, or 1 <2 and 3> 2.',
])('%s is text', async (text) => {
  expect(await html(text)).toBe(`<p>${text.replaceAll('<', '&lt;')}</p>`);
  expect(await faults(text)).toEqual([]);
});

test.each([
  ['<token>\n*a*', '<p>&lt;token>\n<em>a</em></p>'],
  ['<div>Bearer <token></div>', '<div>Bearer &lt;token></div>'],
  ['a<br>b<BR/>c <kbd>*d*</kbd>', '<p>a<br>b<br>c <kbd><em>d</em></kbd></p>'],
  [
    '<svg viewBox="0 0 1 1"><path d="M0"/><g></g></svg> <path>',
    '<p><svg viewBox="0 0 1 1"><path d="M0"></path><g></g></svg> &lt;path></p>',
  ],
  ['a <!-- secret --> b\n\n<!--\n:::note\n-->', '<p>a  b</p>'],
  ['<script>if (a<b) c("<token>")</script>', '<script>if (a<b) c("<token>")</script>'],
  ['</div>\n\na\n\n<div>\n\nb', '<p>a</p><div><p>b</p></div>'],
  ['<br />\n## A', '<br><h2 id="a">A</h2>'],
])('%j', async (text, expected) => {
  expect(await html(text)).toBe(expected.replace('>\n<', '><'));
});

test.each([
  [
    '<details><summary>A *b*</summary>\n**c**\n</details>',
    '<details><summary>A <em>b</em></summary><p><strong>c</strong></p></details>',
  ],
  [
    '<details open>\n  <summary>\n    A\n  </summary>\n\n    - b\n</details>',
    '<details open><summary>A</summary><ul><li>b</li></ul></details>',
  ],
  ['<p align="center">\n  [a](b)\n</p>', '<p align="center"><a href="b">a</a></p>'],
  ['<div>\n  <div>\n\n    a\n\n  </div>\n</div>', '<div><div><p>a</p></div></div>'],
  [
    '<table>\n<tr><td>`a`</td><td>- b</td></tr>\n</table>',
    '<table><tbody><tr><td><code>a</code></td><td>- b</td></tr></tbody></table>',
  ],
])('Markdown works inside %j', async (text, expected) => {
  expect(await html(text)).toBe(expected);
});

test('an .mdx file has no indented code', async () => {
  expect(await html('    a', { file: 'content/a.mdx' })).toBe('<p>a</p>');
  expect(await html('---\nmdx:\n  format: md\n---\n    a', { file: 'content/a.mdx' })).toContain('<pre>');
});

test('JSX spellings become HTML', async () => {
  const text = '<div className="a" style={{ marginTop: 8, opacity: 0.5, color: \'red\' }} hidden={false} />\n\nb';
  expect(await html(text)).toBe('<div class="a" style="margin-top:8px;opacity:0.5;color:red"></div><p>b</p>');
});

test('links and images in HTML are references, with their lines', async () => {
  const text = `import logo from './logo.png';

> <ul>
> <li><a name="top" href="./a.md?x=1&amp;y">a</a></li>
> </ul>

<img src={require('./b.png').default} width={20} /> <img src={useBaseUrl('img/c.png')} />
<img
  src={logo}
  alt="L" />`;
  const { outline, body } = await parse(text);
  expect(outline.references.map(({ kind, url, line }) => `${kind} ${url} ${line}`)).toEqual([
    'link ./a.md?x=1&y 4',
    'image ./b.png 7',
    'image /img/c.png 7',
    'image ./logo.png 8',
  ]);
  expect(outline.anchors).toEqual(['top']);
  expect(body.nodes.find((node) => node.type === 'image')).toMatchObject({ attributes: ' width="20"', sized: true });
});
