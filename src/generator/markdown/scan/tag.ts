export interface Span {
  start: number;
  end: number;
}

/** The span is that of the value, with its quotes or braces. A bare attribute has neither `text` nor `expression`. */
export interface Attribute extends Span {
  name: string;
  text?: string;
  expression?: string;
}

/** An HTML or JSX tag. */
export interface Tag extends Span {
  name: string;
  closing: boolean;
  selfClosing: boolean;
  attributes: Attribute[];
}

const head = /<(\/?)([A-Za-z][\w.-]*)(?=[\s/>])/y;
const tail = /\s*(\/?)>/y;
const attribute =
  /\s+([A-Za-z_:@][\w:.-]*)(?:(\s*=\s*)(?:"([^"]*)"|'([^']*)'|(?=\{(?!\{\w+\}\}))|([^\s"'<>`]+)))?|\s+(?=\{)/y;
const braceOrString = /[{}]|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\.)*`/gs;
const longestExpression = 10_000;

export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

export function readTag(text: string, start: number): Tag | undefined {
  const opening = matchAt(head, text, start);
  if (!opening) return undefined;
  const attributes: Attribute[] = [];
  let at = head.lastIndex;
  for (let match = matchAt(attribute, text, at); match; match = matchAt(attribute, text, at)) {
    const [typed, name = '...', equals] = match;
    const value = match[3] ?? match[4] ?? match[5];
    const from = equals ? at + typed.indexOf(equals) + equals.length : attribute.lastIndex;
    at = attribute.lastIndex;
    if (value === undefined && (equals || name === '...')) {
      at = expressionEnd(text, from);
      if (at < 0) return undefined;
      attributes.push({ name, expression: text.slice(from + 1, at - 1).trim(), start: from, end: at });
    } else attributes.push({ name, text: value, start: from, end: at });
  }
  const ending = matchAt(tail, text, at);
  if (!ending) return undefined;
  const name = opening[2] ?? '';
  return { name, closing: opening[1] === '/', selfClosing: ending[1] === '/', attributes, start, end: tail.lastIndex };
}

/** The index after the brace that closes the one at `start`, or -1. */
function expressionEnd(text: string, start: number): number {
  const rest = text.slice(start, start + longestExpression);
  if (!rest.includes('}')) return -1;
  let depth = 0;
  for (const match of rest.matchAll(braceOrString)) {
    if (match[0] === '{') depth++;
    else if (match[0] === '}' && --depth === 0) return start + match.index + 1;
  }
  return -1;
}

/** Whether the tag is spelled in a way that only JSX allows. */
export function isJsx(tag: Tag): boolean {
  // An <svg> that HTML can read stays HTML, so that the tags inside it do too.
  if (tag.name === 'svg') return tag.attributes.some(({ expression }) => /[\s'"]/.test(expression ?? ''));
  return tag.attributes.some(({ name, expression }) => expression !== undefined || name === 'className');
}
