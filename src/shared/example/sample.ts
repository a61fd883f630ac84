import { perPart } from '../memo.ts';
import { firstAlike, getKey, isObject, type OpenApiDocument, objectFrom, type Schema, type Value } from '../openapi.ts';
import { mapKeys, tagOf, unwantedOf } from './keys.ts';
import { sampleNumber, sampleString } from './scalars.ts';
import {
  type Direction,
  highest,
  isAbsent,
  itemsOf,
  keyword,
  lowest,
  propertiesOf,
  requiredOf,
  type Shape,
  shapeOf,
  typeOf,
} from './shape.ts';
import { choicesOf, fitted, forDirection, ownExample, statedValue } from './stated.ts';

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
const mostItems = 20;

interface Walk extends Bounds {
  document: OpenApiDocument;
  direction: Direction;
  spent: number;
  /** Whether its result stands even past the limit. */
  final: boolean;
  /** The greatest depth that it came to. */
  reached: number;
}

interface Place {
  /** The pointers of each value that this one is inside. */
  inside: string[][];
  depth: number;
  /** Whether its container would be invalid without it. */
  needed: boolean;
  serial: number;
}

/** A finite, deterministic example. Numbers may be typed ones: write it with `stringifyJson`. */
export function exampleOf(document: OpenApiDocument, schema: Schema, direction: Direction): unknown {
  const shape = shapeOf(document, [schema]);
  let value: Value | undefined;
  let failed: Walk | undefined;
  for (const bounds of attempts) {
    // A depth that the last attempt never came to would cut nothing.
    if (failed?.limit === bounds.limit && failed.reached < bounds.depth && failed.nesting === bounds.nesting) continue;
    const walk = { ...bounds, document, direction, spent: 0, reached: 0, final: bounds === attempts.at(-1) };
    value = sample(walk, shape, { inside: [], depth: 0, needed: true, serial: 0 });
    if (walk.spent <= walk.limit) break;
    failed = walk;
  }
  return value ?? null;
}

/** Undefined when the value is optional and would repeat a schema that it is inside, or go too deep. */
function sample(walk: Walk, shape: Shape, place: Place): Value | undefined {
  const { scalar } = shape;
  if (scalar !== undefined && place.serial === 0) return scalar;
  const value = make(walk, shape, place);
  if (typeof value !== 'object' && place.serial === 0) shape.scalar = value;
  return value;
}

function make(walk: Walk, shape: Shape, place: Place): Value | undefined {
  const stated = place.serial > 0 ? choicesOf(shape)?.[place.serial] : statedValue(walk.document, shape);
  if (stated !== undefined) return forDirection(walk.document, shape, stated, walk.direction);
  const type = typeOf(shape);
  if (type === 'string') return sampleString(shape, place.serial);
  if (type === 'integer' || type === 'number') return sampleNumber(shape, type === 'integer', place.serial);
  if (type === 'boolean') return place.serial === 0;
  if (type !== 'object' && type !== 'array') return type === undefined && place.depth === 0 ? {} : null;

  walk.reached = Math.max(walk.reached, place.depth);
  const identity = shape.pointers.join();
  const visits = identity ? place.inside.filter((outer) => outer.join() === identity).length : 0;
  const exhausted = walk.spent > walk.limit || place.depth > walk.nesting || place.inside.length > 64;
  if (visits > 0 || place.depth >= walk.depth || exhausted) {
    if (!place.needed && (type === 'object' || exhausted)) return undefined;
    if (place.needed && shape.nullable && visits > 0) return null;
    if (visits > 1 || exhausted) return type === 'array' ? [] : {};
  }
  const inner = {
    inside: [...place.inside, shape.pointers],
    depth: visits > 0 ? Math.max(walk.depth, place.depth + 1) : place.depth + (type === 'object' ? 1 : 0),
    needed: false,
    serial: place.serial,
  };
  if (type === 'array') return sampleArray(walk, shape, inner);
  walk.spent += objectCost;
  return sampleObject(walk, shape, inner);
}

function shapeAt(walk: Walk, schemas: Schema[], place: Place): Shape {
  return shapeOf(walk.document, schemas, place.inside);
}

function sampleArray(walk: Walk, shape: Shape, place: Place): Value[] {
  const contains = keyword(shape, 'contains');
  const tuple = keyword(shape, 'prefixItems')?.length ?? 0;
  const least = Math.max(lowest(shape, 'minItems', 0), contains ? lowest(shape, 'minContains', 1) : 0, tuple);
  const described = itemsOf(shape, 0).length > 0;
  const count = Math.min(Math.max(least, described ? 1 : 0), highest(shape, 'maxItems'), mostItems + tuple);
  const items: Value[] = [];
  for (let index = 0; index < count; index++) {
    const item = shapeAt(walk, [...(contains && index >= tuple ? [contains] : []), ...itemsOf(shape, index)], place);
    const serial = keyword(shape, 'uniqueItems') ? index : 0;
    // Authors often give a list the example of one item.
    const lone = index === 0 && described ? shape.parts.map(ownExample).find(Boolean) : undefined;
    const value = fitted(item, lone) ?? sample(walk, item, { ...place, needed: index < least, serial });
    if (value === undefined) break;
    items.push(value);
    walk.spent++;
  }
  return items;
}

/** What an object's example holds, wherever it stands. */
const outlineOf = perPart((document: OpenApiDocument, shape: Shape) => {
  const required = requiredOf(shape);
  const properties = new Map(propertiesOf(shape));
  const tag = tagOf(shape);
  const others = shape.parts.flatMap(({ additionalProperties: more }) => (typeof more === 'object' ? [more] : []));
  for (const name of [...required, ...(tag ? [tag.property] : [])]) {
    if (!properties.has(name)) properties.set(name, others.length > 0 ? others : [{ type: 'string' }]);
  }
  const least = Math.min(lowest(shape, 'minProperties', 0), mostItems);
  for (const [name, schemas] of mapKeys(document, shape, others, least - properties.size)) {
    if (!properties.has(name)) properties.set(name, schemas);
  }
  const unwanted = unwantedOf(shape);
  const examples = shape.parts.map(ownExample).filter(isObject);
  const members = [...properties].map(([name, schemas]) => ({
    name,
    schemas: schemas.length === 1 && isObject(schemas[0]) ? [firstAlike(document, schemas[0])] : schemas,
    isRequired: required.has(name),
    isUnwanted: unwanted.has(name),
    known: name === tag?.property ? tag.value : examples.map((one) => getKey(one, name)).find(isGiven),
  }));
  return { members, least, spare: highest(shape, 'maxProperties') - required.size };
});

function sampleObject(walk: Walk, shape: Shape, place: Place): Value {
  const { members, least, spare } = outlineOf(walk.document, shape);
  let room = spare;
  const entries: [string, Value][] = [];
  for (const { name, schemas, isRequired, isUnwanted, known } of members) {
    if (walk.spent > walk.limit && !walk.final) break;
    const needed = isRequired || entries.length < least;
    if (!needed && (room <= 0 || isUnwanted)) continue;
    const property = shapeAt(walk, schemas, place);
    if (isAbsent(property, walk.direction)) continue;
    const stated = fitted(property, known);
    const value =
      stated === undefined
        ? sample(walk, property, { ...place, needed })
        : forDirection(walk.document, property, stated, walk.direction);
    if (value === undefined) continue;
    entries.push([name, value]);
    walk.spent++;
    if (!isRequired) room--;
  }
  return objectFrom(entries);
}

function isGiven(value: unknown): boolean {
  return value !== undefined;
}
