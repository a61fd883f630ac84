import type { Expression } from 'acorn';
import type { JsParser } from '../javascript/parse.ts';

export interface Span {
  start: number;
  end: number;
}

/** The span is that of the value, with its quotes or braces. A bare attribute has no value, and a spread is named `...`. */
export interface Attribute extends Span {
  name: string;
  text?: string;
  expression?: { code: string; tree: Expression };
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

export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

export function readTag(text: string, start: number, js: JsParser): Tag | undefined {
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
      const braces = js.braces(text, from);
      if (!braces) return undefined;
      at = braces.end;
      const expression = { code: text.slice(from + 1, at - 1).trim(), tree: braces.expression };
      attributes.push({ name, expression, start: from, end: at });
    } else attributes.push({ name, text: value, start: from, end: at });
  }
  const ending = matchAt(tail, text, at);
  if (!ending) return undefined;
  const name = opening[2] ?? '';
  return { name, closing: opening[1] === '/', selfClosing: ending[1] === '/', attributes, start, end: tail.lastIndex };
}

/** Whether the tag is spelled in a way that only JSX allows. */
export function isJsx(tag: Tag): boolean {
  // An <svg> that HTML can read stays HTML, so that the tags inside it do too.
  if (tag.name === 'svg') return tag.attributes.some(({ expression }) => /[\s'"]/.test(expression?.code ?? ''));
  return tag.attributes.some(({ name, expression }) => expression !== undefined || name === 'className');
}
