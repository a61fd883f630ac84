import type { CodeBlock } from '../../../theme/model/prose.ts';
import { highlight } from '../highlight.ts';
import { readMagicComments } from './magic-comments.ts';
import { readMeta } from './meta.ts';

/** A fence as the theme shows it, and the code that is left to read. */
export function codeBlock(typed: string, language: string, meta: string): { block: CodeBlock; code: string } {
  const words = readMeta(meta);
  const range = words.get('{}');
  const { code, marked } = range
    ? { code: typed, marked: readRange(range, typed) }
    : readMagicComments(typed, language);
  const block: CodeBlock = { type: 'code', language, html: highlight(code, language) };
  const title = words.get('title');
  const numbers = words.get('showLineNumbers');
  if (title) block.title = title;
  if (numbers !== undefined) block.firstLine = /^\d+$/.test(numbers) ? Number(numbers) : 1;
  if (numbers !== undefined || marked.size > 0) {
    block.lines = true;
    block.html = wrapLines(block.html, marked);
  }
  return { block, code };
}

function readRange(range: string, code: string): Set<number> {
  const count = code.split('\n').length;
  const marked = new Set<number>();
  for (const [, first, last = first] of range.matchAll(/(\d+)(?:\s*-\s*(\d+))?/g)) {
    for (let line = Number(first); line <= Math.min(Number(last), count); line++) marked.add(line - 1);
  }
  return marked;
}

/** A token that runs over several lines is closed at the end of each, and opened again on the next. */
function wrapLines(html: string, marked: Set<number>): string {
  const open: string[] = [];
  const lines = html.split('\n').map((line, index) => {
    const reopened = open.join('');
    for (const [tag] of line.matchAll(/<[^>]*>/g)) {
      if (tag[1] === '/') open.pop();
      else open.push(tag);
    }
    return `<span class="line${marked.has(index) ? ' marked' : ''}">${reopened}${line}${'</span>'.repeat(open.length + 1)}`;
  });
  return lines.join('\n');
}
