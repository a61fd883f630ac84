import { blockElements, voidElements } from './elements.ts';
import { skipSpace } from './indentation.ts';
import { isLoose, type Scanner } from './scanner.ts';
import { isJsx, matchAt, type Tag } from './tag.ts';

const blockEnd = /\n[ \t>]*\n|$/g;
const markdown = /\]\(|\*\*\S|`|^[ \t]*(?:#{1,6}|[-*]|\d+\.) /m;
const verbatim = /<(?:pre|code|script|style|textarea)\b/i;

/**
 * Whether what an element holds is Markdown, as in MDX, and not raw HTML up to the next blank line, as in CommonMark.
 * In a `.md` guide it is where CommonMark would show Markdown's signs, or turn indented content into code.
 */
export function holdsMarkdown(scanner: Scanner, tag: Tag): boolean {
  if (!blockElements.has(tag.name)) return false;
  if (tag.name === 'details' || isLoose(scanner) || isJsx(tag)) return true;
  if (scanner.inHtml || !scanner.source.context.guide) return false;
  const ahead = scanner.text.slice(tag.end, tag.end + 5000);
  const end = matchAt(blockEnd, ahead, 0)?.index ?? 0;
  const block = ahead.slice(0, end);
  const after = /^\s*\n([ \t]*)/.exec(ahead.slice(end))?.[1] ?? '';
  const indented =
    !block.includes(`</${tag.name}`) && after.replaceAll('\t', '    ').length >= scanner.prefix.length + 4;
  return indented || (markdown.test(block) && !verbatim.test(block));
}

/** Whether a tag such as `<br>` is alone on a line after a blank one. CommonMark would take the next lines for HTML. */
export function standsAlone(scanner: Scanner, tag: Tag, end: number): boolean {
  const { text } = scanner;
  if (!voidElements.has(tag.name) || scanner.inHtml || skipSpace(text, tag.end) < end) return false;
  return tag.name === 'hr' || /(?:^|\n[ \t]*\n)[ \t]*$/.test(text.slice(Math.max(0, tag.start - 100), tag.start));
}
