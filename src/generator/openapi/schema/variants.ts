import { perObject } from '../../../shared/memo.ts';
import { entriesOf, isNull, type Schema } from '../../../shared/openapi.ts';
import { isEnumeration } from './choices.ts';
import type { Definition, Definitions } from './definitions.ts';
import { annotation, type Part, type Shape, soleMember } from './shape.ts';

export interface Variant {
  shape: Shape;
  /** The values of the discriminator that select it. */
  selectors: string[];
  /** Chosen when the discriminator is absent or has no mapping. */
  fallback: boolean;
}

export interface Union {
  kind: 'oneOf' | 'anyOf';
  discriminator?: string;
  variants: Variant[];
  datasets?: string[];
}

/** For each schema, the components that build on it with `allOf`. */
const heirsByBase = perObject((definitions: Definitions) => {
  const heirs = new Map<Schema, Definition[]>();
  for (const heir of definitions.components()) {
    if (!heir.schema.allOf) continue;
    for (const { schema, own } of definitions.shapeOf(heir.schema).parts) {
      if (!own && schema.discriminator) heirs.set(schema, [...(heirs.get(schema) ?? []), heir]);
    }
  }
  return heirs;
});

function variantsOf(definitions: Definitions, members: Schema[], discriminator: Schema['discriminator']): Variant[] {
  const mapping = entriesOf(discriminator?.mapping).map(([value, pointer]) => ({ value, to: definitions.at(pointer) }));
  const fallback = discriminator?.defaultMapping && definitions.at(discriminator.defaultMapping);
  const shapes = members.map(definitions.shapeOf);
  for (const to of [...mapping.map((entry) => entry.to), ...(fallback ? [fallback] : [])]) {
    if (!shapes.some((shape) => shape.names.includes(to))) shapes.push(definitions.shapeOf({ $ref: to.pointer }));
  }
  return shapes.flatMap((shape) => {
    if (!discriminator) return [{ shape, selectors: [], fallback: false }];
    const mapped = mapping.filter((entry) => shape.names.includes(entry.to)).map((entry) => entry.value);
    if (mapped.length === 0 && mapping.length > 0 && discriminator['x-explicitMappingOnly']) return [];
    const implied =
      annotation(shape, 'x-discriminator-value') ?? (shape.alias?.component ? shape.alias.name : undefined);
    const selectors = mapped.length > 0 || implied === undefined ? mapped : [implied];
    return [{ shape, selectors, fallback: shape.alias === fallback }];
  });
}

function unionsOfPart(shape: Shape, { schema, primary, datasets }: Part): Union[] {
  const { definitions } = shape;
  const discriminator = schema.discriminator;
  const union = (kind: Union['kind'], members: Schema[]): Union => ({
    kind,
    discriminator: discriminator?.propertyName,
    variants: variantsOf(definitions, members, discriminator),
    datasets,
  });
  if (!schema.oneOf && !schema.anyOf) {
    if (!discriminator || !primary) return [];
    const heirs = heirsByBase(definitions).get(schema) ?? [];
    const members = heirs.map((heir) => ({ $ref: heir.pointer }));
    return [union('oneOf', members)];
  }
  return (['oneOf', 'anyOf'] as const).flatMap((kind) => {
    const members = schema[kind];
    if (!members || soleMember(members) || isEnumeration(members)) return [];
    const real = members.filter((member) => !isNull(member));
    return [union(kind, real)];
  });
}

/** The choices that a value has. A variant that builds on its own union has made that choice already. */
export const unionsOf = perObject((shape: Shape): Union[] =>
  shape.parts.flatMap((part) => {
    const { oneOf, anyOf, discriminator } = part.schema;
    if (!oneOf && !anyOf && !discriminator) return [];
    const isChosen = ({ shape: { alias } }: Variant): boolean =>
      alias?.schema !== part.schema && shape.parts.some((other) => other.schema === alias?.schema);
    return unionsOfPart(shape, part).filter(({ variants }) => variants.length > 0 && !variants.some(isChosen));
  }),
);
