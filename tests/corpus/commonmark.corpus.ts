import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkCommonMark } from './commonmark.ts';
import { commonMarkSpecs, corpus, sites, specs } from './find.ts';

test('the folder holds something to check', () => {
  expect([...specs, ...sites, ...commonMarkSpecs]).not.toEqual([]);
});

test.each(commonMarkSpecs)('the examples of %s pass through both parsers', async (file) => {
  expect(await checkCommonMark(join(corpus, file))).toEqual([]);
});
