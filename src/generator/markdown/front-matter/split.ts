import matter from 'gray-matter';

export interface Block {
  /** It starts with the line end of the opening line, which is line `line`, at the offset `start`. */
  yaml: string;
  line: number;
  start: number;
  /** What follows the opening dashes, as in `---js`. */
  language: string;
  closed: boolean;
  bodyStart: number;
}

/** A blank line, or a comment that ends its line, such as a licence header. */
const preambleLine =
  /[ \t]*(?:<!--(?:(?!-->)[\s\S])*-->|\{\s*\/\*(?:(?!\*\/)[\s\S])*\*\/\s*\}|\[(?:\/\/|comment)\]:.*)?[ \t]*\n/y;

function skipPreamble(text: string): number {
  let end = 0;
  for (preambleLine.lastIndex = 0; preambleLine.test(text); ) end = preambleLine.lastIndex;
  return end;
}

/** gray-matter's own engines would run JavaScript, and change dates and numbers. */
const parseNothing = (): object => ({});

/** Finds a file's front matter. Only blank lines and comments may stand above it. */
export function splitFrontMatter(text: string): Block | undefined {
  const top = skipPreamble(text);
  const rest = text.slice(top);
  if (!matter.test(rest) || !rest.includes('\n')) return undefined;
  const { name: language, raw } = matter.language(rest);
  if (!/^[a-z]*$/i.test(language)) return undefined;
  // gray-matter copies all that it is given, so it gets nothing past the closing dashes and their line end.
  const close = rest.indexOf('\n---', '---'.length);
  const head = close < 0 ? rest : rest.slice(0, close + '\n---\r\n'.length);
  const { matter: block, content } = matter(head, { engines: { [language || 'yaml']: parseNothing } });
  const yaml = block.replace(/^[ \t]+/, '');
  const start = top + '---'.length + raw.length;
  const closed = start + yaml.length < text.length;
  // A page may also start with a rule.
  const hasKeys = closed ? /[:：=]|^#|^\s*$(?![\s\S])/m.test(yaml.trim()) : /^\n[\w-]+:(?:\s|$)/.test(yaml);
  if (!hasKeys) return undefined;
  const line = text.slice(0, top).split('\n').length;
  return { yaml, line, start, language, closed, bodyStart: closed ? top + head.length - content.length : 0 };
}
