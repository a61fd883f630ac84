import { remember } from '../../shared/memo.ts';

/** Where each key or list item of an object or a list starts, and where its value does. */
type Members = Map<string, [start: number, value: number]>;

/** Finds where a path starts in valid JSON, or the nearest one above it that exists. It skims all that is beside it. */
export function jsonOffsetFinder(text: string): (path: readonly (string | number)[]) => number {
  const token = /"[^"\\]*(?:\\.[^"\\]*)*"|[^\s,:]/g;
  const nextBracket = /(?:"[^"\\]*(?:\\.[^"\\]*)*"|[^"[\]{}]+){0,999}/y;
  const scalar = /"[^"\\]*(?:\\.[^"\\]*)*"|[^\s,\]}]+/y;
  const ends = new Map<number, number>();
  const listed = new Map<number, Members>();
  const after = (pattern: RegExp, start: number): number => {
    pattern.lastIndex = start;
    pattern.test(text);
    return pattern.lastIndex;
  };
  const next = (start: number): number => {
    token.lastIndex = start;
    return token.exec(text)?.index ?? text.length;
  };

  function endOf(start: number): number {
    if (!'[{'.includes(text[start] as string)) return after(scalar, start);
    const open: number[] = [];
    for (let at = start; !ends.has(start); at = after(nextBracket, at)) {
      if (text[at] === '[' || text[at] === '{') open.push(at++);
      else if (text[at] === ']' || text[at] === '}') ends.set(open.pop() as number, ++at);
    }
    return ends.get(start) as number;
  }

  function membersAt(start: number): Members {
    const members: Members = new Map();
    const isList = text[start] === '[';
    for (let at = next(start + 1); (isList || text[start] === '{') && !']}'.includes(text[at] as string); ) {
      const value = isList ? at : next(endOf(at));
      members.set(isList ? `${members.size}` : JSON.parse(text.slice(at, endOf(at))), [at, value]);
      at = next(endOf(value));
    }
    return members;
  }

  return (path) => {
    let [start, value] = [next(0), next(0)];
    for (const key of path) {
      const member = remember(listed, value, membersAt).get(`${key}`);
      if (!member) break;
      [start, value] = member;
    }
    return start;
  };
}
