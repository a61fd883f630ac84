import { perObject } from '../../../shared/memo.ts';
import { commonTypes, isNull, isTypedNumber, numberOf, type Schema, type Value } from '../../../shared/openapi.ts';
import { choicesOf } from './choices.ts';
import type { Definition } from './definitions.ts';
import { isNever, itemsOf, layersOf, mapValuesOf, membersOf } from './members.ts';
import { annotation, type Shape } from './shape.ts';
import { unionsOf } from './variants.ts';

/** A type in the notation of JSON Schema's own words: `array<Order> | null`. */
export type TypeLabel = (string | Definition)[];

/** Lists in lists and unions in unions are spelt out this far. */
const labelDepth = 3;
const labelledVariants = 3;

function typeOfValue(value: Value): string {
  if (value === null) return 'null';
  if (typeof value === 'number' || isTypedNumber(value))
    return Number.isInteger(numberOf(value)) ? 'integer' : 'number';
  return Array.isArray(value) ? 'array' : typeof value;
}

function impliedType(schema: Schema): string | undefined {
  if (schema.properties || schema.patternProperties || schema.additionalProperties) return 'object';
  return schema.items || schema.prefixItems ? 'array' : undefined;
}

/** The JSON types that a shape declares or implies. Empty when it leaves them open, or to its variants. */
export const typesOf = perObject((shape: Shape): string[] => {
  const declared = shape.parts.flatMap(({ schema: { type }, orNull }) =>
    type === undefined ? [] : [[...new Set([type, orNull ? 'null' : []].flat())]],
  );
  if (declared.length > 0) return declared.reduce(commonTypes);
  const types = new Set(choicesOf(shape)?.map((choice) => typeOfValue(choice.value)));
  for (const { schema } of shape.parts) types.add(impliedType(schema) ?? '');
  types.delete('');
  return [...types];
});

function allowsNull(shape: Shape): boolean {
  if (typesOf(shape).includes('null')) return true;
  if (shape.parts.some((part) => part.schema.type !== undefined)) return false;
  return shape.parts.some(({ schema }) => schema.anyOf?.some(isNull) || schema.oneOf?.some(isNull));
}

function join(labels: TypeLabel[]): TypeLabel {
  const keyOf = (label: TypeLabel): string =>
    label.map((part) => (typeof part === 'string' ? part : part.name)).join('');
  const distinct = new Map(labels.map((label) => [keyOf(label), label]));
  const last = distinct.get('null');
  distinct.delete('null');
  return [...distinct.values(), ...(last ? [last] : [])].flatMap((label, index) => (index ? [' | ', ...label] : label));
}

function labelOfType(shape: Shape, type: string, depth: number): TypeLabel {
  if (type === 'array') {
    const items = itemsOf(shape);
    return items && depth < labelDepth ? ['array<', ...join(alternatives(items, depth + 1)), '>'] : [type];
  }
  if (type === 'object') {
    const values = mapValuesOf(shape);
    const isMap = values && depth < labelDepth && !shape.parts.some((part) => part.schema.properties);
    return isMap ? ['map<string, ', ...join(alternatives(values, depth + 1)), '>'] : [type];
  }
  const format = annotation(shape, 'format');
  return [format && type !== 'boolean' ? `${type} (${format})` : type];
}

function alternatives(shape: Shape, depth: number, named = true): TypeLabel[] {
  if (isNever(shape)) return [['never']];
  const types = typesOf(shape).filter((type) => type !== 'null');
  const nothing = allowsNull(shape) ? [['null']] : [];
  const isList = layersOf(shape).length > 1;
  if (named && shape.alias?.component && !isList && membersOf(shape).length > 0) return [[shape.alias], ...nothing];
  if (types.length > 0) return [...types.map((type) => labelOfType(shape, type, depth)), ...nothing];
  const variants = depth < labelDepth ? (unionsOf(shape)[0]?.variants ?? []) : [];
  if (variants.length > 0) {
    const few = variants.length <= labelledVariants;
    const labels = variants.flatMap((variant) => alternatives(variant.shape, few ? depth + 1 : labelDepth, few));
    return [...labels, ...nothing];
  }
  return typesOf(shape).length > 0 ? nothing : [labelOfType(shape, 'any', depth), ...nothing];
}

/** With `named` off, a named schema is spelt out, as on its own page. */
export function labelOf(shape: Shape, named = true): TypeLabel {
  return join(alternatives(shape, 0, named));
}
