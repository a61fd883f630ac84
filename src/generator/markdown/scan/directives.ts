import { warning } from '../../diagnostics.ts';
import { nearest } from '../../nearest.ts';
import { locate } from '../source.ts';
import { containerDirectives, leafDirectives } from '../syntax/index.ts';
import { dropMarkLine, isBetweenEntries } from './entries.ts';
import type { Line } from './indentation.ts';
import { scanInline } from './inline.ts';
import { blockMarker, inlineMarker, nothingAt, replace } from './mask.ts';
import { breakLine, closeFrame, openFrame, placeBlock, type Scanner } from './scanner.ts';

const container = /^(:{3,})[ \t]*([A-Za-z]+)(?:\[(.*)\])?(?:\{(.*)\})?(?:[ \t\u3000]+(.+))?$/d;
const leaf = /^::([A-Za-z]+)(?:\{(.*)\})?$/;
const attribute = /([#.])([^\s#.]+)|([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;

/** The index of the frame that a line of colons closes, or -1. */
export function closedContainer(scanner: Scanner, typed: string): number {
  const colons = typed.trimEnd();
  if (!/^:{3,}$/.test(colons)) return -1;
  const same = scanner.frames.findLastIndex((frame) => frame.name === colons);
  return same >= 0 ? same : scanner.frames.findLastIndex((frame) => frame.name.startsWith(':'));
}

/** Reads a line that starts with two colons. Only whole lines with known names count, so `3:45` is never syntax. */
export function scanDirective(scanner: Scanner, line: Line): number | undefined {
  const typed = scanner.text.slice(line.content, line.end).trimEnd();
  const span = { start: line.content, end: line.end };
  const closed = closedContainer(scanner, typed);
  if (closed >= 0) {
    const inner = scanner.frames.slice(closed).filter((frame) => frame.name.startsWith(':'));
    closeFrame(scanner, closed);
    if (inner.length === 1 && inner[0]?.entries) {
      dropMarkLine(scanner, line, { ...span, kind: 'end' });
      return line.end;
    }
    for (const _ of inner.slice(1)) {
      placeBlock(scanner, { kind: 'end', start: span.start, end: span.start });
      breakLine(scanner, span.start);
    }
    placeBlock(scanner, { ...span, kind: 'end' });
    return line.end;
  }
  const [, leafName = '', leafAttributes] = (scanner.source.context.guide && leaf.exec(typed)) || [];
  if (leafDirectives.has(leafName)) {
    placeBlock(scanner, { ...span, kind: 'leaf', name: leafName, attributes: readAttributes(leafAttributes) });
    return line.end;
  }
  const match = container.exec(typed);
  const name = match?.[2]?.toLowerCase() ?? '';
  if (match && name === 'only' && !match[3] && !match[5] && isBetweenEntries(scanner, line)) {
    const attributes = readAttributes(match[4]);
    dropMarkLine(scanner, line, { ...span, kind: 'container', name, titled: false, attributes, entries: true });
    openFrame(scanner, match[1] ?? '', false, true);
    return line.end;
  }
  if (match && containerDirectives.has(name)) {
    const onOneLine = match[5]?.endsWith(' :::') && !match[3];
    return (onOneLine ? placeContainer : openContainer)(scanner, line, name, match);
  }
  warnOfNearMiss(scanner, line, typed);
  return undefined;
}

function openContainer(scanner: Scanner, line: Line, name: string, match: RegExpExecArray): number {
  const { masked } = scanner;
  const title = match[3] ? match.indices?.[3] : match.indices?.[5];
  const [start, end] = title ? [line.content + title[0], line.content + title[1]] : [line.end, line.end];
  const attributes = readAttributes(match[4]);
  placeBlock(scanner, { kind: 'container', name, titled: !!title, attributes, start: line.content, end: start });
  if (title) {
    // The title is parsed as a paragraph. The empty marker keeps "1. Install" from being a list.
    replace(masked, start, start, `\n${scanner.prefix}${inlineMarker(masked, nothingAt(start))}`);
    scanInline(scanner, start, end);
    // Text after a title in brackets is the first line of the body.
    const rest = match[3] && match.indices?.[5] ? line.content + match.indices[5][0] : line.end;
    const body = rest < line.end ? `\n${scanner.prefix}` : '';
    replace(
      masked,
      end,
      rest,
      `\n${scanner.prefix}${blockMarker(masked, { kind: 'nothing', start: end, end: rest })}${body}`,
    );
  }
  openFrame(scanner, match[1] ?? '', false);
  return line.end;
}

/** `:::tip Text :::`, which is what Prettier makes of an admonition with no blank lines in it. */
function placeContainer(scanner: Scanner, line: Line, name: string, match: RegExpExecArray): number {
  const [from = 0, to = 0] = match.indices?.[5] ?? [];
  const [start, end] = [line.content + from, line.content + to - ' :::'.length];
  const attributes = readAttributes(match[4]);
  placeBlock(scanner, { kind: 'container', name, titled: false, attributes, start: line.content, end: start });
  breakLine(scanner, start);
  scanInline(scanner, start, end);
  breakLine(scanner, end);
  placeBlock(scanner, { kind: 'end', start: end, end: line.end });
  return line.end;
}

function readAttributes(typed = ''): Record<string, string> {
  const attributes: Record<string, string> = {};
  for (const [, sign, short = '', name, double, single, bare] of typed.matchAll(attribute)) {
    if (sign === '#') attributes.id = short;
    else if (sign) attributes.class = `${attributes.class ?? ''} ${short}`.trim();
    else if (name) attributes[name] = double ?? single ?? bare ?? '';
  }
  return attributes;
}

function warnOfNearMiss(scanner: Scanner, line: Line, typed: string): void {
  const [, colons = '', name = ''] = /^(:+)[ \t]*([A-Za-z]{3,})/.exec(typed) ?? [];
  const match = name && nearest(name, [...containerDirectives.keys(), ...leafDirectives.keys()]);
  // A slip in "only" is an error, and is reported as that.
  if (!match || match === 'only') return;
  const form = leafDirectives.has(match) ? `::${match}{…}` : `:::${match}[Title]`;
  const message = `"${colons}${name}" is not understood here, so the line is shown as typed.`;
  const remedy = `Did you mean "${form.replace(/[[{].*/, '')}"? Write it alone on its line, as ${form}.`;
  scanner.source.context.diagnostics.push(
    warning('unknown-directive', locate(scanner.source, line.content), message, remedy),
  );
}
