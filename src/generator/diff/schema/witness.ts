// Looks for a value that one schema takes and another refuses. It tries the edges of both, and the validator decides.
import { exampleOf } from '../../../shared/example/index.ts';
import { identityOf, numberOf, type OpenApiDocument, type Schema, type Value } from '../../../shared/openapi.ts';
import {
  choicesOf,
  type Direction,
  isAbsent,
  itemSchemas,
  keywords,
  type MergedSchema,
  type Misfit,
  propertiesOf,
  requiredOf,
  subschemasOf,
  typesOf,
  validate,
  valuesOf,
} from '../../../shared/schema/index.ts';
import { everyType, familyOf, fieldNames, fits, formsOf, sourceOf } from './forms.ts';

interface Search {
  document: OpenApiDocument;
  direction: Direction;
  /** The bounds, for each type, and the constants that either schema mentions. */
  bounds: Record<string, number[]>;
  constants: Value[];
  /** How many more values may be tried. */
  tries: number;
}

const deepest = 3;
/** Longer values are slow to judge, and too long to show. */
const longest = { string: 130, array: 12 };
const mostHints = 8;
const valuesPerObject = 80;

function gatherHints(search: Search, { model, source }: MergedSchema): void {
  const schemas = new Set([source]);
  for (const schema of schemas) {
    for (const [key, value] of Object.entries(schema)) {
      const number = keywords[key]?.holds === 'number' ? numberOf(value) : undefined;
      const known = search.bounds[keywords[key]?.of ?? 'array'];
      if (number !== undefined && known && known.length < mostHints && !known.includes(number)) known.push(number);
    }
    search.constants.push(...(schema.enum?.slice(0, 4) ?? []), ...(schema.const === undefined ? [] : [schema.const]));
    if (schemas.size < 60) for (const [inner] of subschemasOf(schema, model)) schemas.add(inner);
  }
}

const sizesOf = ({ bounds }: Search, type: keyof typeof longest): number[] =>
  [...new Set([1, 0, 2, ...(bounds[type] ?? []).flatMap((one) => [one - 1, one, one + 1])])].filter(
    (size) => Number.isInteger(size) && size >= 0 && size <= longest[type],
  );

function strings(search: Search, example: Value): Value[] {
  const text = typeof example === 'string' && example ? example : 'a';
  const sized = sizesOf(search, 'string').flatMap((size) => [text, 'a', 'A', '0'].map((fill) => ''.padEnd(size, fill)));
  return [...sized, ...[...'azAZ09 _-.é'].flatMap((one) => [one, one + text, text + one, text.slice(0, -1) + one])];
}

function numbers(search: Search, form: MergedSchema): Value[] {
  const step = numberOf(valuesOf(form, 'multipleOf')[0]) || 1;
  return [0, ...(search.bounds.number ?? [])].flatMap((edge) => [
    ...[0, 1, -1, 2, -2].map((steps) => (Math.round(edge / step) + steps) * step),
    ...[edge, edge + 0.5, edge - 0.5],
  ]);
}

function lists(search: Search, form: MergedSchema, depth: number): Value[] {
  const length = Math.max(0, ...valuesOf(form, 'prefixItems').map((tuple) => tuple.length));
  const places = Array.from({ length: length + 1 }, (_, index) =>
    probes(search, form.model.mergeAll(itemSchemas(form, index)), depth + 1, 16),
  );
  const itemAt = (index: number, pick: number): Value => {
    const items = places[Math.min(index, length)] ?? [];
    return items[pick % items.length] ?? null;
  };
  const list = (size: number, pick: (index: number) => number): Value[] =>
    Array.from({ length: size }, (_, index) => itemAt(index, pick(index)));
  const least = Math.min(Math.max(length + 1, numberOf(valuesOf(form, 'minItems')[0]) ?? 0), longest.array);
  const most = Math.max(...places.map((items) => items.length));
  return [
    ...sizesOf(search, 'array').flatMap((size) => [list(size, (index) => index), list(size, () => 0)]),
    ...Array.from({ length: most }, (_, pick) => [list(least, (index) => pick + index), list(1, () => pick)]).flat(),
  ];
}

function objects(search: Search, form: MergedSchema, depth: number): Value[] {
  const free = valuesOf(form, 'additionalProperties').filter((one): one is Schema => typeof one === 'object');
  const schemaOf = (name: string): MergedSchema => propertiesOf(form).get(name)?.schema ?? form.model.mergeAll(free);
  const names = [...new Set([...requiredOf(form), ...fieldNames(form), 'other'])]
    .filter((name) => !isAbsent(schemaOf(name), search.direction))
    .slice(0, 40);
  // In a large object, each field can afford only a few values.
  const share = Math.ceil(valuesPerObject / names.length / (depth + 1));
  const fields = names.map((name) => ({ name, values: probes(search, schemaOf(name), depth + 1, share) }));
  const objectOf = (some: typeof fields): Record<string, Value> =>
    Object.fromEntries(some.flatMap(({ name, values }) => (values.length > 0 ? [[name, values[0] as Value]] : [])));
  const least = objectOf(fields.filter(({ name }) => requiredOf(form).has(name)));
  const whole = objectOf(fields.slice(0, -1));
  return [
    least,
    ...fields.map((_, index) => objectOf(fields.slice(0, index + 1))),
    ...fields.map((field) => objectOf(fields.slice(0, -1).filter((other) => other !== field))),
    ...[least, whole].flatMap((base) =>
      fields.flatMap(({ name, values }) => values.map((value) => ({ ...base, [name]: value }))),
    ),
  ];
}

/** Values that fit a schema, the plainest first. */
function probes(search: Search, merged: MergedSchema, depth: number, most = 200): Value[] {
  const found = formsOf(merged)
    .slice(0, 12)
    .flatMap((form): Value[] => {
      const listed = choicesOf(form)?.map(({ value }) => value);
      if (listed) return listed;
      const example = exampleOf(search.document, sourceOf(form), search.direction);
      if (depth > deepest || search.tries < 0) return [example];
      const types = valuesOf(form, 'type').length > 0 ? typesOf(form).map(familyOf) : everyType;
      const isBare = depth > 0 && typesOf(form).length === 0;
      const made = types.flatMap((type): Value[] => {
        if (type === 'string') return [example, ...strings(search, example)];
        if (type === 'number') return [example, ...numbers(search, form)];
        if (type === 'array') return isBare ? [[]] : lists(search, form, depth);
        if (type === 'object') return isBare ? [{}] : objects(search, form, depth);
        return type === 'boolean' ? [true, false] : [];
      });
      return [...made, example, ...search.constants, null];
    });
  const fitting = new Map<string, Value>();
  for (const value of found) {
    if (fitting.size >= most) break;
    search.tries--;
    if (fits(merged, value, search.direction)) fitting.set(identityOf(value), value);
  }
  return [...fitting.values()];
}

/** Each value that `old` takes and `now` refuses, with the reasons. */
export function refusedValues(
  document: OpenApiDocument,
  direction: Direction,
  old: MergedSchema,
  now: MergedSchema,
): { value: Value; misfits: Misfit[] }[] {
  const search: Search = {
    document,
    direction,
    bounds: { string: [], number: [], array: [] },
    constants: [],
    tries: 1500,
  };
  for (const merged of [now, old]) gatherHints(search, merged);
  search.constants.splice(mostHints);
  return probes(search, old, 0).flatMap((value) => {
    const { misfits } = validate(now.model, now.source, value, { direction, steps: 20_000 });
    return misfits.length > 0 ? { value, misfits } : [];
  });
}
