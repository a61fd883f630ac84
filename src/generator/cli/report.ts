import { readFileSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import type { Diagnostic, Location } from '../diagnostics.ts';

export type Format = 'text' | 'json' | 'github';

const colors = { error: 31, warning: 33, success: 32, dim: 2, bold: 1 };

export function paint(style: keyof typeof colors, text: string, stream: NodeJS.WriteStream = process.stderr): string {
  return stream.isTTY && stream.hasColors() ? `\x1b[${colors[style]}m${text}\x1b[0m` : text;
}

export function count(amount: number, noun: string): string {
  // `toLocaleString` would first load the locale's data, which takes longer than a small build's link check.
  return `${String(amount).replace(/\B(?=(?:\d{3})+$)/g, ',')} ${noun}${amount === 1 ? '' : 's'}`;
}

/** "2 errors and 1 warning", or nothing. */
export function tally(diagnostics: Diagnostic[]): string {
  const amounts = ['error', 'warning'].map(
    (noun) => [diagnostics.filter(({ severity }) => severity === noun).length, noun] as const,
  );
  return amounts
    .filter(([amount]) => amount > 0)
    .map(([amount, noun]) => count(amount, noun))
    .join(' and ');
}

/** A path as the terminal can open it: from the current folder, or whole if that is far away. */
export function shownPath(absolute: string): string {
  const path = relative(process.cwd(), absolute);
  return path.startsWith(`..${sep}..`) ? absolute : path || '.';
}

/** A file's text must not drive the terminal. */
export const printable = (text: string): string => text.replace(/(?!\n)\p{Cc}/gu, ' ');

const wide = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\u30fc\uff01-\uff60]/gu;

function codeFrame(lines: string[], { line, column }: Diagnostic): string[] {
  const text = line === undefined ? undefined : lines[line - 1];
  if (text === undefined) return [];
  const start = Math.max(0, (column ?? 1) - 80);
  const gutter = ' '.repeat(String(line).length);
  const caret =
    column === undefined
      ? []
      : [`  ${gutter} | ${' '.repeat(text.slice(start, column - 1).replace(wide, '  ').length)}^`];
  return [`  ${line} | ${printable(text.slice(start, start + 120))}`, ...caret];
}

function asText(diagnostics: Diagnostic[], root: string, stream: NodeJS.WriteStream): string {
  const sources = new Map<string, string[]>();
  const linesOf = (file: string): string[] => {
    try {
      if (!sources.has(file))
        sources.set(file, new TextDecoder().decode(readFileSync(resolve(root, file))).split(/\r\n?|\n/));
    } catch {}
    return sources.get(file) ?? [];
  };
  const blocks = diagnostics.map((diagnostic) => {
    const { file, line, column, severity, message, code, remedy } = diagnostic;
    const place = [file.startsWith('$') ? file : shownPath(resolve(root, file)), line, line && column]
      .filter(Boolean)
      .join(':');
    const head = `${paint('bold', printable(place), stream)}: ${paint(severity, severity, stream)}: ${printable(message)} ${paint('dim', `[${code}]`, stream)}`;
    const frame =
      line === undefined ? [] : codeFrame(linesOf(file), diagnostic).map((row) => paint('dim', row, stream));
    return `${[head, ...frame, `  ${printable(remedy)}`].join('\n')}\n\n`;
  });
  return blocks.join('');
}

/** One of GitHub Actions' workflow commands. Their paths start at the repository's root. */
export function annotation(command: string, at: Location, title: string, text: string, root: string): string {
  const path = relative(process.env.GITHUB_WORKSPACE ?? process.cwd(), resolve(root, at.file)).replaceAll(sep, '/');
  const properties = Object.entries({ file: path, line: at.line, col: at.column, title })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`);
  return `::${command} ${properties.join(',')}::${text.replace(/[%\r\n]/g, encodeURIComponent)}\n`;
}

function asAnnotations(diagnostics: Diagnostic[], root: string): string {
  return diagnostics
    .map((one) => annotation(one.severity, one, one.code, `${one.message} ${one.remedy}`, root))
    .join('');
}

export function printDiagnostics(
  diagnostics: Diagnostic[],
  root: string,
  format: Format = 'text',
  stream: NodeJS.WriteStream = process.stderr,
): void {
  if (format === 'json') stream.write(`${JSON.stringify(diagnostics, null, 2)}\n`);
  else stream.write(format === 'github' ? asAnnotations(diagnostics, root) : asText(diagnostics, root, stream));
}
