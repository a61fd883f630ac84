// Compares the fields, the items and the conditions of two forms.
import { getKey, type Schema } from '../../../shared/openapi.ts';
import {
  annotation,
  datasetsOfField,
  isAbsent,
  isNever,
  itemSchemas,
  type MergedSchema,
  requiredOf,
  subschemasAt,
  valuesOf,
  walkFields,
} from '../../../shared/schema/index.ts';
import { comparePresence, compareRule, type Finding, type Lifetime, levelOf, withSunset } from '../finding.ts';
import { fieldNames } from './forms.ts';
import { type Both, type Comparison, type Edge, holderOf, type PairContext } from './pair.ts';

const isSchema = (one: unknown): one is Schema => typeof one === 'object';

export function lifetimeOf(merged: MergedSchema): Lifetime {
  return { deprecated: annotation(merged, 'deprecated'), 'x-sunset': annotation(merged, 'x-sunset') };
}

/** A field as it is written. The model's own members share what is written alike, and so lose its place. */
function fieldOf(form: MergedSchema, name: string) {
  const parts = form.parts.filter(({ schema }) => getKey(schema.properties, name));
  const schemas = parts.map(({ schema }) => getKey(schema.properties, name) as Schema);
  const merged = schemas.length === 1 ? form.model.merge(schemas[0] as Schema) : form.model.mergeAll(schemas);
  const required = requiredOf(form).has(name);
  return {
    schemas,
    merged,
    required,
    holder: parts.at(-1)?.schema,
    inherited: parts.find((part) => part.datasets)?.datasets,
  };
}

const restOf = (form: MergedSchema, keys: (keyof Schema)[]): unknown[] => keys.flatMap((key) => valuesOf(form, key));
const isClosed = (form: MergedSchema, keys: (keyof Schema)[]): boolean =>
  restOf(form, keys).some((one) => one === false || (isSchema(one) && isNever(form.model.merge(one))));
const otherFields: (keyof Schema)[] = ['additionalProperties', 'unevaluatedProperties'];
const otherItems: (keyof Schema)[] = ['items', 'unevaluatedItems'];

/** What a map or a pattern says of a name that is not listed. */
const unlisted = ({ parts }: MergedSchema, name: string): Schema[] =>
  parts.flatMap(({ schema }) => subschemasAt(schema, name)).filter(isSchema);

function compareField(
  forms: Both<MergedSchema>,
  name: string,
  context: PairContext,
  { findings, edges }: Comparison,
): void {
  const { direction, today, hasDatasets, ownerOf } = context;
  const [old, now] = [fieldOf(forms[0], name), fieldOf(forms[1], name)];
  const [before, after] = [old, now].map((field) =>
    (field.holder || field.required) && !isAbsent(field.merged, direction) ? field : undefined,
  );
  const declared = (field: typeof old): string[] | undefined => datasetsOfField(field.merged) ?? field.inherited;
  const datasets: Edge['datasets'] = hasDatasets
    ? [declared(old.holder ? old : now), declared(now.holder ? now : old)]
    : undefined;
  const step = { name, owner: ownerOf(old.holder, now.holder), datasets };
  const schemas: Both<Schema[]> = [
    old.holder ? old.schemas : unlisted(forms[0], name),
    now.holder ? now.schemas : unlisted(forms[1], name),
  ];
  const bothSpeak = before && after ? true : !(old.holder && now.holder) && schemas.every((some) => some.length > 0);
  if (bothSpeak) edges.push({ ...step, schemas });

  let finding = comparePresence(before, after, direction);
  if (!finding) return;
  if (before && after) {
    const [was, at] = forms.map((form) => form.parts.find(({ schema }) => schema.required?.includes(name))?.schema);
    // A schema may require a field of its base.
    const owner = ownerOf(was, at) === step.owner ? step.owner : undefined;
    findings.push({ ...finding, ...step, owner, at: [now.schemas.at(-1) ?? at], was: [was, 'required'] });
    return;
  }
  const closed = isClosed(forms[after ? 0 : 1], otherFields);
  if (direction === 'request' && !after && (closed || isNever(now.merged))) finding.level = 'breaking';
  if (direction === 'response' && after && closed) finding.level = 'caution';
  const isListed = (field: typeof old): boolean => field.holder !== undefined && !isNever(field.merged);
  if (isListed(old) && isListed(now)) {
    const flag = direction === 'request' ? 'readOnly' : 'writeOnly';
    finding = { level: finding.level, ...(after ? { kind: 'readWrite', keyword: flag } : { kind: flag }) };
  } else if (!old.holder && !now.holder) finding = comparePresence(before ?? {}, after ?? {}, direction) as Finding;
  const field = after ? now : old;
  findings.push({
    ...withSunset(finding, lifetimeOf(old.merged), today),
    ...step,
    inner: hasDatasets ? walkFields(field.merged).flatMap((inner) => inner.datasets) : undefined,
    at: now.holder ? [now.schemas.at(-1)] : [holderOf(forms[1], 'properties', 'required'), 'properties'],
    was: [old.schemas.at(-1)],
  });
}

