import { addTo } from '../../../shared/groups.ts';
import { onlyBlocks } from '../../markdown/audiences/blocks.ts';
import { readTypedTree, type TypedTree } from '../../markdown/typed-tree.ts';
import { audienceOf } from './head.ts';
import { type Segment, segmentsOf } from './segments.ts';

export interface CutGuide extends TypedTree {
  segments: Segment[];
}

export function cutGuide(file: string, text: string, components: string[]): CutGuide {
  const typed = readTypedTree(text, file, components);
  return { ...typed, segments: segmentsOf(typed) };
}

/** Whether a translation has the same segments as its source, so that they pair by position. */
export function isParallel(source: CutGuide, translation: CutGuide): boolean {
  const kinds = ({ segments }: CutGuide): string => segments.map(({ kind }) => kind).join();
  return kinds(source) === kinds(translation);
}

/**
 * For each segment of today's text, the number of the earlier segment that it continues: one with the same words,
 * wherever it stood, or else the reworded one at the same place.
 */
export function traceSegments(earlier: Segment[], today: Segment[]): (number | undefined)[] {
  const byText = new Map<string, number[]>();
  for (const [index, { text }] of earlier.entries()) addTo(byText, text, index);
  const used = new Set<number | undefined>();
  let last = -1;
  const traced = today.map(({ text }) => {
    const same = byText.get(text) ?? [];
    const index = same.find((one) => one > last && !used.has(one)) ?? same.find((one) => !used.has(one)) ?? same[0];
    used.add(index);
    if (index === last + 1 || same.length === 1) last = index ?? last;
    return index;
  });
  let next = 0;
  return traced.map((index, at) => {
    const found = index ?? (!used.has(next) && earlier[next]?.kind === today[at]?.kind ? next : undefined);
    used.add(found);
    if (found !== undefined) next = found + 1;
    return found;
  });
}

/** Whom each segment of a guide is for, by the marks of its page and its blocks. It is empty for a public one. */
export function audiencesIn({ text, tokens }: CutGuide): (segment: Segment) => string {
  const [page, blocks] = [audienceOf(text) ?? [], onlyBlocks(tokens, text)];
  return ({ start }) => {
    const around = blocks.filter((block) => block.start <= start && start < block.end);
    return [page, ...around.map(({ attributes }) => attributes.audience)].flat().join(';');
  };
}

/** What stands before segment `index`. The gap past the last segment is the end of the file. */
export function gapBefore({ text, bodyStart, segments }: CutGuide, index: number): string {
  return text.slice(segments[index - 1]?.end ?? bodyStart, segments[index]?.start ?? text.length);
}

export const typedText = ({ text, segments }: CutGuide, index: number): string =>
  text.slice(segments[index]?.start, segments[index]?.end);

/** Today's body, with other text for each segment, and for the gaps if `gap` is given. */
export function rebuild(today: CutGuide, texts: string[], gap = (index: number) => gapBefore(today, index)): string {
  return [...texts, ''].map((text, index) => gap(index) + text).join('');
}
