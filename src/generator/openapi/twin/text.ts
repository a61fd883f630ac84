type Piece = string | false | undefined;

export function paragraphs(pieces: Piece[]): string {
  return pieces.filter(Boolean).join('\n\n');
}

/** Plain text as Markdown, on one line. */
export function inline(text: string): string {
  return text.replace(/[\\`*[\]<]|(?<!\w)_|_(?!\w)/g, '\\$&').replace(/\s+/g, ' ');
}

function fenceFor(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), least - 1);
  return '`'.repeat(longest + 1);
}

export function code(text: string): string {
  const line = text.includes('\n') ? text.replace(/\s*\n\s*/g, ' ') : text;
  if (!line.includes('`')) return `\`${line}\``;
  const fence = fenceFor(line, 1);
  return `${fence} ${line} ${fence}`;
}

export function fenced(text: string, language: string): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

export const safeUrl = (url: string): string =>
  url.replace(/[()\s<>]/g, (character) => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`);

export function link(label: string, url: string | undefined): string {
  return url === undefined ? label : `[${label}](${safeUrl(url)})`;
}

export function heading(level: number, title: string): string {
  return `${'#'.repeat(Math.min(level, 6))} ${title}`;
}
