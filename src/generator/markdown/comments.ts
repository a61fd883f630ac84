import type { Nodes } from 'mdast';
import { isTooDeep } from './description.ts';
import { plainPipeline } from './pipeline.ts';

/** Redoc's own comments place a part of the page. */
const comment = /<!--(?!\s*ReDoc-Inject:)[\s\S]*?(?:-->|$)/g;

function htmlIn(node: Nodes): Nodes[] {
  if (node.type === 'html') return [node];
  return 'children' in node ? node.children.flatMap(htmlIn) : [];
}

/**
 * Markdown without the words of its comments. Code is left alone, and so are the lines and the blocks: a comment that
 * starts a line or spans several stays as an empty one.
 */
export function withoutCommentText(text: string): string {
  if (!text.includes('<!--') || isTooDeep(text)) return text;
  return htmlIn(plainPipeline().parse(text)).reduceRight((result, { position }) => {
    const [start = 0, end = 0] = [position?.start.offset, position?.end.offset];
    const isInLine = /[^\s>]/.test(text.slice(text.lastIndexOf('\n', start) + 1, start));
    const emptied = text.slice(start, end).replace(comment, (typed) => {
      const breaks = typed.match(/\n[ \t>]*/g)?.join('') ?? '';
      return isInLine && !breaks ? '' : `<!--${breaks} -->`;
    });
    return result.slice(0, start) + emptied + result.slice(end);
  }, text);
}
