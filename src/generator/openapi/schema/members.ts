import { perObject, remember } from '../../../shared/memo.ts';
import { entriesOf, type Schema } from '../../../shared/openapi.ts';
import type { FieldRole, GroupKind } from '../../../theme/model.ts';
import { segmentOf, uniqueIn } from '../anchors.ts';
import { annotation, declaredDatasets, type Shape, schemasOf, shapeOfAll, valuesOf } from './shape.ts';
import { type Union, unionsOf, type Variant } from './variants.ts';

/** One row under a schema: a property, a map's values, a tuple's item, a variant or a condition. */
export interface Member {
  role: FieldRole;
  name: string;
  /** Its part of an anchor, unique among the members of its shape. */
  segment: string;
  shape: Shape;
  required?: boolean;
  /** Those of the part that declares it. */
  datasets?: string[];
  variant?: Variant;
}

export interface MemberGroup {
  kind: GroupKind;
  discriminator?: string;
  members: Member[];
}

const conditions = ['not', 'if', 'then', 'else', 'contains', 'propertyNames', 'contentSchema'] as const;

/** The schemas under each key of a keyword, over all parts. */
function collect(shape: Shape, keyword: 'properties' | 'patternProperties' | 'dependentSchemas') {
  if (!shape.parts.some(({ schema }) => schema[keyword])) return [];
  const found = new Map<string, { schemas: Schema[]; datasets?: string[] }>();
  for (const { schema, datasets } of shape.parts) {
    for (const [name, member] of entriesOf(schema[keyword])) {
      const known = remember(found, name, () => ({ schemas: [] }));
      known.schemas.push(member);
      known.datasets ??= datasets;
    }
  }
  return [...found].map(([name, { schemas, datasets }]) => ({
    name,
    datasets,
    shape: shapeOfAll(shape.definitions, schemas),
  }));
}

function shapeUnder(shape: Shape, ...keywords: (keyof Schema)[]): Shape | undefined {
  const schemas = schemasOf(keywords.flatMap((keyword) => valuesOf(shape, keyword) as Schema[]));
  return schemas.length > 0 ? shapeOfAll(shape.definitions, schemas) : undefined;
}

/** What the values of a map's free keys are. */
export function mapValuesOf(shape: Shape): Shape | undefined {
  return shapeUnder(shape, 'additionalProperties', 'unevaluatedProperties');
}

/** The items of a plain list. A list has no rows of its own: it shows those of its items. */
export const itemsOf = perObject((shape: Shape): Shape | null => {
  const mixed = shape.parts.some(({ schema }) => schema.prefixItems || schema.properties || schema.contains);
  return (mixed || unionsOf(shape).length > 0 ? undefined : shapeUnder(shape, 'items', 'unevaluatedItems')) ?? null;
});

/** A shape, its items, their items and so on. The last has the rows. */
export const layersOf = perObject((shape: Shape): Shape[] => {
  const layers = [shape];
  // A list of itself has no end, and merged items are a new shape each time.
  for (let items = itemsOf(shape); items && !layers.includes(items) && layers.length < 12; items = itemsOf(items)) {
    layers.push(items);
  }
  return layers;
});

/** The datasets that a field declares, on itself or on its items. */
export function datasetsOfField(shape: Shape): string[] | undefined {
  for (const layer of layersOf(shape)) {
    const datasets = declaredDatasets(layer);
    if (datasets) return datasets;
  }
  return undefined;
}

function fieldsOf(shape: Shape): Member[] {
  const required = new Set(valuesOf(shape, 'required').flat());
  const members = collect(shape, 'properties').map(
    ({ name, datasets, shape }): Member => ({
      role: 'field',
      name,
      segment: segmentOf(name),
      shape,
      required: required.has(name),
      datasets,
    }),
  );
  for (const found of collect(shape, 'patternProperties')) members.push({ role: 'pattern', segment: '*', ...found });
  const values = mapValuesOf(shape);
  if (values) {
    const name = annotation(values, 'x-additionalPropertiesName') ?? '';
    members.push({ role: 'key', name, segment: '*', shape: values });
  }
  const tuples = valuesOf(shape, 'prefixItems');
  for (let index = 0; tuples.some((tuple) => index < tuple.length); index++) {
    const schemas = tuples.flatMap((tuple) => tuple[index] ?? []);
    members.push({
      role: 'item',
      name: `[${index}]`,
      segment: `${index}`,
      shape: shapeOfAll(shape.definitions, schemas),
    });
  }
  const items = itemsOf(shape) ? undefined : shapeUnder(shape, 'items', 'unevaluatedItems');
  if (items) members.push({ role: 'item', name: '[…]', segment: '*', shape: items });
  return members;
}

function groupOf({ kind, discriminator, variants, datasets }: Union): MemberGroup {
  const members = variants.map((variant, index): Member => {
    const { shape } = variant;
    const name = shape.parts.findLast((part) => part.own && part.schema.title)?.schema.title ?? shape.alias?.name ?? '';
    // A title is translated, so it cannot be in an anchor.
    const segment = `:${shape.alias ? segmentOf(shape.alias.name) : index + 1}`;
    return { role: 'variant', name, segment, shape, variant, datasets };
  });
  return { kind, discriminator, members };
}

/** Whether no value fits, which is what a schema of `false` says. */
export function isNever(shape: Shape): boolean {
  return shape.parts.some(({ schema }) => schema.not && Object.keys(schema.not).length === 0);
}

function conditionsOf(shape: Shape): Member[] {
  const members = collect(shape, 'dependentSchemas').map(
    (found): Member => ({ role: 'dependent', segment: `:${segmentOf(found.name)}`, ...found }),
  );
  for (const { schema, datasets } of isNever(shape) ? [] : shape.parts) {
    for (const role of conditions) {
      const under = schema[role];
      if (under)
        members.push({ role, name: '', segment: `:${role}`, shape: shape.definitions.shapeOf(under), datasets });
    }
  }
  return members;
}

export const membersOf = perObject((shape: Shape): MemberGroup[] => {
  const groups: MemberGroup[] = [
    { kind: 'fields', members: fieldsOf(shape) },
    ...unionsOf(shape).map(groupOf),
    { kind: 'conditions', members: conditionsOf(shape) },
  ];
  const taken = new Set<string>();
  for (const { members } of groups) for (const member of members) member.segment = uniqueIn(taken, member.segment);
  return groups.filter((group) => group.members.length > 0);
});

/** The rows that a field of this shape unfolds. */
export function rowsOf(shape: Shape): MemberGroup[] {
  return membersOf(itemsOf(shape) ? (layersOf(shape).at(-1) as Shape) : shape);
}

/** The rows under a shape at any depth, counted breadth first until there are more than `enough`. */
export function countRows(root: Shape, enough: number): number {
  const shapes = [root];
  for (const shape of shapes) {
    for (const { members } of rowsOf(shape)) for (const member of members) shapes.push(member.shape);
    if (shapes.length - 1 > enough) break;
  }
  return shapes.length - 1;
}
