import { holdsCode, noteUndefinedTag } from './components.ts';
import { occursFrom, type Scanner } from './scanner.ts';
import { type Attribute, matchAt, readTag, type Tag } from './tag.ts';

const quotedCode = /\{(?:'[^'\n]*'|`[^`\n]*`)\}(?=<\/code>)/y;
const space = /\s*/y;

/** Reads a tag. If what it holds is code and not Markdown, that becomes its `children` attribute, as in JSX. */
export function readElement(scanner: Scanner, offset: number): Tag | undefined {
  const { text, source } = scanner;
  const tag = readTag(text, offset, source.js);
  if (tag) noteUndefinedTag(scanner, tag);
  if (!tag || tag.closing || tag.selfClosing) return tag;
  const closer = `</${tag.name}>`;
  const literal = tag.name === 'code' ? matchAt(quotedCode, text, tag.end) : holdsCode(source, tag.name);
  if (!literal || !occursFrom(scanner, closer, tag.end)) return tag;
  const children = readExpression(scanner, tag.end, closer) ?? readText(text, tag.end, closer);
  return { ...tag, attributes: [...tag.attributes, children], selfClosing: true, end: children.end + closer.length };
}

function pastSpace(text: string, offset: number): number {
  return offset + (matchAt(space, text, offset)?.[0].length ?? 0);
}

/** An expression that fills the element. Its strings may hold the element's own end tag. */
function readExpression({ text, source }: Scanner, from: number, closer: string): Attribute | undefined {
  const start = pastSpace(text, from);
  const braces = text[start] === '{' && text[start + 1] !== '{' ? source.js.braces(text, start) : undefined;
  const end = braces && pastSpace(text, braces.end);
  if (!braces || !end || !text.startsWith(closer, end)) return undefined;
  const expression = { code: text.slice(start + 1, braces.end - 1).trim(), tree: braces.expression };
  return { name: 'children', expression, start, end };
}

function readText(text: string, start: number, closer: string): Attribute {
  const end = text.indexOf(closer, start);
  const held = text.slice(start, end);
  const margin = /^\s*(\n[ \t]*)/.exec(held)?.[1] ?? '\n';
  return { name: 'children', text: held.trim().replaceAll(margin, '\n'), start, end };
}
