import { perObject, perPart, remember } from '../memo.ts';
import { isEnumeration } from './choices.ts';
import { annotation, type MergedSchema, type Part, realMembers } from './merge.ts';
import type { Definition, SchemaModel } from './model.ts';
import type { Schema } from './schema.ts';
import { entriesOf } from './values.ts';

export interface Variant {
  schema: MergedSchema;
  /** The values of the discriminator that select it. */
  selectors: string[];
  /** Chosen when the discriminator is absent or has no mapping. */
  fallback: boolean;
}

export interface Union {
  kind: 'oneOf' | 'anyOf';
  /** The schema in which it is written. */
  holder: Schema;
  discriminator?: string;
  variants: Variant[];
  datasets?: string[];
}

/** For each schema with a discriminator, the components that build on it with `allOf`. */
const heirsByBase = perObject((model: SchemaModel) => {
  const heirs = new Map<Schema, Definition[]>();
  for (const heir of model.components()) {
    for (const { schema, own } of heir.schema.allOf ? model.merge(heir.schema).parts : []) {
      if (!own && schema.discriminator) remember(heirs, schema, (): Definition[] => []).push(heir);
    }
  }
  return heirs;
});

function variantsOf(model: SchemaModel, members: Schema[], discriminator: Schema['discriminator']): Variant[] {
  const mapping = entriesOf(discriminator?.mapping).map(([value, pointer]) => ({ value, to: model.at(pointer) }));
  const fallback = discriminator?.defaultMapping && model.at(discriminator.defaultMapping);
  const schemas = members.map(model.merge);
  for (const to of [...mapping.map((entry) => entry.to), ...(fallback ? [fallback] : [])]) {
    if (!schemas.some((schema) => schema.names.includes(to))) schemas.push(model.merge({ $ref: to.pointer }));
  }
  return schemas.flatMap((schema) => {
    if (!discriminator) return [{ schema, selectors: [], fallback: false }];
    const mapped = mapping.filter((entry) => schema.names.includes(entry.to)).map((entry) => entry.value);
    if (mapped.length === 0 && mapping.length > 0 && discriminator['x-explicitMappingOnly']) return [];
    const { alias } = schema;
    const implied = annotation(schema, 'x-discriminator-value') ?? (alias?.component ? alias.name : undefined);
    const selectors = mapped.length > 0 || implied === undefined ? mapped : [implied];
    return [{ schema, selectors, fallback: alias !== undefined && alias === fallback }];
  });
}

function unionsOfPart(model: SchemaModel, { schema, primary, datasets }: Part): Union[] {
  const union = (kind: Union['kind'], members: Schema[]): Union => ({
    kind,
    holder: schema,
    discriminator: schema.discriminator?.propertyName,
    variants: variantsOf(model, members, schema.discriminator),
    datasets,
  });
  if (!schema.oneOf && !schema.anyOf) {
    if (!schema.discriminator || !primary) return [];
    const heirs = (heirsByBase(model).get(schema) ?? []).map((heir) => ({ $ref: heir.pointer }));
    return [union('oneOf', heirs)];
  }
  return (['oneOf', 'anyOf'] as const).flatMap((kind) => {
    const real = realMembers(model, schema[kind]);
    return real.length < 2 || isEnumeration(model, real) ? [] : [union(kind, real)];
  });
}

/** The choices that a value has. A variant that builds on its own union has made that choice already. */
export const unionsOf = perObject(({ model, parts, taken }: MergedSchema): Union[] =>
  parts.flatMap((part) => {
    const isChosen = ({ schema: { alias } }: Variant): boolean =>
      alias?.schema !== part.schema && parts.some((other) => other.schema === alias?.schema);
    const isTaken = ({ kind }: Union): boolean =>
      Boolean(taken?.some(([union]) => union.holder === part.schema && union.kind === kind));
    return unionsOfPart(model, part).filter((one) => one.variants[0] && !one.variants.some(isChosen) && !isTaken(one));
  }),
);

/** What a value must be to fit `more` too. */
function extend(merged: MergedSchema, more: MergedSchema): MergedSchema {
  const added = more.parts.filter((part) => !merged.parts.some((known) => known.schema === part.schema));
  const parts = [...merged.parts, ...added.map((part) => ({ ...part, taken: true }))];
  return { ...merged, parts, names: [...merged.names, ...more.names] };
}

/** Takes one variant of the first of `unionsOf`. */
export const withVariant = perPart((merged: MergedSchema, variant: Variant): MergedSchema => {
  const union = unionsOf(merged)[0] as Union;
  return { ...extend(merged, variant.schema), taken: [...(merged.taken ?? []), [union, variant]] };
});

/** One form of a value: the first variant of each union. Conditions exclude each other, so only the first is met. */
export const firstForm = perObject((merged: MergedSchema): MergedSchema => {
  const variant = unionsOf(merged)[0]?.variants[0];
  if (variant) return firstForm(withVariant(merged, variant));
  const conditional = merged.parts.find(({ schema }) => schema.if && schema.then)?.schema;
  return conditional ? extend(merged, merged.model.mergeAll([conditional.if ?? {}, conditional.then ?? {}])) : merged;
});

/** The property that names a value's variant, with the name of the variant that it has taken or that it is. */
export function tagOf(merged: MergedSchema): { property: string; value: string } | undefined {
  const discriminator = annotation(merged, 'discriminator');
  const mapping = entriesOf(discriminator?.mapping);
  const nameOf = (part: Part): string[] =>
    mapping.flatMap(([name, pointer]) => (merged.model.at(pointer).schema === part.schema ? name : []));
  const value =
    merged.taken?.findLast(([union]) => union.discriminator === discriminator?.propertyName)?.[1].selectors[0] ??
    merged.parts.toReversed().flatMap(nameOf)[0] ??
    annotation(merged, 'x-discriminator-value') ??
    merged.names.findLast((name) => name.component)?.name;
  return discriminator && value !== undefined ? { property: discriminator.propertyName, value } : undefined;
}
