import {
  isObject,
  isRef,
  isTypedNumber,
  keepOrder,
  keysOf,
  setKey,
  textOfValue,
  type Value,
} from '../../../shared/openapi.ts';
import { weightOf } from '../../data/parsed.ts';
import { limits } from '../../limits.ts';
import { mayHoldOnlyBlock } from '../../markdown/audiences/stray.ts';
import { isTooDeep } from '../../markdown/description.ts';
import { nearest } from '../../nearest.ts';
import { fillVariables, unknownVariables } from '../../variables.ts';
import { type Context, fail, from, memberFrom, warn } from './context.ts';
import { currentFields, shapeInSource } from './dialect.ts';
import { declaredBy } from './dynamic.ts';
import { type Kind, type Shape, shapeOfMember } from './grammar.ts';
import { readMarkKey } from './internal-marks.ts';
import { finishNode } from './normalise.ts';
import { inside, type Place } from './place.ts';
import { copyDataFile, copyReference, findText } from './reference.ts';
import { asFlag, asNumber } from './scalars.ts';
import type { SpecNode } from './walk.ts';

/** Copies a source value into the bundle, in the shape that OpenAPI gives it. What cannot have it is left out. */
export function copy(context: Context, value: Value, shape: Shape, place: Place): Value | undefined {
  if (isOverLimit(context, value, place)) return undefined;
  if (shape !== 'schema' || !isObject(value) || !(value.$id ?? value.$defs ?? value.$dynamicAnchor)) {
    return copyValue(context, value, shape, place);
  }
  const outer = context.scope;
  context.scope = new Map([...declaredBy(context, { value, place }), ...outer]);
  const copied = copyValue(context, value, shape, place);
  context.scope = outer;
  return copied;
}

function copyValue(context: Context, value: Value, shape: Shape, place: Place): Value | undefined {
  if (shape === 'schemaOrFlag') return typeof value === 'boolean' ? value : copy(context, value, 'schema', place);
  if (shape === 'data') return copyData(context, value, place);
  if (isRef(value) || (shape === 'schema' && isObject(value) && typeof value.$dynamicRef === 'string')) {
    return copyReference(context, value as SpecNode, shape, place);
  }
  if (shape === 'any') return copyExtension(context, value, place);
  // A key with nothing after it.
  if (value === null) return shape === 'schema' ? {} : undefined;
  if (shape === 'text') return copyText(context, value, place);
  if (shape === 'flag') return asFlag(value) ?? misshapen(context, place, 'true or false');
  if (shape === 'number') return asNumber(value) ?? misshapen(context, place, 'a number');
  if (typeof shape === 'object' && 'list' in shape) return copyList(context, value, shape.list, place);
  if (shape === 'schema' && typeof value === 'boolean') return value ? {} : { not: {} };
  if (!isObject(value)) return misshapen(context, place, 'a map of keys and values');
  if (typeof shape === 'object')
    return copyMembers(context, value, (key) => shapeOfMember(shape, key), place, blankOf(shape.map, place));
  return finishNode(context, copyFields(context, value, shape, place), shape, place);
}

/** Counts a value that a reference repeats. The fault is reported once. */
function isOverLimit(context: Context, value: Value, place: Place): boolean {
  if (context.repeated === Infinity) return true;
  if (context.inlining.length + context.scope.size === 0) return false;
  context.repeated += weightOf(value);
  if (context.repeated <= limits.repeatedValues(context.files.length())) return false;
  context.repeated = Infinity;
  const message = 'The references here repeat each other until the spec is too large.';
  return !fail(context, 'too-many-refs', place, message, 'Move the repeated parts into "components".');
}

export function copyFields(context: Context, node: SpecNode, kind: Kind, place: Place): SpecNode {
  const fields = currentFields(context, node, kind, place);
  return copyMembers(context, fields, (key) => shapeInSource(context, kind, key), place);
}

/** Some names mean something with nothing after them: a required scheme, a scope, a status or a media type. */
function blankOf(member: Shape, map: Place): Value {
  if (typeof member === 'object' && 'list' in member) return [];
  if (member === 'text' && map.key === 'scopes') return '';
  return member === 'response' || member === 'mediaType' ? {} : null;
}

