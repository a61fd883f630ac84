import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reviewSpecs } from '../../src/generator/commands/i18n/review-specs.ts';
import { readCatalogue } from '../../src/generator/i18n/catalogue.ts';

const key = fc.constantFrom('k1', 'k2', 'k3', 'k4');
const text = fc.constantFrom('Album', 'null', 'One: two', 'Two\n\nlines', '# Head', '1.10 x');
const perSpec = (value) => fc.dictionary(fc.constantFrom('a', 'b'), fc.dictionary(key, value));
const entry = fc.record({ source: text, previous: text, done: fc.boolean() }, { requiredKeys: ['source', 'done'] });

test('after any edits, sync loses no translation, covers every text and then has nothing to do', () => {
  fc.assert(
    fc.property(perSpec(text), perSpec(entry), fc.boolean(), (texts, held, accept) => {
      const specs = new Map(
        Object.entries(texts).map(([id, own]) => [
          id,
          Object.entries(own).map(([key, text]) => ({ key, text, path: [] })),
        ]),
      );
      const before = Object.entries(held).map(([id, own]) => {
        const entries = Object.entries(own).map(([key, { done, ...rest }]) => [
          key,
          { ...rest, translation: done ? id + key : '' },
        ]);
        return readCatalogue(`locales/ja/specs/${id}.yaml`, JSON.stringify(Object.fromEntries(entries)));
      });
      const after = reviewSpecs('ja', specs, before).map(({ file, rewrite }) =>
        readCatalogue(file, rewrite({ accept })[0]?.[1] ?? before.find((one) => one.file === file)?.text ?? ''),
      );
      const all = (catalogues, field) =>
        catalogues.flatMap(({ entries }) => entries.map((one) => one[field])).filter(Boolean);
      expect(after.flatMap(({ diagnostics }) => diagnostics)).toEqual([]);
      expect(all(after, 'translation')).toEqual(expect.arrayContaining(all(before, 'translation')));
      expect(all(after, 'source')).toEqual(expect.arrayContaining([...specs.values()].flat().map((one) => one.text)));
      expect(reviewSpecs('ja', specs, after).flatMap(({ rewrite }) => rewrite({}))).toEqual([]);
    }),
    { seed: 6, numRuns: 500 },
  );
});
