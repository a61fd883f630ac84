import { perObject } from '../../../shared/memo.ts';
import { identityOf, typeOfValue, type Value } from '../../../shared/openapi.ts';
import {
  choicesOf,
  type Direction,
  isBinary,
  isNever,
  labelOf,
  type MergedSchema,
  requiredOf,
  typesOf,
  unionsOf,
  validate,
  valuesOf,
  withVariant,
} from '../../../shared/schema/index.ts';

/** Unions inside unions multiply. Past this many forms, the inner ones are left whole. */
const mostForms = 256;

/** A schema with one variant of each union taken, in every way. So it does not matter where shared fields are written. */
export const formsOf = perObject((merged: MergedSchema): MergedSchema[] => {
  let forms = [merged];
  while (forms.length <= mostForms && forms.some((form) => unionsOf(form)[0])) {
    forms = forms.flatMap((form) => unionsOf(form)[0]?.variants.map((variant) => withVariant(form, variant)) ?? form);
  }
  return forms;
});

export const everyType = ['string', 'number', 'boolean', 'array', 'object'];

export const familyOf = (type: string): string => (type === 'integer' ? 'number' : type);

export function fits(merged: MergedSchema, value: unknown, direction?: Direction): boolean {
  return validate(merged.model, merged.source, value, { direction, steps: 20_000 }).misfits.length === 0;
}

/** The listed values that the form's other keywords allow too. Null counts as a type, and not as a value. */
export const valuesIn = perObject((form: MergedSchema): Value[] | null => {
  const values = choicesOf(form)?.map(({ value }) => value);
  // The discriminator's subtypes and a union's other variants would excuse a value.
  const allowed = (value: Value): boolean => value !== null && fits({ ...form, source: sourceOf(form) }, value);
  return values?.filter(allowed) ?? null;
});

export function sourceOf({ source, taken = [] }: MergedSchema): MergedSchema['source'] {
  return taken.length === 0 ? source : { allOf: [source, ...taken.map(([, variant]) => variant.schema.source)] };
}

/** The types that a form allows, without null. `properties` promises a reader an object, but binds no writer to one. */
export function typesIn(form: MergedSchema, direction: Direction): string[] {
  if (isNever(form)) return [];
  if (isBinary(form)) return ['string'];
  const values = valuesIn(form);
  if (values) return [...new Set(values.map(typeOfValue))];
  const types = direction === 'response' || valuesOf(form, 'type').length > 0 ? typesOf(form) : [];
  return types.length > 0 ? types.filter((type) => type !== 'null') : everyType;
}

const selectorsOf = (form: MergedSchema): string[] => form.taken?.flatMap(([, variant]) => variant.selectors) ?? [];

export const isSelected = (form: MergedSchema): boolean => selectorsOf(form).length > 0;

export const fieldNames = perObject((form: MergedSchema): string[] => [
  ...new Set(valuesOf(form, 'properties').flatMap(Object.keys)),
]);

/** What a reader would call a variant. */
export function nameOf(form: MergedSchema): string {
  const schema = form.taken?.at(-1)?.[1].schema ?? form;
  const label = labelOf(schema).map((part) => (typeof part === 'string' ? part : part.name));
  const fields = requiredOf(schema).size > 0 ? [...requiredOf(schema)] : fieldNames(schema);
  const shape = fields[0] && `{ ${fields.slice(0, 4).join(', ')}${fields.length > 4 ? ', …' : ''} }`;
  return selectorsOf(form).join(', ') || (schema.alias?.name ?? schema.source.title ?? shape ?? label.join(''));
}

/** What tells a form from its siblings: its keywords, its fields, and the constants among them. */
const traitsOf = perObject((form: MergedSchema): Set<string> => {
  const traits = form.parts.flatMap(({ schema }) =>
    Object.entries(schema).flatMap(([key, value]): string[] => {
      if (key === 'required' || key === 'enum') return (value as Value[]).map((one) => `${key} ${identityOf(one)}`);
      if (key === 'items' && typeof value === 'object') return [`items ${labelOf(form.model.merge(value))[0]}`];
      if (key !== 'properties')
        return typeof value === 'object' || /^(\$ref|description)$/.test(key) ? [] : [`${key}=${value}`];
      return Object.entries(schema.properties ?? {}).flatMap(([name, inner]) => {
        const merged = form.model.merge(inner);
        return [`.${name}`, `.${name}:${typesOf(merged)}:${choicesOf(merged)?.map(({ value }) => identityOf(value))}`];
      });
    }),
  );
  return new Set(traits);
});

function likeness(old: MergedSchema, now: MergedSchema): number {
  const [before, after] = [selectorsOf(old), selectorsOf(now)];
  const selected = before.some((selector) => after.includes(selector));
  if (before[0] && after[0] && !selected) return -1;
  const [a, b] = [traitsOf(old), traitsOf(now)];
  const shared = [...a].filter((trait) => b.has(trait)).length;
  const score = (shared + 1) / (a.size + b.size - shared + 1);
  const [name, other] = [old, now].map((form) => (form.taken?.at(-1)?.[1].schema ?? form).alias?.name);
  return score + Number(selected) + Number(name !== undefined && name === other);
}

/** Pairs each old form with the new one that is most like it. */
export function matchForms(olds: MergedSchema[], news: MergedSchema[]): Map<MergedSchema, MergedSchema> {
  const [pairs, taken] = [new Map<MergedSchema, MergedSchema>(), new Set<MergedSchema>()];
  const plain = olds.length === 1 && news.length === 1;
  const scored = olds.flatMap((old) => news.map((now) => ({ old, now, score: plain ? 1 : likeness(old, now) })));
  for (const { old, now, score } of scored.sort((a, b) => b.score - a.score)) {
    if (score < 0 || pairs.has(old) || taken.has(now)) continue;
    pairs.set(old, now);
    taken.add(now);
  }
  return pairs;
}
