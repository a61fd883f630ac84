import { type Diagnostic, error, type Location, warning } from '../diagnostics.ts';
import { mayHoldOnlyBlock } from '../markdown/audiences/stray.ts';
import { suggest } from '../nearest.ts';

/** The team's own Markdown, by locale. The key is empty for text that every locale shows. */
export type Note = Record<string, { text: string; at: Location }>;

/** `lines` are those of the record. */
export function readNote(
  typed: string | Record<string, string> | undefined,
  locate: (locale: string) => Location,
  lines: () => string[],
  diagnostics: Diagnostic[],
): Note | undefined {
  const texts = Object.entries(typeof typed === 'string' ? { '': typed } : (typed ?? {}));
  const entries = texts.flatMap(([locale, text]) =>
    text.trim() ? [[locale, { text, at: locate(locale) }] as const] : [],
  );
  for (const [, { text, at }] of entries) {
    if (mayHoldOnlyBlock(text)) {
      const remedy = 'Move the text to the note of a change that has "audiences", or to a guide.';
      diagnostics.push(error('unclear-mark', at, 'A note cannot have an "only" block.', remedy));
    }
    // YAML ends "Fixes #12" at its "#".
    const [, comment = ''] = lines()[(at.line ?? 1) - 1]?.split(`: ${text} #`) ?? [];
    if (/^\S/.test(comment)) {
      const remedy = 'Put the whole text in quotes, or a space after the "#" of a comment.';
      diagnostics.push(warning('invalid-release', at, `"#${comment.trim()}" is read as a comment.`, remedy));
    }
  }
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** For a note that some locale lacks: its text may be there, under a mistyped code. */
export function checkNoteLocales(note: Note, locales: string[]): Diagnostic[] {
  return Object.entries(note).flatMap(([code, { at }]) => {
    if (code === '' || locales.includes(code)) return [];
    const lacking = locales.filter((locale) => !note[locale]);
    const remedy = suggest(code, lacking, `Use one of ${locales.join(', ')}, or remove it.`);
    return warning('invalid-release', at, `The site has no locale "${code}", so this note is never shown.`, remedy);
  });
}
