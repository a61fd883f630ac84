import type { Nodes } from 'mdast';
import { lastAtOrBefore } from '../offsets.ts';

const cjk = /[\u2e80-\u303e\u3041-\u33ff\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff\uff01-\uffdc\u{20000}-\u{3fffd}]/u;
/** Variation selectors, and CJK characters outside the common blocks. */
const rare = /[\ufe00-\ufe0e]|[\u{e0100}-\u{e01ef}]|[\ufe10-\ufe6f\u1100-\u11ff\uffe0-\uffee]/u;
const punctuation = /[\p{P}\p{S}]/u;
/** A noncharacter, which CommonMark's flanking rule takes for a letter. */
const pad = '\ufdd0';

/**
 * With remark-cjk-friendly, stars beside a CJK character open and close as they do between letters. satteri lacks
 * that rule, and gives the same result once a letter stands between such stars and any punctuation. Gives nothing for
 * the rare delimiters on which the two would still differ.
 */
export function padEmphasis(text: string): { text: string; pads: number[] } | undefined {
  const pads: number[] = [];
  if (!/[\\\u1100-\u11ff\u2e80-\uffff]/.test(text)) return { text, pads };
  let same = !text.includes(pad);
  const padded = text.replace(/[*_~]+/g, (run, at: number) => {
    const previous = Array.from(text.slice(Math.max(0, at - 2), at)).pop() ?? ' ';
    const [next = ' '] = text.slice(at + run.length, at + run.length + 2);
    const sides = previous + next;
    if (previous === '\\' && run.length > 1) same = false;
    if (/\s/.test(sides) || previous === '\\') return run;
    const stars = !/[_~]/.test(run);
    const besideCjk = cjk.test(sides);
    const mixed = run !== run.charAt(0).repeat(run.length);
    if (rare.test(sides) || (mixed && besideCjk) || (run.includes('~') && sides.length > 2)) same = false;
    if (!stars || !besideCjk) return run;
    const [before, after] = [punctuation.test(previous) ? pad : '', punctuation.test(next) ? pad : ''];
    if (before) pads.push(at + pads.length);
    if (after) pads.push(at + pads.length + run.length);
    return before + run + after;
  });
  return same ? { text: padded, pads } : undefined;
}

const textFields = ['value', 'url', 'title', 'alt', 'label', 'identifier', 'lang', 'meta'];

/** Takes the pads out of a tree's text and offsets. */
export function unpad(node: Nodes, pads: number[]): void {
  const { start, end } = node.position ?? {};
  const first = lastAtOrBefore(pads, (start?.offset ?? 0) - 1) + 1;
  const last = lastAtOrBefore(pads, (end?.offset ?? 0) - 1) + 1;
  if (start?.offset) start.offset -= first;
  if (end?.offset) end.offset -= last;
  const fields = node as unknown as Record<string, unknown>;
  for (const key of last > first || !start ? textFields : []) {
    const value = fields[key];
    if (typeof value === 'string') fields[key] = value.replaceAll(pad, '');
  }
  if ('children' in node) for (const child of node.children) unpad(child, pads);
}
