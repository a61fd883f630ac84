import { isObject, type Value, valueAt } from '../../../shared/openapi.ts';
import { matchHidingKey, maySee, readHidingFlag, type Viewer } from '../../gate/marks.ts';
import { type Context, fail } from './context.ts';
import type { Shape } from './grammar.ts';
import { idOf, type Place, pathOf } from './place.ts';

const mark = 'x-internal';

/** Whether an object of a spec, as typed or as bundled, is marked to be kept from the viewer. */
export function isMarked(value: unknown, viewer: Viewer): boolean {
  if (!isObject(value)) return false;
  const isMark = (key: string): boolean => /^x/i.test(key) && matchHidingKey(key, [mark]) !== undefined;
  return !maySee(viewer, {
    internal: Object.keys(value).some((key) => isMark(key) && readHidingFlag(value[key]) === true),
  });
}

/** A key as it is bundled. A mark in another letter case is read as meant, and any other slip is an error. */
export function readMarkKey(context: Context, key: string, value: Value, shape: Shape, place: Place): string {
  const match = key.length > 7 && /^[^a-hj-wyz]/i.test(key) ? matchHidingKey(key, [mark]) : undefined;
  const flag = readHidingFlag(value);
  if (!match || (flag === false && !match.certain)) return key;
  const refuse = (message: string, remedy: string): string =>
    fail(context, 'unclear-mark', place, message, remedy) ?? key;
  if (shape !== 'any') {
    if (!match.certain || !flag) return key;
    return refuse(
      `"${key}" stands among names here, so it hides nothing.`,
      'Move it into the part that it should hide.',
    );
  }
  // Inside another tool's extension, a bare `internal` is that tool's own.
  if (!/^x/i.test(key) && pathOf(place).some((step) => step.startsWith('x-'))) return key;
  if (flag !== false) context.hasInternalParts = true;
  if (!match.certain)
    return refuse(`"${key}" looks like "${mark}", which hides a part.`, `Write "${mark}", or rename the key.`);
  return flag === undefined
    ? refuse(`"${key}" must be true or false.`, `Write "${mark}: true" to hide this part.`)
    : mark;
}

/** The places that references lead to inside marked parts. A copy of one has left its mark behind. */
export function placesInsideMarks(context: Context, viewer: Viewer): Set<string> {
  const found = new Set<string>();
  for (const target of context.targets.values()) {
    let value: unknown = target && context.files.value(target.place.file);
    for (const key of target ? pathOf(target.place) : []) {
      const bare =
        key === 'allOf'
          ? []
          : [valueAt(value, ['allOf'])].flat().filter((one) => isObject(one) && !one.properties && !one.$ref);
      if (target && [value, ...bare].some((one) => isMarked(one, viewer))) found.add(idOf(target.place));
      value = valueAt(value, [key]);
    }
  }
  return found;
}
