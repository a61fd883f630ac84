// Text that was meant to mark something for an audience, and does not. It would be published, so it is an error.

import { type Diagnostic, error } from '../../diagnostics.ts';
import { matchHidingKey } from '../../gate/marks.ts';
import { withoutCode } from '../front-matter/hiding.ts';
import type { Span } from '../scan/tag.ts';
import { locate, type Source } from '../source.ts';

/** Colons and a name, where they are not inside a word such as `Foo::only`. */
const directive = /(?<![\w:：\\])[:：]{2,}[ \t]*(\p{L}[\p{L}\p{N}_-]*)?/gu;
/** A name and its value, after a brace or a space. */
const attribute = /(?<=[{｛\s])([\w-]{7,10})[ \t]*=[ \t]*["'{[]*([\p{L}\p{N}_-]*)/gu;

const inBraces = /[{｛][^{}\n]*$/;
const inDirective = /:\w+(?:\[.*\])?\{[^{}\n]*$/;

const form = 'a line with ":::only{audience=partner}" and a line with ":::"';
const useTheBlock = `Put the text between ${form}. If this is an example, make it code.`;

const meansAudience = (key: string): boolean => matchHidingKey(key, ['audience', 'x-audience']) !== undefined;

/** Whether Markdown has what is, or may be meant as, an `:::only` block outside its code. */
export function mayHoldOnlyBlock(text: string): boolean {
  if (!/[:：]{2}/.test(text)) return false;
  return [...withoutCode(text).matchAll(directive)].some(([, name = '']) => matchHidingKey(name, ['only']));
}

/** `blocks` are those that the scan did find. */
export function refuseStrayMarks(source: Source, bodyStart: number, blocks: Span[]): Diagnostic[] {
  const { masked, context } = source;
  const declared = context.viewer.declared ?? [];
  const isOurs = (name: string): boolean => declared.some((one) => one.toLowerCase() === name.toLowerCase());
  const isLikeOnly = (name = ''): boolean => !!matchHidingKey(name, ['only']) || meansAudience(name) || isOurs(name);
  const names = (pattern: RegExp): (string | undefined)[] =>
    Array.from(masked.source.matchAll(pattern), ([, name]) => name);
  // Most files have nothing of the kind, and need no closer look.
  const mayHaveAttribute = /=(?<=(?:udi|die|enc)\w*[ \t]*=)/i.test(masked.source);
  if (!mayHaveAttribute && !(/[:：]{2}/.test(masked.source) && names(directive).some(isLikeOnly))) return [];
  const text = ' '.repeat(bodyStart) + withoutCode(masked.source.slice(bodyStart));
  const lineStart = (at: number): number => text.lastIndexOf('\n', at) + 1;
  const opened = new Set(blocks.map(({ start }) => lineStart(start)));
  // An end on the line of its start has the space before its colons.
  const understood = new Set(
    masked.tokens.flatMap(({ kind, start }) => (/container|end|leaf/.test(kind) ? [start, start + 1] : [])),
  );
  const faults = new Map<number, Diagnostic>();
  const refuse = (at: number, message: string, remedy = useTheBlock): void => {
    if (!faults.has(lineStart(at)))
      faults.set(lineStart(at), error('unclear-mark', locate(source, at), message, remedy));
  };

  for (const { 0: typed, 1: name = '', index } of text.matchAll(directive)) {
    if (understood.has(index)) continue;
    if (isLikeOnly(name)) {
      refuse(index, `"${typed}" hides nothing here, but looks as if it should.`);
    } else if (blocks.length > 0 && /^:{3}/.test(typed) && /^[\s>]*$/.test(text.slice(lineStart(index), index))) {
      const message = `"${typed}" starts or ends no block, so an "only" block of this file may end too early.`;
      refuse(index, message, 'Correct its name, or remove it.');
    }
  }
  for (const { 1: key = '', 2: value = '', index } of text.matchAll(attribute)) {
    if (!meansAudience(key) || opened.has(lineStart(index))) continue;
    const before = text.slice(Math.max(0, index - 500), index);
    const tag = /<([\w.]+)[^<>]*$/.exec(before)?.[1];
    // The site's own component may have such a prop, and prose may speak of OAuth's parameter.
    const isMark = tag
      ? !context.components.includes(tag) && isOurs(value)
      : (isOurs(value) ? inBraces : inDirective).test(before);
    if (isMark) refuse(index, `"${key}" hides nothing here, but looks as if it should.`);
  }
  return [...faults.values()];
}
