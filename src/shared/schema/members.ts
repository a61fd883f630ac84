import { perObject, remember } from '../memo.ts';
import { annotation, type MergedSchema, valuesOf } from './merge.ts';
import type { Schema } from './schema.ts';
import { segmentOf, uniqueIn } from './segments.ts';
import { entriesOf } from './values.ts';
import { type Union, unionsOf, type Variant } from './variants.ts';

const conditions = ['not', 'if', 'then', 'else', 'contains', 'propertyNames', 'contentSchema'] as const;

export type Role = 'field' | 'key' | 'pattern' | 'item' | 'variant' | 'dependent' | (typeof conditions)[number];

/** One row under a schema: a property, a map's values, a tuple's item, a variant or a condition. */
export interface Member {
  role: Role;
  name: string;
  /** Its step of a path, unique among the members of its schema. */
  segment: string;
  schema: MergedSchema;
  required?: boolean;
  /** Those of the part that declares it. */
  datasets?: string[];
  variant?: Variant;
}

export interface MemberGroup {
  kind: 'fields' | 'oneOf' | 'anyOf' | 'conditions';
  discriminator?: string;
  members: Member[];
}

/** The schemas under each key of a keyword, over all parts. */
function collect(
  merged: MergedSchema,
  keyword: 'properties' | 'patternProperties' | 'dependentSchemas',
  role: Role,
): Member[] {
  if (!merged.parts.some(({ schema }) => schema[keyword])) return [];
  const found = new Map<string, { schemas: Schema[]; datasets?: string[] }>();
  for (const { schema, datasets } of merged.parts) {
    for (const [name, member] of entriesOf(schema[keyword])) {
      const known = remember(found, name, () => ({ schemas: [] }));
      known.schemas.push(member);
      known.datasets ??= datasets;
    }
  }
  return Array.from(found, ([name, { schemas, datasets }]) => {
    const segment = role === 'pattern' ? '*' : (role === 'field' ? '' : ':') + segmentOf(name);
    return { role, name, segment, datasets, schema: merged.model.mergeAll(schemas) };
  });
}

function schemaUnder(merged: MergedSchema, ...keys: (keyof Schema)[]): MergedSchema | undefined {
  const schemas = keys.flatMap((key) => valuesOf(merged, key)).filter((value) => typeof value === 'object');
  return schemas.length > 0 ? merged.model.mergeAll(schemas as Schema[]) : undefined;
}

/** What the values of a map's free keys are. */
export function mapValuesOf(merged: MergedSchema): MergedSchema | undefined {
  return schemaUnder(merged, 'additionalProperties', 'unevaluatedProperties');
}

/** The items of a plain list. A list has no rows of its own: it shows those of its items. */
export const itemsOf = perObject((merged: MergedSchema): MergedSchema | null => {
  const mixed = merged.parts.some(({ schema }) => schema.prefixItems || schema.properties || schema.contains);
  return (mixed || unionsOf(merged).length > 0 ? undefined : schemaUnder(merged, 'items', 'unevaluatedItems')) ?? null;
});

/** What is written for a list's item at `index`. */
export function itemSchemas({ parts }: MergedSchema, index: number): Schema[] {
  return parts
    .map(({ schema }) => schema.prefixItems?.[index] ?? schema.items)
    .filter((one) => typeof one === 'object');
}

/** A schema, its items, their items and so on. The last has the rows. */
export const layersOf = perObject((merged: MergedSchema): MergedSchema[] => {
  const layers = [merged];
  // A list of itself has no end, and merged items are a new schema each time.
  for (let items = itemsOf(merged); items && !layers.includes(items) && layers.length < 12; items = itemsOf(items)) {
    layers.push(items);
  }
  return layers;
});

export const requiredOf = perObject((merged: MergedSchema) => new Set(valuesOf(merged, 'required').flat()));

/** The listed properties by name, a base's first. */
export const propertiesOf = perObject((merged: MergedSchema): Map<string, Member> => {
  const members = collect(merged, 'properties', 'field');
  for (const member of members) member.required = requiredOf(merged).has(member.name);
  return new Map(members.map((member) => [member.name, member]));
});

function fieldsOf(merged: MergedSchema): Member[] {
  const members = [...propertiesOf(merged).values(), ...collect(merged, 'patternProperties', 'pattern')];
  const values = mapValuesOf(merged);
  if (values) {
    members.push({
      role: 'key',
      name: annotation(values, 'x-additionalPropertiesName') ?? '',
      segment: '*',
      schema: values,
    });
  }
  const tuples = valuesOf(merged, 'prefixItems');
  for (let index = 0; tuples.some((tuple) => index < tuple.length); index++) {
    const schema = merged.model.mergeAll(itemSchemas(merged, index));
    members.push({ role: 'item', name: `[${index}]`, segment: `${index}`, schema });
  }
  const items = itemsOf(merged) ? undefined : schemaUnder(merged, 'items', 'unevaluatedItems');
  if (items) members.push({ role: 'item', name: '[…]', segment: '*', schema: items });
  return members;
}

function groupOf({ kind, discriminator, variants, datasets }: Union): MemberGroup {
  const members = variants.map((variant, index): Member => {
    const { parts, alias } = variant.schema;
    const name = parts.findLast((part) => part.own && part.schema.title)?.schema.title ?? alias?.name ?? '';
    // A title is translated, so it cannot be in a path.
    const segment = `:${alias ? segmentOf(alias.name) : index + 1}`;
    return { role: 'variant', name, segment, schema: variant.schema, variant, datasets };
  });
  return { kind, discriminator, members };
}

/** Whether no value fits, which is what a schema of `false` says. */
export function isNever({ parts }: MergedSchema): boolean {
  return parts.some(({ schema }) => schema.not && Object.keys(schema.not).length === 0);
}

function conditionsOf(merged: MergedSchema): Member[] {
  const members = collect(merged, 'dependentSchemas', 'dependent');
  for (const { schema, datasets } of isNever(merged) ? [] : merged.parts) {
    for (const role of conditions) {
      const under = schema[role];
      if (under) members.push({ role, name: '', segment: `:${role}`, schema: merged.model.merge(under), datasets });
    }
  }
  return members;
}

export const membersOf = perObject((merged: MergedSchema): MemberGroup[] => {
  const groups: MemberGroup[] = [
    { kind: 'fields', members: fieldsOf(merged) },
    ...unionsOf(merged).map(groupOf),
    { kind: 'conditions', members: conditionsOf(merged) },
  ];
  const taken = new Set<string>();
  for (const { members } of groups) for (const member of members) member.segment = uniqueIn(taken, member.segment);
  return groups.filter((group) => group.members.length > 0);
});

/** The rows that a field of this schema unfolds. */
export function rowsOf(merged: MergedSchema): MemberGroup[] {
  return membersOf(itemsOf(merged) ? (layersOf(merged).at(-1) as MergedSchema) : merged);
}

/** The rows under a schema at any depth, counted breadth first until there are more than `enough`. */
export function countRows(root: MergedSchema, enough: number): number {
  const schemas = [root];
  for (const schema of schemas) {
    for (const { members } of rowsOf(schema)) for (const member of members) schemas.push(member.schema);
    if (schemas.length - 1 > enough) break;
  }
  return schemas.length - 1;
}
