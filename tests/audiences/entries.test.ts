import { expect, test } from 'vitest';
import { cutGuide } from '../../src/generator/i18n/units/guide.ts';
import { makeSite, startServer, textOf } from '../support/site.ts';
import { buildFor, only } from './support.ts';

const text = `# Home

| Job | Call |
| --- | --- |
| One | a |
${only('| Two | b |\n| Three | c |')}${only('| Four | d |', 'staff')}| Five | [e](/nowhere) |
${only('| Six | f |')}After the table.

1. First
${only('1. Second')}1. Third

> - Quoted
> :::only{audience=partner}
> - Also quoted
> :::
> - Last
`;

test('marked rows and list items leave their table or list whole, and each line its number', async () => {
  const root = makeSite({ 'content/index.md': text }, { audiences: ['partner', 'staff'], onBrokenLinks: 'warn' });
  const shape = async (audiences) => {
    const { output, faults } = await buildFor(root, audiences);
    expect(faults).toEqual(['content/index.md:13 broken-link']);
    const html = /<div class="prose">.*<\/article>/s.exec(output['index.html'])[0];
    expect(output['index.md']).not.toMatch(/:::|\[\/\/]/);
    return [textOf(html), ...['<table', '<ol', '<ul', '<p>'].map((tag) => html.split(tag).length - 1)];
  };
  expect(await shape()).toEqual(['Job Call One a Five e After the table. First Third Quoted Last', 1, 1, 1, 1]);
  expect(await shape(['partner'])).toEqual([
    'Job Call One a Two b Three c Five e Six f After the table. First Second Third Quoted Also quoted Last',
    ...[1, 1, 1, 1],
  ]);
  const dev = await startServer(['dev', root, '--audience', 'staff']);
  expect(textOf(await (await fetch(dev.url)).text())).toContain('One a [staff] Four d Five');
});

test('a translator gets each marked cell and item as a text of its own', () => {
  expect(
    cutGuide('index.md', text, [])
      .segments.map((segment) => segment.text)
      .join(','),
  ).toBe(
    'Home,Job,Call,One,a,Two,b,Three,c,Four,d,Five,[e](/nowhere),Six,f,After the table.,First,Second,Third,Quoted,Also quoted,Last',
  );
});
