// Writes the Markdown that Gatefold makes up itself: the twins of references, and generated tables and lists.

type Piece = string | false | undefined;

export function paragraphs(pieces: Piece[]): string {
  return pieces.filter(Boolean).join('\n\n');
}

/** Plain text as Markdown, on one line. */
export function literal(text: string): string {
  return text.replace(/[\\`*~[\]<]|&(?=#?\w+;)|(?<!\w)_|_(?!\w)/g, '\\$&').replace(/\s+/g, ' ');
}

function fenceFor(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), least - 1);
  return '`'.repeat(longest + 1);
}

export function code(text: string): string {
  const line = text.includes('\n') ? text.replace(/\s*\n\s*/g, ' ') : text;
  if (!line.includes('`')) return `\`${line || ' '}\``;
  const fence = fenceFor(line, 1);
  return `${fence} ${line} ${fence}`;
}

export function fenced(text: string, language: string): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language.toLowerCase().replace(/[^\w#+-]/g, '')}\n${text.trimEnd()}\n${fence}`;
}

/** A URL as a link's destination. */
export function markdownUrl(url: string): string {
  return url.replace(/[()\s<>]/g, (sign) => (sign === '(' ? '%28' : sign === ')' ? '%29' : encodeURIComponent(sign)));
}

/** `label` is plain text, and stands alone where there is no URL. */
export function link(label: string, url: string | undefined): string {
  return url === undefined ? literal(label) : `[${literal(label)}](${markdownUrl(url)})`;
}

export function heading(level: number, title: string): string {
  return `${'#'.repeat(Math.min(level, 6))} ${title}`;
}

/** What would be read as text unless it starts a line. */
const blockStart = /^(?:```|~~~|#{1,6} |[>|]|[-*+] |\d+[.)] | {4}|<(?:div|table|details|[ou]l|pre|h\d|p)\b)/;

/** A list item: `head: text`, and the items `below` it. All three are Markdown. */
export function item(head: string, text?: string, below = ''): string {
  const body = `${head}${text ? `:${blockStart.test(text) ? '\n\n' : ' '}${text}` : ''}${below && `\n${below}`}`;
  return `- ${body.includes('\n') ? body.replace(/\n(?=.)/g, '\n  ') : body}`;
}

/** Each cell is Markdown. */
export function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\s*\n\s*/g, ' ')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}
