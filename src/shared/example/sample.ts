import { lazy, perObject } from '../memo.ts';
import { type OpenApiDocument, objectFrom, type Schema, schemasOf, type Value } from '../openapi.ts';
import {
  allowsNull,
  annotation,
  type Direction,
  firstForm,
  isAbsent,
  itemSchemas,
  type MergedSchema,
  statedExamples,
  typeOf,
  unionsOf,
  type Variant,
  valuesOf,
  withVariant,
} from '../schema/index.ts';
import { keysFor, mostItems } from './keys.ts';
import { boundOf, sampleNumber, sampleString } from './scalars.ts';
import { fits, fitted, forDirection, statedValue, valuesFor } from './stated.ts';

interface Bounds {
  /** Past this many objects inside each other, only the required ones go on. */
  depth: number;
  /** Past this many, even those are empty. */
  nesting: number;
  /** The most that the example may cost: one for each value, and more for an object. */
  limit: number;
}

/** An example is made within the first of these bounds that can hold it, so that it is cut evenly. */
const attempts: Bounds[] = [
  ...[12, 6, 4, 3].map((depth) => ({ depth, nesting: 32, limit: 900 })),
  { depth: 2, nesting: 32, limit: 1800 },
  { depth: 1, nesting: 32, limit: 3600 },
  { depth: 1, nesting: 1, limit: 3600 },
];
const objectCost = 6;

interface Walk extends Bounds {
  direction: Direction;
  spent: number;
  /** How many more times another variant may be tried, because the value of one does not fit the whole. */
  retries: number;
  /** Whether its result stands even past the limit. */
  final: boolean;
  /** The greatest depth that it came to. */
  reached: number;
}

interface Place {
  /** The schema of each value that this one is inside. */
  inside: MergedSchema[];
  depth: number;
  /** Whether its container would be invalid without it. */
  needed: boolean;
  serial: number;
}

/** A finite, deterministic example. Numbers may be typed ones: write it with `stringifyJson`. */
export function exampleOf(document: OpenApiDocument, schema: Schema, direction: Direction): Value {
  const merged = schemasOf(document).merge(schema);
  let value: Value | undefined;
  let failed: Walk | undefined;
  for (const bounds of attempts) {
    // A depth that the last attempt never came to would cut nothing.
    if (failed?.limit === bounds.limit && failed.reached < bounds.depth && failed.nesting === bounds.nesting) continue;
    const walk = { ...bounds, direction, spent: 0, retries: 24, reached: 0, final: bounds === attempts.at(-1) };
    value = sample(walk, merged, { inside: [], depth: 0, needed: true, serial: 0 });
    if (walk.spent <= walk.limit) break;
    failed = walk;
  }
  return value ?? null;
}

/** Undefined when the value is optional and would repeat a schema that it is inside, or go too deep. */
function sample(walk: Walk, merged: MergedSchema, place: Place): Value | undefined {
  const union = unionsOf(merged)[0];
  if (!union) return make(walk, firstForm(merged), place);
  // A variant that the value is not yet inside ends a recursion.
  const isEntered = ({ schema }: Variant): boolean =>
    place.inside.some(
      ({ names, taken }) =>
        schema.names.some((name) => names.includes(name)) || taken?.some(([, one]) => one.schema === schema),
    );
  const { spent } = walk;
  let first: { value: Value | undefined; spent: number } | undefined;
  for (const variant of union.variants.toSorted((a, b) => Number(isEntered(a)) - Number(isEntered(b)))) {
    walk.spent = spent;
    const value = sample(walk, withVariant(merged, variant), place);
    first ??= { value, spent: walk.spent };
    if (value === undefined || walk.retries <= 0 || walk.spent > walk.limit) break;
    if (fits(merged, merged.source, value, walk.direction)) return value;
    walk.retries--;
  }
  walk.spent = first?.spent ?? spent;
  return first?.value;
}

function scalarOf(merged: MergedSchema, serial: number): Value | undefined {
  const stated = serial > 0 ? valuesFor(merged)?.[serial] : statedValue(merged);
  const type = typeOf(merged);
  if (stated !== undefined) return stated;
  if (type === 'string') return sampleString(merged, serial);
  if (type === 'integer' || type === 'number') return sampleNumber(merged, type === 'integer', serial);
  return type === 'boolean' ? serial === 0 : undefined;
}

