import { fillVariables } from '../variables.ts';
import type { TwinPart } from './document.ts';
import type { Source } from './source.ts';
import { fillProps } from './syntax/partial.ts';

/** The author's source, without front matter, imports, comments or the top H1, and with partials in place. */
export function twinOf(source: Source): TwinPart[] {
  const text = source.draft.source;
  const parts: TwinPart[] = [];
  const add = (part: TwinPart): void => {
    const last = parts.at(-1);
    if (typeof part === 'string' && typeof last === 'string') parts[parts.length - 1] = last + part;
    else if (part !== '') parts.push(part);
  };
  let at = 0;
  const copy = (end: number): void => add(fillProps(fillVariables(text.slice(at, end), source.page.variables), source));
  for (const { start, end, link, around, text: instead, embed, partial } of source.cuts.toSorted(
    (a, b) => a.start - b.start,
  )) {
    if (start < at || (link && link.reference === undefined)) continue;
    copy(start);
    at = end;
    if (link?.reference !== undefined) {
      for (const part of [around?.[0] ?? '', { reference: link.reference }, around?.[1] ?? '']) add(part);
    } else if (embed !== undefined) add({ embed });
    else if (partial || instead) {
      const indent = `\n${text.slice(text.lastIndexOf('\n', start) + 1, start).replace(/[^\s>].*/, (rest) => ' '.repeat(rest.length))}`;
      for (const part of partial ? twinOf(partial) : [instead ?? ''])
        add(typeof part === 'string' ? part.replace(/\n(?!\n)/g, indent) : part);
    } else if (start === 0 || text[start - 1] === '\n') {
      // Whole lines that are left out take their line ends along.
      const blankBefore = start < 2 || text[start - 2] === '\n';
      if (text[at] === '\n') at++;
      while (blankBefore && text[at] === '\n') at++;
    }
  }
  copy(text.length);
  if (typeof parts[0] === 'string') parts[0] = parts[0].replace(/^\n+/, '');
  const last = parts.at(-1);
  if (typeof last === 'string') parts[parts.length - 1] = last.trimEnd();
  return parts;
}
