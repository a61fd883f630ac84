import { expect, test } from 'vitest';
import { everyone, matchHidingKey, maySee, readHidingFlag } from '../../src/generator/gate/marks.ts';

test('a draft is for its author, an internal part for nobody, and the rest for the audiences that it names', () => {
  const viewers = [everyone, { drafts: true, audiences: [] }, { drafts: false, audiences: ['partner'] }];
  const seen = (marks) => viewers.map((viewer) => maySee(viewer, marks));
  expect(seen({})).toEqual([true, true, true]);
  expect(seen({ draft: true })).toEqual([false, true, false]);
  expect(seen({ internal: true, audiences: ['partner'] })).toEqual([false, false, false]);
  expect(seen({ audiences: ['staff', 'partner'] })).toEqual([false, false, true]);
  expect(seen({ audiences: [] })).toEqual([false, false, false]);
});

test('a key that hides is certain in any letter case, doubtful when misspelt, and no other word is taken for it', () => {
  const certainty = (typed) => matchHidingKey(typed, ['draft', 'x-internal'])?.certain;
  for (const typed of ['draft', 'DRAFT', 'X-Internal']) expect(certainty(typed), typed).toBe(true);
  for (const typed of ['darft', 'drafts', 'draf', 'is_draft', 'ｄｒａｆｔ', 'x_internal', 'xInternal', 'x-intenral'])
    expect(certainty(typed), typed).toBe(false);
  for (const typed of ['craft', 'date', 'x-external', 'x-internal-id', 'x-interval'])
    expect(certainty(typed), typed).toBeUndefined();
});

test('a flag that hides is true or false in words, and anything else is unclear', () => {
  expect([true, 'Yes', 'off', 1, 'ture', null].map(readHidingFlag)).toEqual([
    true,
    true,
    false,
    undefined,
    undefined,
    undefined,
  ]);
});
