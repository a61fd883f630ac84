// A sample is written as tokens, so that it is coloured without being parsed again, in the build and in the browser.
import { jsonTokens } from '../../schema/json.ts';

/** Prism's names, which the theme has colours for, and one for the backslash that continues a shell line. */
export type TokenKind =
  | 'string'
  | 'url'
  | 'number'
  | 'keyword'
  | 'boolean'
  | 'property'
  | 'function'
  | 'variable'
  | 'comment'
  | 'continuation';

export type Code = string | { kind: TokenKind; text: string } | Code[];

export function token(kind: TokenKind, text: string): Code {
  return { kind, text };
}

export function keyword(text: string): Code {
  return token('keyword', text);
}

/** A template whose holes hold code. */
export function code(texts: TemplateStringsArray, ...holes: Code[]): Code {
  const pieces: Code[] = [];
  for (const [index, text] of texts.entries()) pieces.push(text, holes[index] ?? '');
  return pieces;
}

export function joined(items: Code[], separator: Code): Code {
  return items.map((item, index) => (index > 0 ? [separator, item] : item));
}

export function lines(items: Code[]): Code {
  return joined(items, '\n');
}

/** Items between brackets, one to a line, each with a comma. `margin` is the indentation of the brackets. */
export function block(open: string, items: Code[], close: string, margin: string, step: string): Code {
  return [open, items.map((item) => [`\n${margin}${step}`, item, ',']), `\n${margin}${close}`];
}

export function textOf(source: Code): string {
  if (typeof source === 'string') return source;
  if (!Array.isArray(source)) return source.text;
  let text = '';
  for (const piece of source) text += textOf(piece);
  return text;
}

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '\r': '&#13;' };

export function htmlOf(source: Code): string {
  if (typeof source === 'string') {
    return /[&<>\r]/.test(source)
      ? source.replace(/[&<>\r]/g, (character) => entities[character] ?? character)
      : source;
  }
  if (!Array.isArray(source)) return `<span class="token ${source.kind}">${htmlOf(source.text)}</span>`;
  let html = '';
  for (const piece of source) html += htmlOf(piece);
  return html;
}

/** A string in double quotes, which JavaScript, Python and Go all read alike. */
export function quoted(text: string): string {
  const whole = JSON.stringify(text.replace(/\p{Cs}/gu, '\uFFFD'));
  return whole.replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff]/g,
    (hidden) => `\\u${hidden.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function string(text: string, kind: TokenKind = 'string'): Code {
  return token(kind, quoted(text));
}

/** Valid JSON as tokens. `spell` may rewrite each string, number, word and run of spaces. */
export function jsonCode(json: string, spell: (text: string) => string = (text) => text): Code {
  const tokens = jsonTokens(json);
  return tokens.map((text, index) => {
    if (!text.startsWith('"'))
      return /^[\w-]/.test(text) ? token(/^[tfn]/.test(text) ? 'boolean' : 'number', spell(text)) : spell(text);
    const next = tokens[index + 1]?.trim() || tokens[index + 2];
    return token(next === ':' ? 'property' : 'string', spell(text));
  });
}