function copyMembers(
  context: Context,
  map: SpecNode,
  shapeOf: (key: string) => Shape,
  place: Place,
  blank: Value = null,
): SpecNode {
  const result: SpecNode = from(context, place, {});
  const keys: string[] = [];
  for (const typedKey of keysOf(map)) {
    const shape = shapeOf(typedKey);
    let source = {
      value: map[typedKey] ?? blank,
      place: context.memberPlaces.get(map)?.get(typedKey) ?? inside(place, typedKey),
    };
    const key = readMarkKey(context, fillVariables(typedKey, context.variables), source.value, shape, source.place);
    if (shape === 'text' && isRef(source.value)) {
      source = findText(context, source.value.$ref, source.place) ?? { ...source, value: null };
    }
    const copied = copy(context, source.value, shape, source.place);
    if (copied === undefined) continue;
    if (key !== source.place.key || source.place.parent !== place) {
      if (typeof copied !== 'object') memberFrom(context, result, key, source.place);
    }
    setKey(result, key, copied);
    keys.push(key);
  }
  return keepOrder(result, keys);
}

function copyList(context: Context, value: Value, shape: Shape, place: Place): Value[] {
  if (!Array.isArray(value)) {
    const message = `"${place.key}" must be a list. It is read as a list of one.`;
    warn(context, 'spec-flaw', place, message, 'Put the value in square brackets.');
  }
  const items = Array.isArray(value) ? value : [value];
  const result: Value[] = from(context, place, []);
  for (const [index, item] of items.entries()) {
    const copied = copy(context, item, shape, items === value ? inside(place, `${index}`) : place);
    if (copied !== undefined) result.push(copied);
  }
  return result;
}

function copyExtension(context: Context, value: Value, place: Place): Value {
  if (Array.isArray(value)) return copyList(context, value, 'any', place);
  return isObject(value) ? copyMembers(context, value, () => 'any', place) : copyData(context, value, place);
}

/** Examples are half of a large spec, and hold little to report, so all their values share one place. */
function copyData(context: Context, value: Value, place: Place): Value {
  const copyInner = (inner: Value): Value => copy(context, inner, 'data', place) ?? null;
  if (typeof value === 'string') return fillVariables(value, context.variables);
  if (Array.isArray(value)) return value.map(copyInner);
  if (!isObject(value)) return value;
  const filed = isRef(value) && keysOf(value).length === 1 ? copyDataFile(context, value.$ref, place) : undefined;
  if (filed !== undefined) return filed;
  const result: SpecNode = {};
  const keys = keysOf(value).map((typedKey) => {
    const key = fillVariables(typedKey, context.variables);
    setKey(result, key, copyInner(value[typedKey] as Value));
    return key;
  });
  return keepOrder(result, keys);
}

function copyText(context: Context, value: Value, place: Place): string | undefined {
  if (typeof value === 'object' && !isTypedNumber(value)) return misshapen(context, place, 'text');
  const text = textOfValue(value);
  if (place.key === 'description' && isTooDeep(text)) {
    const message = `This description is nested more than ${limits.markdownDepth} deep, so it is shown as typed.`;
    warn(context, 'too-deep', place, message, 'Flatten its quotes, lists or tags.');
  }
  if (mayHoldOnlyBlock(text)) {
    const remedy = 'Mark the whole part with "x-audience", or move the text to a guide.';
    fail(context, 'unclear-mark', place, 'An "only" block in a spec would be in its download.', remedy);
  }
  if (!text.includes('{{')) return text;
  for (const name of unknownVariables(text, context.variables)) {
    // Other names may be a template that the text is about.
    const meant = nearest(name, Object.keys(context.variables));
    if (meant)
      warn(context, 'unknown-variable', place, `The site has no variable "${name}".`, `Did you mean "${meant}"?`);
  }
  return fillVariables(text, context.variables);
}

function misshapen(context: Context, place: Place, expected: string): undefined {
  const name = place.key === undefined ? 'This file' : /^\d\d?$/.test(place.key) ? 'This item' : `"${place.key}"`;
  const remedy = expected === 'text' ? 'Put quotes around it.' : `Make it ${expected}.`;
  return warn(context, 'spec-flaw', place, `${name} must be ${expected}, so it is left out.`, remedy);
}