function statedIn(merged: MergedSchema, serial: number, direction: Direction): Value | undefined {
  const value = scalarOf(merged, serial);
  return value === undefined ? undefined : forDirection(merged, value, direction);
}

/** The value that a schema has wherever it stands in a request or a response, if it has one, and what tells a repeat of it. */
const outlineOf = perObject((merged: MergedSchema) => {
  const variants = (merged.taken ?? []).map(([union, variant]) => union.variants.indexOf(variant));
  const identity = merged.names.length > 0 ? `${merged.names.map((name) => name.pointer)} ${variants}` : undefined;
  const usual = (direction: Direction): (() => Value | undefined) => lazy(() => statedIn(merged, 0, direction));
  return { request: usual('request'), response: usual('response'), identity };
});

function make(walk: Walk, merged: MergedSchema, place: Place): Value | undefined {
  const { identity, [walk.direction]: usual } = outlineOf(merged);
  const stated = place.serial > 0 ? statedIn(merged, place.serial, walk.direction) : usual();
  if (stated !== undefined) return stated;
  const type = typeOf(merged);
  if (type !== 'object' && type !== 'array') return type === undefined && place.depth === 0 ? {} : null;

  walk.reached = Math.max(walk.reached, place.depth);
  const visits = identity ? place.inside.filter((outer) => outlineOf(outer).identity === identity).length : 0;
  const exhausted = walk.spent > walk.limit || place.depth > walk.nesting || place.inside.length > 64;
  if (visits > 0 || place.depth >= walk.depth || exhausted) {
    if (!place.needed && (type === 'object' || exhausted)) return undefined;
    if (place.needed && visits > 0 && allowsNull(merged)) return null;
    if (visits > 1 || exhausted) return type === 'array' ? [] : {};
  }
  const inner = {
    inside: [...place.inside, merged],
    depth: visits > 0 ? Math.max(walk.depth, place.depth + 1) : place.depth + (type === 'object' ? 1 : 0),
    needed: false,
    serial: place.serial,
  };
  if (type === 'array') return sampleArray(walk, merged, inner);
  walk.spent += objectCost;
  return sampleObject(walk, merged, inner);
}

function sampleArray(walk: Walk, merged: MergedSchema, place: Place): Value[] {
  const contains = valuesOf(merged, 'contains');
  const tuple = annotation(merged, 'prefixItems')?.length ?? 0;
  const least = Math.max(boundOf(merged, 'minItems', 0), contains[0] ? boundOf(merged, 'minContains', 1) : 0, tuple);
  const described = itemSchemas(merged, 0).length > 0;
  const count = Math.min(Math.max(least, described ? 1 : 0), boundOf(merged, 'maxItems', Infinity), mostItems + tuple);
  const items: Value[] = [];
  for (let index = 0; index < count; index++) {
    const item = merged.model.mergeAll([...itemSchemas(merged, index), ...(index < tuple ? [] : contains)]);
    const serial = place.serial + (annotation(merged, 'uniqueItems') ? index : 0);
    // Authors often give a list the example of one item.
    const lone = index === 0 && described ? fitted(firstForm(item), statedExamples(merged)[0]) : undefined;
    const value = lone ?? sample(walk, item, { ...place, needed: index < least, serial });
    if (value === undefined) break;
    items.push(value);
    walk.spent++;
  }
  return items;
}

function sampleObject(walk: Walk, merged: MergedSchema, place: Place): Value {
  const keys = keysFor(merged);
  const least = Math.min(boundOf(merged, 'minProperties', 0), mostItems);
  let room = boundOf(merged, 'maxProperties', Infinity) - keys.filter((key) => key.required).length;
  const entries: [string, Value][] = [];
  for (const { name, schema, required, known } of keys) {
    if (walk.spent > walk.limit && !walk.final) break;
    const needed = required || entries.length < least;
    if ((!needed && room <= 0) || isAbsent(schema, walk.direction)) continue;
    const stated = fitted(schema, known);
    const value =
      stated === undefined ? sample(walk, schema, { ...place, needed }) : forDirection(schema, stated, walk.direction);
    if (value === undefined) continue;
    entries.push([name, value]);
    walk.spent++;
    if (!required) room--;
  }
  return objectFrom(entries);
}
