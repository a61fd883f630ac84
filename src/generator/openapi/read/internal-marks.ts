import { remember } from '../../../shared/memo.ts';
import { isObject, type Value, valueAt } from '../../../shared/openapi.ts';
import { readAudiences, refuseUndeclared } from '../../gate/audiences.ts';
import {
  everyone,
  isPublic,
  type Marks,
  matchHidingKey,
  maySee,
  readHidingFlag,
  type Viewer,
} from '../../gate/marks.ts';
import { type Context, fail } from './context.ts';
import type { Shape } from './grammar.ts';
import { idOf, type Place, pathOf } from './place.ts';

const mark = 'x-internal';
export const audienceMark = 'x-audience';

/** What an object of a spec, as typed or as bundled, says about who may see it. */
export function marksOf(value: unknown): Marks {
  const marks: Marks = {};
  for (const [typed, member] of Object.entries(isObject(value) ? value : {})) {
    const key = /^x/i.test(typed) && matchHidingKey(typed, [mark, audienceMark])?.key;
    if (key === mark) marks.internal ||= readHidingFlag(member) === true;
    else if (key) marks.audiences ??= readAudiences(member);
  }
  return marks;
}

export const isMarked = (value: unknown, viewer: Viewer): boolean => !maySee(viewer, marksOf(value));

const amongNames = (key: string): string => `"${key}" stands among names here, so it hides nothing.`;
const moveIt = 'Move it into the part that it should hide.';
const looksLike = (key: string, meant: string): string => `"${key}" looks like "${meant}", which hides a part.`;

/** A key as it is bundled. A mark in another letter case is read as meant, and any other slip is an error. */
export function readMarkKey(context: Context, key: string, value: Value, shape: Shape, place: Place): string {
  const match = key.length > 7 && /^[^a-hj-wyz]/i.test(key) ? matchHidingKey(key, [mark, audienceMark]) : undefined;
  if (match?.key === audienceMark || /^audiences?$/i.test(key))
    return readAudienceKey(context, key, value, shape, place);
  const flag = readHidingFlag(value);
  if (!match || (flag === false && !match.certain)) return key;
  const refuse = (message: string, remedy: string): string =>
    fail(context, 'unclear-mark', place, message, remedy) ?? key;
  if (shape !== 'any') {
    if (!match.certain || !flag) return key;
    return refuse(amongNames(key), moveIt);
  }
  // Inside another tool's extension, a bare `internal` is that tool's own.
  if (!/^x/i.test(key) && pathOf(place).some((step) => step.startsWith('x-'))) return key;
  if (flag !== false) context.hasInternalParts = true;
  if (!match.certain) return refuse(looksLike(key, mark), `Write "${mark}", or rename the key.`);
  return flag === undefined
    ? refuse(`"${key}" must be true or false.`, `Write "${mark}: true" to hide this part.`)
    : mark;
}

function readAudienceKey(context: Context, key: string, value: Value, shape: Shape, place: Place): string {
  const [certain, names] = [key.toLowerCase() === audienceMark, readAudiences(value)];
  const refuse = (code: string, message: string, remedy: string): string =>
    fail(context, code, place, message, remedy) ?? key;
  // A bare `audience` is a usual name for a field, a scope or a setting of OAuth, so it must name one of the site's.
  const isOurs = names?.some((name) => context.declared?.some((one) => one.toLowerCase() === name.toLowerCase()));
  if (shape !== 'any') return certain && names ? refuse('unclear-mark', amongNames(key), moveIt) : key;
  if (/^x/i.test(key) ? names?.some(isPublic) : !isOurs) return key;
  context.hasInternalParts = context.hasAudiences = true;
  if (!certain)
    return refuse('unclear-mark', looksLike(key, audienceMark), `Write "${audienceMark}", or rename the key.`);
  if (!names)
    return refuse(
      'unclear-mark',
      `"${key}" must name an audience, or list several.`,
      `Write "${audienceMark}: partner".`,
    );
  const refusal = refuseUndeclared(names, context);
  return refusal ? refuse('unknown-audience', refusal.problem, refusal.remedy) : audienceMark;
}

/** The marks of the parts that a reference's target lies inside, by its place. A copy of it has left them behind. */
export function marksAround(context: Context): Map<string, Marks[]> {
  const found = new Map<string, Marks[]>();
  // Most targets lie in the same few maps, each of which may have thousands of keys.
  const known = new Map<unknown, Marks>();
  for (const target of context.targets.values()) {
    if (!target) continue;
    let value: unknown = context.files.value(target.place.file);
    const holders: unknown[] = [
      (valueAt(value, ['openapi']) ?? valueAt(value, ['swagger'])) ? valueAt(value, ['info']) : {},
    ];
    for (const key of pathOf(target.place)) {
      const parts = key === 'allOf' ? [] : [valueAt(value, ['allOf'])].flat();
      holders.push(value, ...parts.filter((one) => isObject(one) && !one.properties && !one.$ref));
      value = valueAt(value, [key]);
    }
    const marks = holders
      .map((one) => remember(known, one, () => marksOf(one)))
      .filter((one) => !maySee(everyone, one));
    if (marks.length > 0) found.set(idOf(target.place), marks);
  }
  return found;
}
