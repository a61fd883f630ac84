// The values that a schema states itself: `const`, `example`, `examples`, `default` and `enum`.
import {
  entriesOf,
  isObject,
  numberFrom,
  numberOf,
  type OpenApiDocument,
  objectFrom,
  type Schema,
  stringifyJson,
  type Value,
} from '../openapi.ts';
import { type Direction, isAbsent, itemsOf, keyword, propertiesOf, type Shape, shapeOf } from './shape.ts';

export function ownExample(schema: Schema): Value | undefined {
  return schema.example !== undefined ? schema.example : schema.examples?.[0];
}

/** Equal values have one key, however their numbers are spelt. */
function keyOf(value: Value): number | string {
  return numberOf(value) ?? stringifyJson(value);
}

function among(values: Value[]): (value: Value) => boolean {
  const keys = new Set(values.map(keyOf));
  return (value) => keys.has(keyOf(value));
}

/** The values that every `enum` and `const` of the shape allows, or undefined when it has none. */
export function choicesOf(shape: Shape): Value[] | undefined {
  let choices: Value[] | undefined;
  for (const part of shape.parts) {
    const own = part.const !== undefined ? [part.const] : part.enum;
    if (own) choices = choices?.filter(among(own)) ?? own;
  }
  const refused = keyword(shape, 'not');
  const banned = refused?.const !== undefined ? [refused.const] : refused?.enum;
  const isBanned = banned && among(banned);
  return isBanned ? choices?.filter((choice) => !isBanned(choice)) : choices;
}

function hasType(value: unknown, type: string): boolean {
  if (type === 'integer') return Number.isInteger(numberOf(value));
  if (type === 'number') return numberOf(value) !== undefined;
  if (type === 'array') return Array.isArray(value);
  if (type === 'object') return isObject(value);
  return type === 'null' ? value === null : typeof value === type;
}

/** `value` if the shape's types and choices allow it. A number or a boolean with the wrong quoting is mended. */
export function fitted(shape: Shape, value: Value | undefined): Value | undefined {
  if (value === undefined || (value === null && shape.nullable)) return value;
  const { types } = shape;
  const choices = choicesOf(shape);
  const fits = (reading: Value): boolean =>
    (!types || types.some((type) => hasType(reading, type))) && (!choices || among(choices)(reading));
  if (fits(value)) return value;
  const readings: Value[] = [];
  if (typeof value === 'string' && /^-?(0|[1-9]\d*)(\.\d+)?$/.test(value)) readings.push(numberFrom(value));
  if (value === 'true' || value === 'false') readings.push(value === 'true');
  if (numberOf(value) !== undefined) readings.push(stringifyJson(value));
  return readings.find(fits);
}

/** The best value that the shape states. The example of a base schema does not stand for one that adds fields. */
export function statedValue(document: OpenApiDocument, shape: Shape): Value | undefined {
  const whole = (part: Schema, value: Value | undefined): boolean =>
    !isObject(value) || propertiesOf(shapeOf(document, [part])).size >= propertiesOf(shape).size;
  for (const part of shape.parts) {
    const value = fitted(shape, ownExample(part));
    if (value !== undefined && whole(part, value)) return value;
  }
  const preset = fitted(shape, keyword(shape, 'default'));
  // An empty default shows nothing of what may be there.
  if (preset !== undefined && preset !== null && !/^(\[\]|\{\})$/.test(stringifyJson(preset))) return preset;
  const choices = choicesOf(shape);
  return choices?.find((choice) => choice !== null) ?? choices?.[0];
}

/** A schema's own example serves both directions, so the fields of the other one are taken out. */
export function forDirection(document: OpenApiDocument, shape: Shape, value: Value, direction: Direction): Value {
  if (Array.isArray(value)) {
    return value.map((item, index) =>
      forDirection(document, shapeOf(document, itemsOf(shape, index)), item, direction),
    );
  }
  if (!isObject(value) || shape.parts.length === 0) return value;
  const properties = propertiesOf(shape);
  return objectFrom(
    entriesOf(value).flatMap(([name, member]): [string, Value][] => {
      const inner = shapeOf(document, properties.get(name) ?? []);
      return isAbsent(inner, direction) ? [] : [[name, forDirection(document, inner, member, direction)]];
    }),
  );
}
