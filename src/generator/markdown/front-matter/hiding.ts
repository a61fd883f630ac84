import { type Diagnostic, error } from '../../diagnostics.ts';
import { matchHidingKey, readHidingFlag } from '../../gate/marks.ts';

/** The front-matter keys that keep a page from readers. A slip in one of them would publish it, so it is an error. */
export const hidingKeys = ['draft', 'unlisted', 'audience'] as const;

const fencedCode = /^[ \t>]*(`{3,}|~{3,}).*\n[\s\S]*?(?:^[ \t>]*\1|(?![\s\S]))/gm;
const rule = /^ {0,3}(?:[-–—]{2,}|—|\+{3})[ \t]*[a-z]*$/i;
const entry = /^ {0,3}["']?([\w-]+)["']?[ \t]*[:=][ \t]*\[?["']?([\p{L}\p{N}_-]*)/u;

const codeOrComment = /(?<!`)(`+)[^`\n]+?\1|<!--[\s\S]*?(?:-->|$)/g;

/** Markdown with spaces in place of its fenced code, code spans and comments. */
export function withoutCode(text: string): string {
  const blank = (typed: string): string => typed.replace(/[^\n]/g, ' ');
  return text
    .replace(fencedCode, (code) => (/^.*mdx-code-block/.test(code) ? code : blank(code)))
    .replace(codeOrComment, blank);
}

/**
 * Finds a line such as `draft: true` in what looks like front matter but is not read as that: a block below other
 * text, or one whose dashes are mistyped. It would be shown as text, on a page that is published.
 */
export function findStrayHidingKey(
  file: string,
  text: string,
  bodyStart: number,
  audiences: readonly string[] = [],
): Diagnostic[] {
  const body = text.slice(bodyStart);
  if (!/(?:draft|unlisted|audience)["']?[ \t]*[:=]/i.test(body)) return [];
  const lines = body.replace(fencedCode, (code) => code.replace(/.+/g, 'code')).split('\n');
  let stray: { key: string; index: number } | undefined;
  // Keys may also stand at the very top, with no dashes above them.
  let inBlock = true;
  for (const [index, line] of lines.entries()) {
    const [, key = '', value] = entry.exec(line) ?? [];
    if (rule.test(line.trimEnd())) {
      if (stray) break;
      inBlock = true;
    } else if (key || !/^[^\s#-]/.test(line)) {
      const match = matchHidingKey(key, hidingKeys);
      // Prose may say "Audience: developers".
      const hides = match?.key === 'audience' ? audiences.includes(value ?? '') : readHidingFlag(value);
      if (inBlock && match?.certain && hides) stray ??= { key, index };
    } else if (!stray) inBlock = false;
  }
  if (!stray) return [];
  const line = text.slice(0, bodyStart).split('\n').length + stray.index;
  const message = `"${stray.key}" is outside the front matter, so it would not hide the page.`;
  const remedy = 'Move it to one block between two "---" lines at the top of the file. If it is an example, fence it.';
  return [error('invalid-front-matter', { file, line }, message, remedy)];
}
