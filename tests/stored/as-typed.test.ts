import { expect, test } from 'vitest';
import { buildFor, ok, spec } from '../audiences/support.ts';
import { makeSite } from '../support/site.ts';

const said = ({ diagnostics }) =>
  diagnostics.map(({ file, line, message, remedy }) => `${file}:${line} ${message} ${remedy}`);

test("a release's note that YAML cuts short, or that is under a mistyped locale, is reported", async () => {
  const record = (order, notes) => `format: 1\norder: ${order}\nnotes:${notes}\n`;
  const root = makeSite(
    {
      'content/index.md': '# Changes\n\n::changelog\n',
      'specs/_releases/v1/release.yaml': record(1, ' Fixes #12'),
      'specs/_releases/v2/release.yaml': record(2, '\n  en: "Fixes #13" # a comment\n  jp: 修正'),
    },
    { locales: ['en', 'ja'] },
  );
  expect(said(await buildFor(root))).toEqual([
    expect.stringContaining('v1/release.yaml:3 "#12" is read as a comment.'),
    expect.stringMatching(/v2\/release.yaml:5 The site has no locale "jp".* Did you mean "ja"\?/),
  ]);
});

test.each([
  ['{\n"format": 1,\n"order": 1,\n}', /json:4 This is not valid JSON.*trailing commas/],
  ['{\n"format": 1,\n"order": 1.0,\n"keepPublic": "a"\n}', /json:4 "keepPublic" .* Write a list/],
])("a slip in a snapshot's record is reported at its line: %j", async (text, expected) => {
  const root = makeSite({ 'content/a.md': '# A', 'versions/1/content/a.md': '# A', 'versions/1/version.json': text });
  expect(said(await buildFor(root))).toEqual([expect.stringMatching(expected)]);
});

test('a closing tag is no mention of an internal path of that name', async () => {
  const paths = {
    '/a': { get: { description: '<code>a</code>', ...ok({}) } },
    '/code': { 'x-internal': true, get: ok({}) },
  };
  expect(said(await buildFor(makeSite({ 'specs/a.json': spec({ paths }) })))).toEqual([]);
});
