// The one definition of a term, for the index and for queries.

const cjk = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}ー';
const cjkStart = new RegExp(`^[${cjk}]`, 'u');
/** The signs that make C++ and C# other words than C. */
const signs = '(?:(?<=[A-Za-z])(?:\\+\\+|#(?!\\w)))?';
const runs = new RegExp(`[${cjk}]+|(?:(?![${cjk}])[\\p{L}\\p{N}\\p{M}_-])+${signs}`, 'gu');
const asciiRuns = new RegExp(`[\\w-]+${signs}`, 'g');
const nameBreaks = /[_-]+|(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
const plainWord = /^[A-Z]?[a-z\d]+$/;
const beyondAscii = /[^\t\n -~]/;

/** Longer runs are hashes and encoded data, which are found by their start. */
export const longestTerm = 40;

export function isCjk(run: string): boolean {
  return cjkStart.test(run);
}

/** Folds width and accents, and keeps letter case, which marks the parts of a name. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
}

export function foldCase(text: string): string {
  return fold(text).toLowerCase();
}

/** Words and names (`start_after`), and whole runs of Chinese, Japanese or Korean. */
export function splitRuns(text: string): string[] {
  return (beyondAscii.test(text) ? fold(text).match(runs) : text.match(asciiRuns)) ?? [];
}

/** `startAfter`, `start_after` and `Start-After` all give `start` and `after`. */
export function nameParts(name: string): string[] {
  return name
    .split(nameBreaks)
    .filter(Boolean)
    .map((part) => part.toLowerCase().slice(0, longestTerm));
}

/** Overlapping pairs of characters, which find a word without knowing where words end. */
export function pairs(run: string): string[] {
  const characters = [...run];
  return characters.slice(1).map((character, index) => characters[index] + character);
}

/** A name also gives its parts joined. A CJK run also gives its last character, so each character starts a term. */
export function termsOf(run: string): string[] {
  if (plainWord.test(run)) return [run.toLowerCase().slice(0, longestTerm)];
  if (isCjk(run)) return [...pairs(run), ...[...run].slice(-1)];
  const parts = nameParts(run);
  return parts.length > 1 ? [...parts, parts.join('').slice(0, longestTerm)] : parts;
}

/** The term of a whole title or path. The mark comes last, so it sorts into the shard of its first word. */
export function wholeTerm(text: string): string {
  const joined = splitRuns(text).join('').replace(/[_-]/g, '').toLowerCase();
  return `${[...joined].slice(0, longestTerm).join('')}=`;
}
