import { error } from '../../diagnostics.ts';
import { locate } from '../source.ts';
import type { Line } from './indentation.ts';
import type { Token } from './mask.ts';
import { lineEnd, occursFrom, placeBlock, type Scanner } from './scanner.ts';
import { matchAt } from './tag.ts';

/** Space, which inside a quote includes the marks that start its lines. */
const gap = /(?:\n[ \t>]*|\s)*/y;

/** Braces that hold nothing but JavaScript comments. */
export function readMdxComment(scanner: Scanner, start: number): Token | undefined {
  const { text, source } = scanner;
  const pastGap = (offset: number): number => offset + (matchAt(gap, text, offset)?.[0].length ?? 0);
  const first = pastGap(start + 1);
  let at = first;
  while (true) {
    if (text.startsWith('//', at)) at = pastGap(lineEnd(text, at));
    else if (text.startsWith('/*', at) && occursFrom(scanner, '*/', at + 2))
      at = pastGap(text.indexOf('*/', at + 2) + 2);
    else break;
  }
  if (at > first && text[at] === '}') return { kind: 'nothing', start, end: at + 1 };
  // The text of a comment that is never closed would be published. A pattern such as `{/*.js}` is no comment.
  if (matchAt(/\/\*[\s\p{L}]/uy, text, first) && !source.js.braces(text, start)) {
    const message = 'This comment is never closed, so its text would be shown.';
    source.context.diagnostics.push(error('unclosed-block', locate(source, start), message, 'End it with "*/}".'));
  }
  return undefined;
}

/** A comment that starts inside a line. It is masked whole, so that nothing in it is read as syntax. */
export function readHtmlComment(scanner: Scanner, start: number): Token | undefined {
  const { text, source } = scanner;
  if (!occursFrom(scanner, '-->', start + 2)) return undefined;
  const end = text.indexOf('-->', start + 2) + '-->'.length;
  // In a description it must end in its paragraph, as in CommonMark. In a guide it may run on, but not into code.
  const boundary = source.context.guide ? /^[ \t>]*(?:```|~~~)/m : /\n[ \t>]*\n/;
  return boundary.test(text.slice(start, end)) ? undefined : { kind: 'nothing', start, end };
}

/** The comment that ends a post's excerpt. */
export function scanTruncate(scanner: Scanner, { content: start, end }: Line): number | undefined {
  const mark = /(?:<!--[ \t]*truncate[ \t]*-->|\{[ \t]*\/\*[ \t]*truncate[ \t]*\*\/[ \t]*\})[ \t]*$/imy;
  if (!scanner.source.context.guide || scanner.inHtml || !matchAt(mark, scanner.text, start)) return undefined;
  placeBlock(scanner, { kind: 'leaf', name: 'truncate', attributes: {}, start, end });
  return end;
}

/** `[//]: # (A note)`. As a link definition, CommonMark would show it after a line of text, or if it holds brackets. */
export function scanLinkComment(scanner: Scanner, { content: start, end }: Line): number | undefined {
  if (!matchAt(/\[(?:\/\/|comment)\]:[ \t]*(?:#|<>)[ \t]*[("'].*[)"'][ \t]*$/imy, scanner.text, start))
    return undefined;
  placeBlock(scanner, { kind: 'nothing', start, end });
  return end;
}
