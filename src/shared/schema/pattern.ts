// An author's pattern can take JavaScript's own matcher exponential time, so it is never given a whole one.
import { type AST, RegExpParser } from '@eslint-community/regexpp';
import { perObject } from '../memo.ts';

/** The steps that some work may still take. */
export interface Budget {
  steps: number;
}

const parser = new RegExpParser();

/** Undefined for a pattern in another dialect. Many in real specs parse only without the Unicode flag. */
export function parsePattern(pattern: string): AST.Pattern | undefined {
  for (const unicode of [true, false]) {
    try {
      return parser.parsePattern(pattern, 0, pattern.length, { unicode });
    } catch {}
  }
  return undefined;
}

/** The test for a node that stands for one character. */
export const characterTest = perObject((node: AST.Node): ((character: string) => boolean) => {
  if (node.type === 'Character') return (character) => character.codePointAt(0) === node.value;
  if (node.type === 'CharacterClassRange') {
    return (character) =>
      (character.codePointAt(0) ?? 0) >= node.min.value && (character.codePointAt(0) ?? 0) <= node.max.value;
  }
  if (node.type === 'CharacterClass') {
    return (character) => node.elements.some((element) => characterTest(element)(character)) !== node.negate;
  }
  const set = new RegExp(node.raw, 'u');
  return (character) => set.test(character);
});

/**
 * Whether a pattern matches somewhere in a text. It follows all ways at once, as a set of positions, so no way is
 * tried twice. Undefined when it cannot tell: another dialect, a backreference, or the end of the budget.
 */
export function matches(
  pattern: string | AST.Pattern,
  text: string,
  budget: Budget = { steps: 100_000 },
): boolean | undefined {
  const root = typeof pattern === 'string' ? parsePattern(pattern) : pattern;
  const characters = [...text];
  const isWord = (at: number): boolean => /\w/.test(characters[at] ?? '');
  let unknown = false;

  /** Where a node can end, given where it can start. `step` is -1 inside a lookbehind. */
  const advance = (node: AST.Element | AST.Pattern, from: number[], step: number): number[] => {
    budget.steps -= from.length + 1;
    unknown ||= budget.steps < 0 || node.type === 'Backreference' || (node.type === 'Group' && node.modifiers !== null);
    if (unknown || from.length === 0) return [];
    if (node.type === 'Quantifier') return repeat(node, from, step);
    if (node.type !== 'Assertion') {
      if ('alternatives' in node) return either(node.alternatives, from, step);
      const test = characterTest(node);
      return from
        .filter(
          (at) =>
            (characters[step < 0 ? at - 1 : at] ?? '') !== '' && test(characters[step < 0 ? at - 1 : at] as string),
        )
        .map((at) => at + step);
    }
    if (node.kind === 'word') return from.filter((at) => (isWord(at - 1) !== isWord(at)) !== node.negate);
    if (!('alternatives' in node)) return from.filter((at) => at === (node.kind === 'start' ? 0 : characters.length));
    return from.filter(
      (at) => either(node.alternatives, [at], node.kind === 'lookahead' ? 1 : -1).length > 0 !== node.negate,
    );
  };
  const either = (alternatives: AST.Alternative[], from: number[], step: number): number[] => {
    const ends = alternatives.flatMap(({ elements }) =>
      (step < 0 ? elements.toReversed() : elements).reduce((at, element) => advance(element, at, step), from),
    );
    return alternatives.length > 1 ? [...new Set(ends)] : ends;
  };
  const repeat = ({ element, min, max }: AST.Quantifier, from: number[], step: number): number[] => {
    const ends = new Set<number>();
    for (let count = 0, at = from; at.length > 0; count++) {
      if (count >= min) at = at.filter((end) => !ends.has(end) && ends.add(end));
      at = count < max ? advance(element, at, step) : [];
    }
    return [...ends];
  };
  const found = root && advance(root, [...characters.keys(), characters.length], 1).length > 0;
  return unknown ? undefined : found;
}
