import { perPart } from '../memo.ts';
import {
  commonTypes,
  entriesOf,
  isNull,
  isObject,
  numberOf,
  type OpenApiDocument,
  pathOfPointer,
  type Schema,
  valueAt,
} from '../openapi.ts';

export type Direction = 'request' | 'response';

/** Every schema that one value must fit, with `$ref` and `allOf` followed and one variant of each choice taken. */
export interface Shape {
  /** The outermost first. */
  parts: Schema[];
  /** The pointers that were followed, in order. */
  pointers: string[];
  /** The pointer of the variant that a discriminator selects. */
  variant?: string;
  /** The members of a `oneOf` that were not taken. */
  rivals: Schema[];
  nullable: boolean;
  /** The types that every part allows, or undefined when none names one. */
  types?: string[];
  /** Whether a variant was taken. */
  chosen: boolean;
  /** Its example, once that is known to be the same wherever it stands. */
  scalar?: string | number | boolean;
  /** Kept by `propertiesOf`. */
  properties?: ReadonlyMap<string, Schema[]>;
}

const usualShape = perPart((document: OpenApiDocument, schema: Schema) => gather(document, [schema], []));

/** `avoided` lists pointers that the value is already inside: a variant that leads elsewhere ends the recursion. */
export function shapeOf(document: OpenApiDocument, schemas: Schema[], avoided: string[][] = []): Shape {
  const usual = schemas.length === 1 && isObject(schemas[0]) && usualShape(document, schemas[0]);
  return usual && (!usual.chosen || avoided.length === 0) ? usual : gather(document, schemas, avoided);
}

function gather(document: OpenApiDocument, schemas: Schema[], avoided: string[][]): Shape {
  const shape: Shape = {
    parts: [],
    pointers: [],
    rivals: [],
    nullable: false,
    chosen: false,
    types: undefined,
    scalar: undefined,
    properties: undefined,
  };
  const add = (schema: Schema): void => {
    if (!isObject(schema as unknown) || shape.parts.includes(schema)) return;
    shape.parts.push(schema);
    if (schema.$ref !== undefined && !shape.pointers.includes(schema.$ref)) {
      shape.pointers.push(schema.$ref);
      add(valueAt(document, pathOfPointer(schema.$ref)) as Schema);
    }
    schema.allOf?.forEach(add);
  };
  const choose = (members: Schema[], holder: Schema): void => {
    const real = members.filter((member) => !isNull(member));
    shape.nullable ||= real.length < members.length;
    const chosen =
      real.find((member) => member.$ref !== undefined && shape.pointers.includes(member.$ref)) ??
      real.find((member) => !avoided.some((outer) => outer.includes(member.$ref ?? ''))) ??
      members[0];
    if (!chosen) return;
    shape.chosen = true;
    if (holder.discriminator) shape.variant ??= chosen.$ref;
    if (members === holder.oneOf) shape.rivals.push(...real.filter((member) => member !== chosen));
    add(chosen);
  };
  schemas.forEach(add);
  // `parts` grows as variants are taken, and the loop reaches theirs too.
  for (const part of shape.parts) {
    if (part.oneOf) choose(part.oneOf, part);
    if (part.anyOf) choose(part.anyOf, part);
    else if (!part.oneOf && part.discriminator?.mapping) {
      const subtypes = entriesOf(part.discriminator.mapping).map(([, $ref]) => ({ $ref }));
      if (shape.parts.find((other) => other.properties || other.allOf) === part) choose(subtypes, part);
    }
    if (Array.isArray(part.type) && part.type.includes('null')) shape.nullable = true;
  }
  // Conditions on one field exclude each other, so only the first is met.
  const conditional = shape.parts.find((part) => part.if && part.then);
  if (conditional?.if && conditional.then) [conditional.if, conditional.then].forEach(add);
  for (const { type } of shape.parts.slice().reverse()) {
    const own = typeof type === 'string' ? [type] : type;
    if (own) shape.types = shape.types ? commonTypes(shape.types, own) : own;
  }
  return shape;
}

/** A keyword's value in the outermost schema that has it. */
export function keyword<Key extends keyof Schema>(shape: Shape, key: Key): Schema[Key] | undefined {
  for (const part of shape.parts) if (part[key] !== undefined) return part[key];
  return undefined;
}

/** The tightest of the lower bounds that the parts give. */
export function lowest(shape: Shape, key: keyof Schema, otherwise: number): number {
  return shape.parts.reduce((bound, part) => Math.max(bound, numberOf(part[key]) ?? bound), otherwise);
}

/** The tightest of the upper bounds. */
export function highest(shape: Shape, key: keyof Schema): number {
  return shape.parts.reduce((bound, part) => Math.min(bound, numberOf(part[key]) ?? bound), Infinity);
}

const telltales: [string, (keyof Schema)[]][] = [
  ['object', ['properties', 'additionalProperties', 'patternProperties', 'required', 'minProperties']],
  ['array', ['items', 'prefixItems', 'contains', 'minItems']],
  ['number', ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf']],
  ['string', ['pattern', 'format', 'minLength', 'maxLength', 'contentMediaType', 'contentEncoding']],
];

/** The type to show: the first that is not null, or the one that the keywords imply. */
export function typeOf(shape: Shape): string | undefined {
  const { types } = shape;
  if (types) return types.find((type) => type !== 'null') ?? 'null';
  return telltales.find(([, keys]) => keys.some((key) => keyword(shape, key) !== undefined))?.[0];
}

/** Each property with all of its schemas. A base's come before those of the schema that extends it. */
export function propertiesOf(shape: Shape): ReadonlyMap<string, Schema[]> {
  if (shape.properties) return shape.properties;
  const properties = new Map<string, Schema[]>();
  const extending = shape.parts.filter((part) => part.allOf || part.$ref !== undefined).reverse();
  for (const part of [...shape.parts.filter((other) => !extending.includes(other)), ...extending]) {
    for (const [name, schema] of entriesOf(part.properties)) {
      properties.set(name, [schema, ...(properties.get(name) ?? [])]);
    }
  }
  shape.properties = properties;
  return properties;
}

export function requiredOf(shape: Shape): Set<string> {
  return new Set(shape.parts.flatMap((part) => part.required ?? []));
}

/** The schemas of an array's member at `index`. */
export function itemsOf(shape: Shape, index: number): Schema[] {
  return shape.parts.flatMap((part) => {
    const schema = part.prefixItems?.[index] ?? part.items;
    return typeof schema === 'object' ? [schema] : [];
  });
}

/** Whether a property is left out when data travels in `direction`, or can never be there. */
export function isAbsent(shape: Shape, direction: Direction): boolean {
  const flag = direction === 'request' ? 'readOnly' : 'writeOnly';
  return keyword(shape, flag) === true || shape.parts.some((part) => part.not && Object.keys(part.not).length === 0);
}

/** Whether a value is raw bytes, such as an upload. */
export function isBinary(shape: Shape): boolean {
  if (keyword(shape, 'format') === 'binary') return true;
  const mediaType = keyword(shape, 'contentMediaType');
  return mediaType !== undefined && !/^text\/|json|xml/.test(mediaType) && !keyword(shape, 'contentEncoding');
}
