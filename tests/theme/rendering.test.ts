import fc from 'fast-check';
import { createElement as h } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { cached } from '../../src/theme/rendering/cached.tsx';
import { createScope, usePage, useSite } from '../../src/theme/rendering/context.tsx';
import { Html, renderHtml, renderThemeHtml } from '../../src/theme/rendering/html.tsx';

const scopeOf = (title = 'Docs') => createScope({ title, locale: 'en', strings: {} });
const pauses = /<script type=application\/json><\/script><script[^>]*gf-pause><\/script>/g;
const text = fc.string({ unit: fc.constantFrom('\0', '0', '1', '<', '"', '&', '$', "'", '</li>', 'あ') });

test('text stays text beside finished HTML, whatever it holds', () => {
  fc.assert(
    fc.property(text, text, (typed, html) => {
      const escaped = renderToStaticMarkup(typed);
      expect(renderHtml(scopeOf(), h('p', { title: typed }, typed, h(Html, { html })))).toBe(
        `<p title="${escaped}">${escaped}${html}</p>`,
      );
    }),
    { seed: 1 },
  );
});

test('a cached component gives what the plain one does, for any props in any edition', () => {
  const Plain = (props) => h('p', null, useSite().title, JSON.stringify(Object.entries(props)));
  const Cached = cached(Plain);
  const scopes = [scopeOf('One'), scopeOf('Two')];
  const values = fc.constantFrom('a', 'b', '1', 1, true, null, undefined, { a: 1 }, { a: 2 });
  fc.assert(
    fc.property(fc.constantFrom(...scopes), fc.dictionary(fc.constantFrom('a', 'b'), values), (scope, props) => {
      expect(renderHtml(scope, h(Cached, props))).toBe(renderHtml(scope, h(Plain, props)));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a cached component runs once for the same data, and cannot read the page', () => {
  let runs = 0;
  const Counted = cached(() => ++runs);
  const [scope, data] = [{ ...scopeOf(), current: { page: { title: 'Home' }, counts: new Map() } }, {}];
  expect([data, data, {}].map((each) => renderHtml(scope, h(Counted, { data: each })))).toEqual(['1', '1', '2']);
  expect(() => renderHtml(scope, h(cached(() => usePage().title)))).toThrow('cannot read the page');
});

test("pauses are spread through the theme's markup, change nothing else, and never enter finished HTML", () => {
  const html = '<ul title="</li>"><li>Written by an author</li></ul>';
  const list = h('ul', null, ...Array.from({ length: 500 }, () => h('li', null, h(Html, { html }))));
  const paced = renderThemeHtml(scopeOf(), list);
  expect(paced.replace(pauses, '')).toBe(renderHtml(scopeOf(), list));
  expect(paced.split(html)).toHaveLength(501);
  expect(Math.max(...paced.split(pauses).map((piece) => piece.length))).toBeLessThan(4000);
  const folded = renderThemeHtml(scopeOf(), h('details', null, list));
  expect(folded.match(pauses).length).toBeLessThan(paced.match(pauses).length / 3);
});
