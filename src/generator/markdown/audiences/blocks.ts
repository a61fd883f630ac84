import { posix } from 'node:path';
import { error } from '../../diagnostics.ts';
import { readAudiences, refuseUndeclared } from '../../gate/audiences.ts';
import { maySee } from '../../gate/marks.ts';
import { lastAtOrBefore } from '../../offsets.ts';
import type { HiddenBlock } from '../document.ts';
import { createMasked, type Token } from '../scan/mask.ts';
import { scan } from '../scan/scan.ts';
import type { Span } from '../scan/tag.ts';
import { locate, type Source } from '../source.ts';
import { rewrite } from './rewrite.ts';
import { refuseStrayMarks } from './stray.ts';

/** An `:::only` block, from its first colon to its last. One that is not `closed` runs to the end of the file. */
export interface OnlyBlock extends Span {
  attributes: Record<string, string>;
  closed: boolean;
  /** Whether it holds some entries of a table or a list. */
  entries?: boolean;
}

/** The `:::only` blocks among a file's tokens, outer ones first. */
export function onlyBlocks(tokens: Token[], text: string): OnlyBlock[] {
  const blocks: OnlyBlock[] = [];
  const open: (OnlyBlock | undefined)[] = [];
  for (const token of tokens) {
    if (token.kind === 'container') {
      const block = {
        start: token.start,
        end: text.length,
        attributes: token.attributes,
        entries: token.entries,
        closed: false,
      };
      if (token.name === 'only') blocks.push(block);
      open.push(token.name === 'only' ? block : undefined);
    } else if (token.kind === 'end') {
      const block = open.pop();
      // An end with no text of its own is that of an outer block.
      if (block && token.end > token.start) Object.assign(block, { end: token.end, closed: true });
    }
  }
  return blocks;
}

/**
 * Scans a file without the blocks that the viewer may not see. Their text is gone before anything is parsed, so none of
 * their headings, links, definitions, imports or samples can reach a view, or a plugin.
 */
export function scanShown(source: Source): string {
  const { context } = source;
  const { source: text, copied: bodyStart } = source.masked;
  const reported = context.diagnostics.length;
  let masked = scan(source);
  const blocks = onlyBlocks(source.masked.tokens, text);
  const faults = blocks.flatMap((block) => faultOf(block, source) ?? []);
  faults.push(...refuseStrayMarks(source, bodyStart, blocks));
  const hidden: OnlyBlock[] = [];
  for (const block of blocks) {
    const isInside = block.start < (hidden.at(-1)?.end ?? 0);
    const audiences = readAudiences(block.attributes.audience) ?? [];
    if (!isInside && !maySee(context.viewer, { audiences })) hidden.push(block);
  }
  const labelled = blocks.filter(({ entries }) => entries && context.viewer.keepsMarks);
  if (hidden.length + labelled.length > 0) {
    context.hidden.push(...placesOf(hidden, source, bodyStart));
    context.diagnostics.length = reported;
    const { shown, lineStarts } = rewrite(text, hidden, labelled);
    Object.assign(source, { masked: createMasked(shown, bodyStart), lineStarts });
    source.imports.clear();
    source.exports.clear();
    masked = scan(source);
  }
  for (const fault of faults) context.diagnostics.push(fault);
  return masked;
}

function faultOf({ start, attributes, closed }: OnlyBlock, source: Source): ReturnType<typeof error> | undefined {
  const at = locate(source, start);
  const { audience, ...others } = attributes;
  const audiences = readAudiences(audience);
  if (!audiences || Object.keys(others).length > 0) {
    const remedy = 'Write ":::only{audience=partner}", or ":::only{audience=partner,staff}" for several.';
    return error('unclear-mark', at, 'An "only" block takes its audiences, and nothing else.', remedy);
  }
  const refusal = refuseUndeclared(audiences, source.context.viewer);
  if (refusal) return error('unknown-audience', at, refusal.problem, refusal.remedy);
  if (closed) return undefined;
  return error('unclosed-block', at, 'This "only" block is never closed.', 'Add a line with ":::" after its text.');
}

/** The first line of a paragraph, heading, list item or table row, whatever its language and the length of its lines. */
function paragraphStarts(text: string, from: number): number[] {
  const starts: number[] = [];
  let [offset, isNew] = [from, true];
  for (const line of text.slice(from).split('\n')) {
    const content = line.replace(/^[\s>]*/, '');
    const isBreak = content === '' || /^:{3,}(?:\w+(?:\{.*\})?)?\s*$/.test(content);
    if (!isBreak && (isNew || /^(?:[-*+] |\d+[.)] |[#|]|:::)/.test(content))) starts.push(offset + line.length - 1);
    [offset, isNew] = [offset + line.length + 1, isBreak || content.startsWith('#')];
  }
  return starts;
}

function placesOf(blocks: Span[], { file, masked }: Source, bodyStart: number): HiddenBlock[] {
  const starts = paragraphStarts(masked.source, bodyStart);
  return blocks.map(({ start, end }) => ({
    name: posix.basename(file),
    from: lastAtOrBefore(starts, start) + 1,
    to: lastAtOrBefore(starts, end) + 1,
    of: starts.length,
  }));
}
