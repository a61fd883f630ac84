import { isBound } from '../javascript/scope.ts';
import { readMdxComment } from './comments.ts';
import { replace, type Token } from './mask.ts';
import type { Scanner } from './scanner.ts';
import { matchAt } from './tag.ts';

const opening = /\{\s*(?:([A-Za-z_$][\w$]*)|(['"`]))?/y;
/** `{id}`, `{album-id}`, `{lp|cd}`, `{1,3}` and the like. JavaScript allows them too, but they are prose. */
const placeholder = /\{(?!\s*-?\d+\s*\})[\p{L}\p{N}_$ ,|/-]{0,200}\}/uy;

/** Reads a brace in a guide: a comment, an expression, or else text, for which it gives nothing. */
export function scanBraces(scanner: Scanner, start: number): Token | undefined {
  const { text, source, masked } = scanner;
  if (!source.context.guide) return undefined;
  const comment = readMdxComment(scanner, start);
  // As the whole URL of a link, a marker would make that link look like a marker.
  if (comment || /\]\($|\]: $/.test(text.slice(Math.max(0, start - 3), start))) return comment;
  // Formatters write {' '} to keep a space.
  if (scanner.mdx && matchAt(/\{(?:' '|" ")\}/y, text, start)) {
    replace(masked, start, start + "{' '}".length, ' ');
    return undefined;
  }
  const [, name, quote] = matchAt(opening, text, start) ?? [];
  const bound = name !== undefined && isBound(source, name);
  const mayBeExpression = bound || (source.mdx ? !matchAt(placeholder, text, start) : scanner.mdx && quote);
  const braces = mayBeExpression ? source.js.braces(text, start) : undefined;
  return braces && { kind: 'expression', expression: braces.expression, start, end: braces.end };
}
