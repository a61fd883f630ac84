import { perObject } from '../memo.ts';
import { choicesOf } from './choices.ts';
import { keywords } from './keywords.ts';
import { isNever, itemsOf, layersOf, mapValuesOf, membersOf } from './members.ts';
import { annotation, type MergedSchema, realMembers } from './merge.ts';
import type { Definition } from './model.ts';
import { typeOfValue } from './values.ts';
import { unionsOf } from './variants.ts';

/** A type in the notation of JSON Schema's own words: `array<Order> | null`. */
export type TypeLabel = (string | Definition)[];

/** Lists in lists and unions in unions are spelt out this far. */
const labelDepth = 3;
const labelledVariants = 3;

export function allowsType(types: string[], type: string): boolean {
  return types.includes(type) || (type === 'integer' && types.includes('number'));
}

/** The types that two schemas both allow. A contradiction is a slip, and the more specific is what its author meant. */
function commonTypes(base: string[], specific: string[]): string[] {
  const both = [...new Set([...base, ...specific])].filter(
    (type) => allowsType(base, type) && allowsType(specific, type),
  );
  return both.length > 0 ? both : specific;
}

/** The types that its keywords are about: all of them, or only those that describe members. */
function impliedTypes({ parts }: MergedSchema, all: boolean): string[] {
  const keys = parts.flatMap(({ schema }) =>
    Object.entries(schema).flatMap(([key, value]) => (value === false ? [] : key)),
  );
  return keys.flatMap((key) => ((all || (keywords[key]?.structure && key !== 'required')) && keywords[key]?.of) || []);
}

/** The JSON types that a schema declares or implies. Empty when it leaves them open, or to its variants. */
export const typesOf = perObject((merged: MergedSchema): string[] => {
  const declared = merged.parts.flatMap(({ schema: { type }, orNull }) =>
    type === undefined ? [] : [[...new Set([type, orNull ? 'null' : []].flat())]],
  );
  if (declared.length > 0) return declared.reduce(commonTypes);
  return [
    ...new Set([...(choicesOf(merged) ?? []).map(({ value }) => typeOfValue(value)), ...impliedTypes(merged, false)]),
  ];
});

/** The type that an example has: the first that is not null, or the one that the keywords hint at. */
export function typeOf(merged: MergedSchema): string | undefined {
  const types = typesOf(merged);
  return types.find((type) => type !== 'null') ?? types[0] ?? impliedTypes(merged, true)[0];
}

export function allowsNull(merged: MergedSchema): boolean {
  const { model, parts } = merged;
  if (typesOf(merged).includes('null')) return true;
  if (parts.some((part) => part.schema.type !== undefined && !part.taken)) return false;
  const unions = parts.flatMap(({ schema }) => [schema.anyOf ?? [], schema.oneOf ?? []]);
  return unions.some((members) => realMembers(model, members).length < members.length);
}

/** Whether a value is raw bytes, such as an upload. */
export function isBinary(merged: MergedSchema): boolean {
  if (annotation(merged, 'format') === 'binary') return true;
  const mediaType = annotation(merged, 'contentMediaType');
  return mediaType !== undefined && !/^text\/|json|xml/.test(mediaType) && !annotation(merged, 'contentEncoding');
}

function join(labels: TypeLabel[]): TypeLabel {
  const keyOf = (label: TypeLabel): string =>
    label.map((part) => (typeof part === 'string' ? part : part.name)).join('');
  const distinct = new Map(labels.map((label) => [keyOf(label), label]));
  const last = distinct.get('null');
  distinct.delete('null');
  return [...distinct.values(), ...(last ? [last] : [])].flatMap((label, index) => (index ? [' | ', ...label] : label));
}

function labelOfType(merged: MergedSchema, type: string, depth: number): TypeLabel {
  if (type === 'array') {
    const items = itemsOf(merged);
    return items && depth < labelDepth ? ['array<', ...join(alternatives(items, depth + 1)), '>'] : [type];
  }
  if (type === 'object') {
    const values = mapValuesOf(merged);
    const isMap = values && depth < labelDepth && !merged.parts.some((part) => part.schema.properties);
    return isMap ? ['map<string, ', ...join(alternatives(values, depth + 1)), '>'] : [type];
  }
  const format = annotation(merged, 'format');
  return [format && format !== type && type !== 'boolean' ? `${type} (${format})` : type];
}

function alternatives(merged: MergedSchema, depth: number, named = true): TypeLabel[] {
  if (isNever(merged)) return [['never']];
  const types = typesOf(merged).filter((type) => type !== 'null');
  const nothing = allowsNull(merged) ? [['null']] : [];
  const isList = layersOf(merged).length > 1;
  if (named && merged.alias?.component && !isList && membersOf(merged).length > 0) return [[merged.alias], ...nothing];
  if (types.length > 0) return [...types.map((type) => labelOfType(merged, type, depth)), ...nothing];
  const variants = depth < labelDepth ? (unionsOf(merged)[0]?.variants ?? []) : [];
  if (variants.length > 0) {
    const few = variants.length <= labelledVariants;
    const labels = variants.flatMap((variant) => alternatives(variant.schema, few ? depth + 1 : labelDepth, few));
    return [...labels, ...nothing];
  }
  return typesOf(merged).length > 0 ? nothing : [labelOfType(merged, 'any', depth), ...nothing];
}

/** With `named` off, a named schema is spelt out, as on its own page. */
export function labelOf(merged: MergedSchema, named = true): TypeLabel {
  return join(alternatives(merged, 0, named));
}
