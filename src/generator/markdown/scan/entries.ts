// | A | public row |
// :::only{audience=partner}
// | A | partner's row |
// :::
//
// Between the rows of a table or the items of a list, the two marks give the parser no line, so that it stays one.

import type { Line } from './indentation.ts';
import { replace, type Token } from './mask.ts';
import { lineEnd, type Scanner } from './scanner.ts';

/** What starts a row or a list item. */
export const entryStart = /^[ \t>]*(?:(\|)|[-*+] |\d+[.)] )/;

const kindOf = (line: string): string | undefined => {
  const match = entryStart.exec(line);
  return match ? (match[1] ? 'row' : 'item') : undefined;
};

/** Whether what follows a block's end may come straight after its last entry, and is not taken for more of its text. */
export const staysApart = (line: string): boolean => kindOf(line) !== undefined || /^[\s>]*(?:$|:::)/.test(line);

const lineFrom = (text: string, start: number): string => text.slice(start, lineEnd(text, start));

/** Whether a line that opens a block stands between two entries of one table or list. */
export function isBetweenEntries({ text, masked }: Scanner, { start, end }: Line): boolean {
  const kind = kindOf(lineFrom(text, end + 1));
  // A row of dashes would make the first one the head of a new table.
  const isHead = kind === 'row' && /^[\s>]*\|[\s:|-]+$/.test(lineFrom(text, lineEnd(text, end + 1) + 1));
  if (!kind || isHead || start === 0 || masked.copied > start) return false;
  const above = (offset: number): number => text.lastIndexOf('\n', offset - 2) + 1;
  const last = masked.tokens.at(-1);
  const followsBlock = last?.kind === 'end' && last.end === start - 1;
  return kindOf(lineFrom(text, followsBlock ? above(above(start)) : above(start))) === kind;
}

/** Notes a mark's token, and takes its line out. */
export function dropMarkLine({ text, masked }: Scanner, line: Line, token: Token): void {
  masked.tokens.push(token);
  const needsBlankLine = token.kind === 'end' && !staysApart(lineFrom(text, line.end + 1));
  replace(masked, line.start, Math.min(text.length, line.end + (needsBlankLine ? 0 : 1)), '');
}
