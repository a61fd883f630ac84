import { EVENT_ID, getScalarValue, parseEvents } from 'js-yaml';
import { isMap, isNode, isScalar, isSeq, parseDocument } from 'yaml';
import { limits } from '../limits.ts';
import { findLineStarts, lastAtOrBefore } from '../offsets.ts';
import { jsonOffsetFinder } from './json-offsets.ts';

/** Where a value's key or list item starts, and the same for its members. */
interface Spot {
  offset: number;
  members?: Map<string, Spot>;
}

/** Finds lines in YAML or JSON text. The text is only parsed on the first call. */
export function lineFinder(text: string, isValidJson = false): (path: readonly (string | number)[]) => number {
  let offsetOf: ((path: readonly (string | number)[]) => number) | undefined;
  let lineStarts: number[] | undefined;
  return (path) => {
    if (path.length === 0) return 1;
    offsetOf ??= isValidJson ? jsonOffsetFinder(text) : yamlOffsetFinder(text);
    lineStarts ??= findLineStarts(text);
    return lastAtOrBefore(lineStarts, offsetOf(path)) + 1;
  };
}

function yamlOffsetFinder(text: string): (path: readonly (string | number)[]) => number {
  const root = spotsOf(text);
  return (path) => {
    let spot = root;
    for (const key of path) {
      const member = spot.members?.get(`${key}`) ?? spot.members?.get('<<')?.members?.get(`${key}`);
      if (!member) break;
      spot = member;
    }
    return spot.offset;
  };
}

function spotsOf(text: string): Spot {
  try {
    return spotsFromEvents(text);
  } catch {
    return spotsFromNode(parseDocument(text, { uniqueKeys: false }).contents, 0);
  }
}

function spotsFromEvents(text: string): Spot {
  const events = parseEvents(text, { maxDepth: limits.dataDepth + 2 });
  const anchors = new Map<string, Spot['members']>();
  let next = 1;

  function read(): Spot {
    const event = events[next++];
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return { offset: 0 };
    if (event.type === EVENT_ID.SCALAR) return { offset: event.valueStart };
    const anchor = text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) return { offset: event.anchorStart, members: anchors.get(anchor) };
    const members = new Map<string, Spot>();
    if (anchor) anchors.set(anchor, members);
    for (let first = events[next]; first && first.type !== EVENT_ID.POP; first = events[next]) {
      const spot = read();
      if (event.type === EVENT_ID.SEQUENCE) members.set(`${members.size}`, spot);
      else {
        spot.members = read().members;
        members.set(first.type === EVENT_ID.SCALAR ? getScalarValue(text, first) : '', spot);
      }
    }
    next++;
    return { offset: event.start, members };
  }
  return read();
}

function spotsFromNode(node: unknown, offset: number): Spot {
  const start = (item: unknown): number => (isNode(item) ? item.range?.[0] : undefined) ?? offset;
  const members = new Map<string, Spot>();
  if (isSeq(node)) for (const item of node.items) members.set(`${members.size}`, spotsFromNode(item, start(item)));
  if (isMap(node)) {
    for (const { key, value } of node.items) {
      if (isScalar(key)) members.set(`${key.source}`, spotsFromNode(value, start(key)));
    }
  }
  return { offset, members };
}
