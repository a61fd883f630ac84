import { holdsCode } from '../syntax/components.ts';
import { occursFrom, type Scanner } from './scanner.ts';
import { matchAt, readTag, type Tag } from './tag.ts';

const quotedCode = /\{(?:'[^'\n]*'|`[^`\n]*`)\}(?=<\/code>)/y;

/** Reads a tag. If what it holds is code and not Markdown, that becomes its `children` attribute, as in JSX. */
export function readElement(scanner: Scanner, offset: number): Tag | undefined {
  const { text, source } = scanner;
  const tag = readTag(text, offset);
  if (!tag || tag.closing || tag.selfClosing) return tag;
  const closer = `</${tag.name}>`;
  const literal = tag.name === 'code' ? matchAt(quotedCode, text, tag.end) : holdsCode(source, tag.name);
  if (!literal || !occursFrom(scanner, closer, tag.end)) return tag;
  const end = text.indexOf(closer, tag.end);
  const held = text.slice(tag.end, end);
  const typed = held.trim();
  const margin = /^\s*(\n[ \t]*)/.exec(held)?.[1] ?? '\n';
  const value = /^\{\s*(?:['"`].*['"`]|[\w$.]+)\s*\}$/s.test(typed)
    ? { expression: typed.slice(1, -1).trim() }
    : { text: typed.replaceAll(margin, '\n') };
  const attributes = [...tag.attributes, { name: 'children', ...value, start: tag.end, end }];
  return { ...tag, attributes, selfClosing: true, end: end + closer.length };
}
