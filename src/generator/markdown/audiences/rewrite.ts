import { findLineStarts, lastAtOrBefore } from '../../offsets.ts';
import { entryStart, staysApart } from '../scan/entries.ts';
import type { OnlyBlock } from './blocks.ts';

/**
 * A file's text without its `hidden` blocks, and with `dev`'s label on each entry of the `labelled` ones. A line that is
 * taken out starts where the next one does, so that every other line keeps its number.
 */
export function rewrite(
  text: string,
  hidden: OnlyBlock[],
  labelled: OnlyBlock[],
): { shown: string; lineStarts: number[] } {
  const lines: (string | undefined)[] = text.split('\n');
  const starts = findLineStarts(text);
  const indexOf = (offset: number): number => lastAtOrBefore(starts, offset);
  for (const { start, end, attributes } of labelled) {
    for (let index = indexOf(start) + 1; index < indexOf(end); index++)
      lines[index] = lines[index]?.replace(entryStart, (typed) => `${typed}**\\[${attributes.audience}]** `);
  }
  for (const { start, end, entries } of hidden) {
    const [first, last] = [indexOf(start), indexOf(end)];
    const margin = text.slice(starts[first], start);
    // A comment in each line keeps the list or quote around the block as it was.
    lines.fill(entries ? undefined : `${margin.replace(/[^>\t]/g, ' ')}[//]: # ()`, first, last + 1);
    if (!entries) lines[first] = `${margin}[//]: # ()`;
    else if (!staysApart(lines[last + 1] ?? '')) lines[last] = '';
  }
  let shown = '';
  const lineStarts = lines.map((line) => {
    const start = shown.length;
    if (line !== undefined) shown += `${line}\n`;
    return start;
  });
  return { shown, lineStarts };
}
