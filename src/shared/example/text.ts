import type { AST } from '@eslint-community/regexpp';
import { perObject } from '../memo.ts';
import { characterTest, matches, parsePattern } from '../schema/pattern.ts';

/** No example is longer, whatever its schema asks. */
export const longest = 1024;

/** A class gets the first of these groups that it allows, so that the text is ordinary. The last is one of each script. */
const alphabets = [
  'abcdef',
  'ABCDEF',
  '123456',
  'アイウエオ',
  'あいうえお',
  '가나다라마',
  '山川音楽',
  '-_.!@',
  ' ',
  'éαбאبकก',
];

/** What a class or a set can give, in groups. */
const charactersFor = perObject((node: AST.Node): string[][] => {
  const own =
    node.type === 'CharacterClass'
      ? node.elements.flatMap((one) =>
          one.type === 'Character'
            ? [one.value]
            : one.type === 'CharacterClassRange'
              ? [one.min.value, one.min.value + 1, one.max.value]
              : [],
        )
      : [];
  const groups = [
    ...alphabets,
    String.fromCodePoint(...own.slice(0, 200).filter((code) => code > 31 && code <= 0x10ffff)),
  ];
  const allowed = groups.map((group) => [...group].filter(characterTest(node))).filter((group) => group.length > 0);
  // A rarer property, such as a script of its own, is searched for.
  for (let code = 9; allowed.length === 0 && code < 0xd800; code++) {
    if (characterTest(node)(String.fromCharCode(code))) allowed.push([String.fromCharCode(code)]);
  }
  return allowed;
});

/** A text that matches every pattern, and whose length is within bounds. `serial` tells the members of a list apart. */
export function matching(patterns: string[], serial = 0, least = 0, most = longest): string | undefined {
  const parsed = patterns.flatMap((pattern) => parsePattern(pattern) ?? []);
  let state = serial * 7919 + 1;
  const random = (count: number): number => {
    state = (state * 48271) % 2147483647;
    return (state >> 4) % count;
  };
  const budget = { steps: 100_000 };
  for (let attempt = 0; attempt < 60 && parsed.length > 0 && budget.steps > 0; attempt++) {
    // The first attempts are short and plain. Later ones vary, for lengths, lookarounds and other patterns.
    const plain = attempt < 3 && serial === 0;
    const captured = new Map<AST.Node, string>();
    const write = (node: AST.Element | AST.Pattern): string => {
      if (--budget.steps < 0 || node.type === 'Assertion') return '';
      if (node.type === 'Character') return String.fromCodePoint(node.value);
      if (node.type === 'Backreference') return captured.get(node.resolved as AST.Node) ?? '';
      if (node.type === 'Quantifier') {
        const usual = node.max > 1 ? 3 : 0;
        const wanted = attempt === 0 ? usual : attempt % 3 === 1 ? least : random(Math.min(least + 4, most + 1));
        return Array.from({ length: Math.min(Math.max(node.min, wanted), node.max, longest) }, () =>
          write(node.element),
        ).join('');
      }
      if (!('alternatives' in node)) {
        const groups = charactersFor(node);
        const group = groups[attempt < 6 ? 0 : random(groups.length)] ?? [''];
        return group[random(group.length)] as string;
      }
      const text = node.alternatives[plain ? 0 : random(node.alternatives.length)]?.elements.map(write).join('') ?? '';
      captured.set(node, text);
      return text;
    };
    // A pattern with no anchor at its end allows more after it.
    const text = write(parsed[attempt % parsed.length] as AST.Pattern).padEnd(attempt > 20 ? least : 0, 'a');
    const { length } = [...text];
    const presentable = attempt >= 40 || (text !== '' && text === text.trim());
    if (
      presentable &&
      length >= least &&
      length <= Math.min(most, longest) &&
      parsed.every((one) => matches(one, text, budget) ?? budget.steps > 0)
    )
      return text;
  }
  return undefined;
}
