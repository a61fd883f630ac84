import { numberFrom } from './values.ts';

export function isJsonText(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** The strings, numbers, words, marks and spaces of valid JSON. Working on these keeps each number as it was typed. */
export function jsonTokens(text: string): string[] {
  return text.match(/"[^"\\]*(?:\\.[^"\\]*)*"|[\w.+-]+|\s+|./g) ?? [];
}

/** Valid JSON laid out with two spaces, or on one line, and otherwise unchanged. */
export function layOutJson(text: string, indent = true): string {
  const tokens = jsonTokens(text).filter((token) => token.trim() !== '');
  if (!indent) return tokens.join('');
  let depth = 0;
  const newLine = (): string => `\n${'  '.repeat(Math.min(depth, 40))}`;
  const pieces = tokens.map((token, index) => {
    if (token === '{' || token === '[') {
      depth++;
      return /^[\]}]/.test(tokens[index + 1] ?? '') ? token : token + newLine();
    }
    if (token === '}' || token === ']') {
      depth--;
      return /^[[{]/.test(tokens[index - 1] ?? '') ? token : newLine() + token;
    }
    return token === ',' ? token + newLine() : token === ':' ? ': ' : token;
  });
  return pieces.join('');
}

/** `JSON.parse` for valid JSON, with a typed number for each that JavaScript would change. */
export function parseJson(text: string): unknown {
  const tokens = jsonTokens(text).map((token) => (/^[\d-]/.test(token) ? JSON.stringify(numberFrom(token)) : token));
  return JSON.parse(tokens.join(''));
}
