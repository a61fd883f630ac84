import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { openPage } from '../support/browser.ts';
import { buildSite, startServer } from '../support/site.ts';

/** Every class that any of Prism's grammars can give a token. */
function tokenNames() {
  const require = createRequire(import.meta.url);
  const { languages } = require('prismjs');
  require('prismjs/components/index.js')();
  const names = new Set();
  const grammars = new Set(Object.values(languages).filter((grammar) => typeof grammar === 'object'));
  for (const { rest, ...rules } of grammars) {
    if (rest) grammars.add(rest);
    for (const [name, rule] of Object.entries(rules)) {
      names.add(name);
      for (const { alias = [], inside } of [rule].flat().filter(Boolean)) {
        for (const each of [alias].flat()) names.add(each);
        if (inside) grammars.add(inside);
      }
    }
  }
  return [...names];
}

test('highlighting changes only the colour and the face of code, whatever classes the theme has', async () => {
  const site = await buildSite({ 'content/index.md': '```regex\n^\\d+$\n```' });
  const page = await openPage((await startServer(['serve', site.root])).url);
  const restyled = await page.locator('pre > code').evaluate((code, names) => {
    const shown = 'display position opacity visibility fontSize margin padding borderWidth backgroundColor'.split(' ');
    const lookOf = (className) => {
      const span = code.appendChild(Object.assign(document.createElement('span'), { className, textContent: 'a' }));
      const style = getComputedStyle(span);
      const look = [...shown.map((name) => style[name]), getComputedStyle(span, '::before').content].join();
      span.remove();
      return look;
    };
    const plain = lookOf('');
    return names.filter((name) => lookOf(`token ${name}`) !== plain);
  }, tokenNames());
  expect(restyled).toEqual([]);
  expect(await page.getByText('^', { exact: true }).evaluate((sign) => getComputedStyle(sign).opacity)).toBe('1');
});
