import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildSpecs, idsOf, ref, repeated, returning, spec } from './support.ts';

const names = ['A', 'B', 'C', 'D'];
const key = fc.constantFrom('id', 'a', 'b', 'a.b', 'a b', '曲', '*', ':1', 'x/y', '50%', 'constructor');
const { schema } = fc.letrec((tie) => ({
  schema: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom({ type: 'string' }, { type: ['integer', 'null'] }, ...names.map(ref)),
    tie('object'),
    tie('object'),
    fc.record({ type: fc.constant('array'), items: tie('schema') }),
    fc.record({ additionalProperties: tie('schema') }),
    ...['allOf', 'oneOf', 'anyOf'].map((keyword) =>
      fc.record({ [keyword]: fc.array(tie('schema'), { minLength: 1, maxLength: 3 }) }),
    ),
  ),
  object: fc.record({ properties: fc.dictionary(key, tie('schema'), { minKeys: 1, maxKeys: 3 }) }),
}));

/** Gives each property a sibling whose name occurs nowhere else. */
function marked(value, marks) {
  if (Array.isArray(value)) return value.map((item) => marked(item, marks));
  if (typeof value !== 'object') return value;
  const copy = Object.fromEntries(Object.entries(value).map(([name, member]) => [name, marked(member, marks)]));
  if (copy.properties) copy.properties[`mark${marks.push(`mark${marks.length + 1}`)}`] = { type: 'string' };
  return copy;
}

test('for any schemas, every field is on the page, ids are unique and every link lands', async () => {
  const samples = fc
    .sample(fc.tuple(schema, schema, schema, schema, schema), { seed: 4, numRuns: 40 })
    .map(([root, ...named]) => {
      const marks = [];
      const schemas = Object.fromEntries(names.map((name, index) => [name, marked(named[index], marks)]));
      return {
        marks,
        document: spec({ paths: { '/a': { get: returning(marked(root, marks)) } }, components: { schemas } }, '3.1.0'),
      };
    });
  // A name that is only ever a reference to itself has no meaning, and is refused.
  const isLoop = (schemas, name, depth = 0) =>
    depth > 4 || (schemas[name].$ref && isLoop(schemas, schemas[name].$ref.at(-1), depth + 1));
  const valid = samples.filter(({ document }) => !names.some((name) => isLoop(document.components.schemas, name)));
  const site = await buildSpecs(Object.fromEntries(valid.map(({ document }, index) => [`s${index}`, document])));
  expect(site.code, site.output).toBe(0);
  expect(valid.length).toBeGreaterThan(25);
  for (const [index, { marks, document }] of valid.entries()) {
    const html = site.page(`/s${index}`);
    const ids = idsOf(html);
    const links = Array.from(html.matchAll(/href="#([^"]+)"/g), (match) => decodeURIComponent(match[1]));
    const faults = [
      ...repeated(ids),
      ...links.filter((id) => !ids.includes(id)),
      ...marks.filter((mark) => !html.includes(`>${mark}</a>`)),
    ];
    expect(faults, JSON.stringify(document)).toEqual([]);
    expect(html.length).toBeLessThan(500_000);
  }
});