/** What is said of the fields or items that are not listed. */
function compareRest(
  forms: Both<MergedSchema>,
  keys: (keyof Schema)[],
  name: string,
  context: PairContext,
  result: Comparison,
): void {
  const [was, is] = forms.map((form) => isClosed(form, keys));
  const [before, after] = forms.map((form) => holderOf(form, ...(keys as string[])));
  const owner = context.ownerOf(before, after);
  if (was !== is) {
    const level = levelOf(context.direction, { narrows: is, widens: was && name === '[]' });
    const [rule] = compareRule('items', was ? ['false'] : [], is ? ['false'] : [], level);
    const finding = name === '*' ? ({ kind: is ? 'closed' : 'opened', level } as const) : (rule as Finding);
    result.findings.push({ ...finding, owner, at: [after, keys[0]], was: [before] });
  } else if (!is) {
    const schemas = forms.map((form) => restOf(form, keys).filter(isSchema)) as Both<Schema[]>;
    result.edges.push({ name, owner, schemas });
  }
}

function underKeys(
  forms: Both<MergedSchema>,
  keyword: 'patternProperties' | 'dependentSchemas',
): [string, Both<Schema[]>][] {
  const maps = forms.map((form) => valuesOf(form, keyword));
  return [...new Set(maps.flat().flatMap(Object.keys))].map((key) => [
    key,
    maps.map((some) => some.flatMap((map) => getKey(map, key) ?? [])) as Both<Schema[]>,
  ]);
}

export function compareMembers(
  forms: Both<MergedSchema>,
  type: string,
  context: PairContext,
  result: Comparison,
): void {
  if (type === 'object') {
    const names = new Set(forms.flatMap((form) => [...fieldNames(form), ...requiredOf(form)]));
    for (const name of names) compareField(forms, name, context, result);
    compareRest(forms, otherFields, '*', context, result);
    for (const [pattern, schemas] of underKeys(forms, 'patternProperties')) {
      result.edges.push({ name: `/${pattern}/`, schemas });
      if (context.direction === 'request' && schemas[1].length === 0 && isClosed(forms[1], otherFields)) {
        result.findings.push(...compareRule('patternProperties', [pattern], [], 'breaking'));
      }
    }
    for (const [, schemas] of underKeys(forms, 'dependentSchemas'))
      result.edges.push({ schemas, opaque: 'dependentSchemas' });
  } else if (type === 'array') {
    const length = Math.max(0, ...forms.flatMap((form) => valuesOf(form, 'prefixItems').map((tuple) => tuple.length)));
    for (let index = 0; index < length; index++) {
      result.edges.push({
        name: `[${index}]`,
        schemas: forms.map((form) => itemSchemas(form, index)) as Both<Schema[]>,
      });
    }
    compareRest(forms, otherItems, '[]', context, result);
  }
}

const conditions = ['not', 'if', 'then', 'else', 'contains', 'propertyNames', 'contentSchema'] as const;

export function compareConditions(forms: Both<MergedSchema>, context: PairContext, result: Comparison): void {
  for (const keyword of conditions) {
    const schemas = forms.map((form) => valuesOf(form, keyword)) as Both<Schema[]>;
    if (schemas[0].length + schemas[1].length === 0) continue;
    const [before, after] = forms.map((form) => holderOf(form, keyword));
    const owner = context.ownerOf(before, after);
    const effect = { narrows: !before, widens: !after };
    if (before && after) result.edges.push({ owner, schemas, opaque: keyword });
    else {
      const level = levelOf(context.direction, effect);
      const finding = compareRule(keyword, before ? ['…'] : [], after ? ['…'] : [], level)[0] as Finding;
      // `then` and `else` come and go with their `if`.
      const follows = /^(then|else)$/.test(keyword) && forms.some((form) => !holderOf(form, 'if'));
      if (!follows) result.findings.push({ ...finding, owner, at: [after, keyword], was: [before] });
    }
  }
}
