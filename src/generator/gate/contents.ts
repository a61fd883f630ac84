import { isObject, type Value } from '../../shared/openapi.ts';
import { parseOnce } from '../data/index.ts';
import { matchHidingKey, readHidingFlag } from './marks.ts';
import { isDataName, type Refusal } from './names.ts';

/** Says whether a Markdown file's front matter makes it a draft, or may be meant to. */
export type DraftTest = (file: string, text: string) => boolean;

/** A quick test that spares most files from being parsed. */
const mayHoldMark = (text: string): boolean => /\bx[\W_]?i?[ntera]{4,7}l?\b/i.test(text);

function holdsMark(value: Value): boolean {
  if (Array.isArray(value)) return value.some(holdsMark);
  const isMark = (key: string, member: Value): boolean =>
    /^x/i.test(key) && matchHidingKey(key, ['x-internal']) !== undefined && readHidingFlag(member) !== false;
  return isObject(value) && Object.entries(value).some(([key, member]) => isMark(key, member) || holdsMark(member));
}

/** Whether YAML or JSON marks something as internal. Text that cannot be parsed is taken to, if it names the mark. */
export function marksInternalParts(file: string, text: string): boolean {
  if (!mayHoldMark(text)) return false;
  const { value } = parseOnce(file, text);
  return value === undefined ? /x-internal/i.test(text) : holdsMark(value);
}

export function refuseDraft(file: string, text: string, isDraft: DraftTest): Refusal | undefined {
  if (!/\.mdx?$/i.test(file) || !isDraft(file, text)) return undefined;
  return { problem: `"${file}" is a draft.`, remedy: 'Publish the draft, or leave it out.' };
}

/** For a file that is shown or copied as it is, with no filter on the way. */
export function refuseUnfiltered(file: string, text: string, isDraft: DraftTest): Refusal | undefined {
  if (!isDataName(file) || !marksInternalParts(file, text)) return refuseDraft(file, text, isDraft);
  return {
    problem: `"${file}" has a part that is marked "x-internal".`,
    remedy: 'Link to the whole spec, which is published without its internal parts, or embed a part of it.',
  };
}

/** Keys that reading a spec renames or resolves, so their absence from the result hides nothing. */
const plumbing = /^(?:\$\w+|(?:x-)?nullable|example|definitions|exclusiveM\w+|mapping)$/;

/** Every key and text in a value. */
export function wordsOf(value: Value, words: Set<string> = new Set()): Set<string> {
  if (typeof value === 'string') words.add(value.trim());
  else if (Array.isArray(value)) for (const item of value) wordsOf(item, words);
  else if (isObject(value)) {
    for (const [key, member] of Object.entries(value)) {
      if (!plumbing.test(key)) words.add(key);
      if (key !== 'mapping' && !(key.startsWith('$') && typeof member === 'string')) wordsOf(member, words);
    }
  }
  return words;
}

/** Whether one file of a spec says anything that the published spec does not. It may have no mark of its own. */
export function saysMoreThan(published: Set<string>, file: string, text: string): boolean {
  const value = isDataName(file) ? parseOnce(file, text).value : text;
  return value === undefined || [...wordsOf(value)].some((word) => !published.has(word));
}
