/** The indexes of the lines that a range such as `1,4-6` names. */
export function readRange(range: string, code: string): Set<number> {
  const count = code.split('\n').length;
  const marked = new Set<number>();
  for (const [, first, last = first] of range.matchAll(/(\d+)(?:\s*-\s*(\d+))?/g)) {
    for (let line = Number(first); line <= Math.min(Number(last), count); line++) marked.add(line - 1);
  }
  return marked;
}

/** Puts each line in a span. A token that runs over several lines is closed after each, and opened again on the next. */
export function wrapLines(html: string, marked: Set<number>): string {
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
