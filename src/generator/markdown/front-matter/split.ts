import matter from 'gray-matter';

export interface Block {
  /** It starts with the line end of the opening line, which is line `line`. */
  yaml: string;
  line: number;
  /** What follows the opening dashes, as in `---js`. */
  language: string;
  closed: boolean;
  bodyStart: number;
}

const opening = /^(\s*\n)?---[ \t]*([a-z]*)[ \t]*(?=\n)/i;
// gray-matter's own engines would run JavaScript, and change dates and numbers.
const options = { engines: { yaml: (): object => ({}), javascript: (): object => ({}) } };

export function splitFrontMatter(text: string): Block | undefined {
  const [start, blank = '', language = ''] = opening.exec(text) ?? [];
  if (!start) return undefined;
  // gray-matter copies what it is given, so it gets no more than it needs.
  const closer = text.indexOf('\n---', start.length);
  const rest = text.slice(start.length, closer < 0 ? undefined : closer + '\n---\n'.length);
  const { matter: yaml, content } = matter(`---${rest}`, options);
  const closed = yaml.length < rest.length;
  // A page may also start with a rule.
  const hasKeys = closed ? /[:：=]|^#|^\s*$(?![\s\S])/m.test(yaml.trim()) : /^\n[\w-]+:(?:\s|$)/.test(yaml);
  if (!hasKeys) return undefined;
  return {
    yaml,
    line: blank.split('\n').length,
    language,
    closed,
    bodyStart: closed ? start.length + rest.length - content.length : 0,
  };
}
