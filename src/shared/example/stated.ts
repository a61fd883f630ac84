// The values that a schema states itself: `const`, `example`, `examples`, `default` and `enum`.
import {
  allowsNull,
  allowsType,
  annotation,
  byPrecedence,
  type Choice,
  choicesOf,
  type Direction,
  examplesIn,
  fieldAt,
  isAbsent,
  type MergedSchema,
  propertiesOf,
  typesOf,
  unionsOf,
  validate,
} from '../schema/index.ts';
import type { Schema } from '../schema/schema.ts';
import {
  entriesOf,
  identityOf,
  isObject,
  numberFrom,
  numberOf,
  objectFrom,
  stringifyJson,
  typeOfValue,
  type Value,
} from '../schema/values.ts';

/** Whether a value fits, as far as a short look can tell. */
export function fits({ model }: MergedSchema, schema: Schema, value: Value, direction?: Direction): boolean {
  return validate(model, schema, value, { direction, overlap: true, steps: 20_000 }).misfits.length === 0;
}

const fitsAll = (merged: MergedSchema, value: Value): boolean =>
  merged.parts.every((part) => (part.schema !== merged.source && !part.taken) || fits(merged, part.schema, value));

/** The listed values that an example may take: the deprecated ones, the empty text and null last. */
export function valuesFor(merged: MergedSchema): Value[] | undefined {
  const refused = merged.parts.flatMap(({ schema }) => schema.not ?? []);
  const choices = choicesOf(merged)?.filter(({ value }) => !refused.some((not) => fits(merged, not, value)));
  const [preferred] = annotation(merged, 'enum') ?? [];
  const rank = ({ value, deprecated }: Choice): number =>
    value === null ? 3 : deprecated || value === '' ? 2 : Number(value !== preferred);
  return choices?.sort((a, b) => rank(a) - rank(b)).map(({ value }) => value);
}

/** `value` if the schema's types and choices allow it. A number or a boolean with the wrong quoting is mended. */
export function fitted(merged: MergedSchema, value: Value | undefined): Value | undefined {
  if (value === undefined || (value === null && allowsNull(merged))) return value;
  const types = typesOf(merged);
  const isAllowed = (reading: Value): boolean => {
    const identity = choicesOf(merged) && identityOf(reading);
    const listed = choicesOf(merged)?.some((choice) => identityOf(choice.value) === identity) ?? true;
    return listed && (types.length === 0 || allowsType(types, typeOfValue(reading)));
  };
  const readings: Value[] = [value];
  if (typeof value === 'string' && /^-?(0|[1-9]\d*)(\.\d+)?$/.test(value)) readings.push(numberFrom(value));
  if (value === 'true' || value === 'false') readings.push(value === 'true');
  if (numberOf(value) !== undefined) readings.push(stringifyJson(value));
  return readings.find(isAllowed);
}

/** The best value that a schema states. A base's example does not stand for a schema that adds fields or refuses it. */
export function statedValue(merged: MergedSchema): Value | undefined {
  for (const { schema } of merged.parts.length > 1 ? byPrecedence(merged) : merged.parts) {
    const value = fitted(merged, examplesIn(schema)[0]);
    if (value === undefined) continue;
    if (schema === merged.source) return value;
    if (isObject(value)) {
      const own = merged.model.merge(schema);
      const fields = [...propertiesOf(merged).keys()];
      if (unionsOf(own).length > 0 || fields.every((name) => propertiesOf(own).has(name))) return value;
    } else if (fitsAll(merged, value) || !fits(merged, schema, value)) return value;
  }
  const preset = fitted(merged, annotation(merged, 'default')) ?? null;
  // An empty default shows nothing of what may be there.
  if (!/^(\[\]|\{\}|null)$/.test(stringifyJson(preset)) && fitsAll(merged, preset)) return preset;
  const values = valuesFor(merged);
  return (
    (merged.parts.length > 1 ? values?.slice(0, 20).find((value) => fitsAll(merged, value)) : undefined) ?? values?.[0]
  );
}

/** A schema's own example serves both directions, so the fields of the other one are taken out. */
export function forDirection(merged: MergedSchema, value: Value, direction: Direction): Value {
  if (Array.isArray(value)) return value.map((item) => forDirection(merged, item, direction));
  if (!isObject(value)) return value;
  return objectFrom(
    entriesOf(value).flatMap(([name, member]): [string, Value][] => {
      const inner = fieldAt({ schema: merged, datasets: [] }, name)?.schema;
      return inner && isAbsent(inner, direction)
        ? []
        : [[name, inner ? forDirection(inner, member, direction) : member]];
    }),
  );
}
