import { isObject, type Value } from '../../shared/openapi.ts';
import { parseOnce } from '../data/index.ts';
import { nameAudiences, readAudiences, wrapIt } from './audiences.ts';
import { everyone, type Marks, matchHidingKey, maySee, readHidingFlag, type Viewer } from './marks.ts';
import { isDataName, type Refusal } from './names.ts';

/** What a Markdown file's front matter says, or may be meant to say, about who may see it. */
export type PageMarks = (file: string, text: string, viewer: Viewer) => Marks;

/** Whom a file is judged for, and how its front matter is read. */
export interface Judge {
  viewer: Viewer;
  marksOf: PageMarks;
}

/** A quick test that spares most files from being parsed. */
const mayHoldMark = (text: string): boolean => /\bx[\W_]?(?:i?[ntera]{4,7}l?|[audienc]{6,9}\w?)\b/i.test(text);

type MarkKey = 'x-internal' | 'x-audience';

function marksIn(value: Value, viewer: Viewer): MarkKey[] {
  if (Array.isArray(value)) return value.flatMap((item) => marksIn(item, viewer));
  return Object.entries(isObject(value) ? value : {}).flatMap(([typed, member]) => {
    const key = /^x/i.test(typed) ? matchHidingKey(typed, ['x-internal', 'x-audience'])?.key : undefined;
    // A map under that key is a header or a field that has the name.
    const hides =
      key === 'x-audience'
        ? !isObject(member) && !maySee(viewer, { audiences: readAudiences(member) ?? [] })
        : readHidingFlag(member) !== false;
    return key && hides ? [key] : marksIn(member, viewer);
  });
}

/** The mark by which YAML or JSON keeps a part from the viewer. Text that cannot be parsed need only name one. */
export function hidingMarkIn(file: string, text: string, viewer: Viewer = everyone): MarkKey | undefined {
  if (!mayHoldMark(text)) return undefined;
  const { value } = parseOnce(file, text);
  const found = value === undefined ? [text.toLowerCase()] : marksIn(value, viewer);
  return (['x-internal', 'x-audience'] as const).find((key) => found.some((one) => one.includes(key)));
}

/** For a Markdown file that something else would show. Not even `dev` shows a draft in that way. */
export function refusePage(file: string, text: string, { viewer, marksOf }: Judge): Refusal | undefined {
  const { draft, audiences } = /\.mdx?$/i.test(file) ? marksOf(file, text, viewer) : ({} as Marks);
  if (draft) return { problem: `"${file}" is a draft.`, remedy: 'Publish the draft, or leave it out.' };
  if (!audiences || maySee(viewer, { audiences })) return undefined;
  if (audiences.length === 0)
    return {
      problem: `"${file}" seems to be marked for an audience.`,
      remedy: 'Correct its "audience" key, or declare the audience.',
    };
  return { problem: `"${file}" is only for ${nameAudiences(audiences)}.`, remedy: wrapIt(audiences), quiet: true };
}

/** For a file that is shown or copied as it is, with no filter on the way. */
export function refuseUnfiltered(file: string, text: string, judge: Judge): Refusal | undefined {
  const mark = isDataName(file) && hidingMarkIn(file, text, judge.viewer);
  if (!mark) return refusePage(file, text, judge);
  return {
    problem: `"${file}" has a part that is marked "${mark}".`,
    remedy: 'Link to the whole spec, which is published without its internal parts, or embed a part of it.',
    quiet: mark === 'x-audience',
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
