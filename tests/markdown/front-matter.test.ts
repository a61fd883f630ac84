import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readYaml } from '../../src/generator/markdown/front-matter/yaml.ts';
import { faults, html, parse } from './support.ts';

const page = (yaml) => `---\n${yaml}\n---\nText`;
const read = async (yaml, options = {}) => (await parse(page(yaml), options)).outline.frontMatter;

test('known keys are read by kind, with their lines, and others are accepted', async () => {
  const yaml = `id: 007
title: True
description: 2024-01-05
sidebar_position: 2.5
draft: true
keywords: [a, 1.10]
tags: [{label: Jazz, permalink: /j}, folk]
pagination_next: null
sidebar_label:
last_update: {author: Ana, date: 2025-3-7T10:00:00Z}
anything: {else: 1}`;
  const { outline, diagnostics } = await parse(page(yaml));
  expect(diagnostics).toEqual([]);
  expect(outline.frontMatter).toEqual({
    id: '007',
    title: 'True',
    description: '2024-01-05',
    sidebar_position: 2.5,
    draft: true,
    keywords: ['a', '1.10'],
    tags: [{ label: 'Jazz', permalink: '/j' }, 'folk'],
    pagination_next: null,
    last_update: { author: 'Ana', date: '2025-03-07' },
  });
  expect(outline.keyLines).toMatchObject({ id: 2, draft: 6 });
});

test.each([
  ['March 7, 2025', '2025-03-07'],
  ['2025/03/07', '2025-03-07'],
  ['2025年3月7日', '2025-03-07'],
  ['3/17/2025', '2025-03-17'],
  ['17.3.2025', '2025-03-17'],
])('the date %s is understood', async (typed, date) => {
  expect(await read(`last_update:\n  date: ${typed}`)).toEqual({ last_update: { date } });
});

test.each([
  ['a: 1\ntitle: Live: the encore', 3],
  ['title: a\ntitle: b', 3],
  ['title: [a, b]', 2],
  ['draft: perhaps', 2],
  ['sidebar_position: first', 2],
  ['toc_max_heading_level: 7', 2],
  ['toc_min_heading_level: 4\ntoc_max_heading_level: 3', 2],
  ['draft: true\nunlisted: true', 3],
  ['id: a/b', 2],
  ['last_update: {date: 1/2/2025}', 2],
  ['last_update: {date: 2025-02-30}', 2],
  ['title：全角', 2],
])('%j is an error with its line', async (yaml, line) => {
  expect(await faults(page(yaml))).toEqual([`error invalid-front-matter content/page.md:${line}`]);
});

test('a known key in another spelling warns', async () => {
  expect(await faults(page('Title: a\nsidebarPosition: 1'))).toHaveLength(2);
});

test('an unclosed block is an error, and JavaScript is never run', async () => {
  expect(await faults('---\ntitle: A\n\nText')).toEqual(['error invalid-front-matter content/page.md:1']);
  expect(await faults('---js\n{ title: globalThis.ran = "A" }\n---\nText')).toHaveLength(1);
  expect(globalThis.ran).toBeUndefined();
});

test('blank lines before the block and spaces after its dashes do not matter', async () => {
  const { outline } = await parse('\n--- \ntitle: A\n---  \nText');
  expect(outline).toMatchObject({ frontMatter: { title: 'A' }, keyLines: { title: 3 }, summary: 'Text' });
});

test('a page may start with a rule', async () => {
  expect(await html('---\n\nText\n\n---')).toBe('<hr><p>Text</p><hr>');
});

test('variables are filled in, quoted or not', async () => {
  const values = await read('title: {{name}} API\ntags: ["{{name}}"]', { variables: { name: 'a: b' } });
  expect(values).toEqual({ title: 'a: b API', tags: ['a: b'] });
});

test('plain lines give what the YAML parser gives', async () => {
  const value = fc.string({ unit: fc.constantFrom(...'ab1.0 -:#,[]{}&*!|>\'"%@`/~音\t\u3000'), maxLength: 6 });
  const property = fc.asyncProperty(value, async (typed) => {
    const plain = await parse(page(`title: a${typed}`));
    // A comment takes the block off the quick path.
    const full = await parse(page(`title: a${typed}\n# comment`));
    expect(plain.outline.frontMatter).toEqual(full.outline.frontMatter);
  });
  await fc.assert(property, { seed: 3, numRuns: 500 });
});

test('plain lists give what the YAML parser gives', () => {
  const unit = fc.constantFrom(...'ab1._ -,,音:#]', ', ', ' - ', 'null', 'Null', '...');
  const property = fc.property(fc.string({ unit, maxLength: 6 }), (typed) => {
    const [plain, full] = ['', '\n# comment'].map((more) => readYaml(`tags: [${typed}]${more}`).values);
    expect(plain).toEqual(full);
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});

test.each([
  '<!-- Copyright Example -->\n',
  '\n<!--\n  Licence\n---\n-->\n\n<!-- b -->\n',
  '{/* Copyright */}\n',
  '{\n  /* Copyright */\n}\n\n',
  '[//]: # (Copyright)\n',
])('front matter is read below the comment %j', async (comment) => {
  const { outline, diagnostics } = await parse(comment + page('title: A\ndraft: true'));
  expect(diagnostics).toEqual([]);
  expect(outline).toMatchObject({ frontMatter: { title: 'A', draft: true }, summary: 'Text' });
  expect(outline.keyLines.draft).toBe(comment.split('\n').length + 2);
});

test.each([
  [`/* Copyright */\n${page('draft: true')}`, 3],
  [`# Title\n\nText\n\n${page('title: A\ntags:\n- a\nunlisted: true')}`, 9],
  [`import A from 'a';\n\n${page('Draft: yes')}`, 4],
  [`---\ntitle: A\n---\n${page('draft: true')}`, 5],
  [' ---\n draft: true\n ---\nText', 2],
  ['----\ndraft: true\n----\nText', 2],
  ['+++\ndraft = true\n+++\nText', 2],
  ['draft: true\n---\nText', 1],
])('a key that hides is an error where it is not read: %j', async (text, line) => {
  expect(await faults(text)).toEqual([`error invalid-front-matter content/page.md:${line}`]);
});

test('a page may show front matter as an example', async () => {
  const example = page('draft: true');
  for (const text of [
    `A\n\n\`\`\`md\n${example}\n\`\`\``,
    `A\n\n${example.replace(/^/gm, '    ')}`,
    'Set\ndraft: true',
  ])
    expect(await faults(text)).toEqual([]);
});

test('a key that hides is read in any letter case', async () => {
  expect(await read('Draft: True')).toEqual({ draft: true });
  expect(await read('UNLISTED: true')).toEqual({ unlisted: true });
});

test.each([
  'darft: true',
  'drafts: true',
  'isDraft: true',
  'un-listed: true',
  'ｄｒａｆｔ: true',
  'draft:',
  'draft: 1',
])('the near miss %j is an error', async (yaml) => {
  expect(await faults(page(yaml))).toEqual(['error invalid-front-matter content/page.md:2']);
});

test('a key that hides cannot be given twice', async () => {
  expect(await faults(page('draft: false\nDraft: true'))).toEqual(['error invalid-front-matter content/page.md:3']);
});
