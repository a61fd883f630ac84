import { type FactKeyword, keywords } from './keywords.ts';
import { propertiesOf, requiredOf } from './members.ts';
import { annotation, byPrecedence, type MergedSchema, tightest, valuesOf } from './merge.ts';
import type { Schema } from './schema.ts';
import { typesOf } from './types.ts';
import { entriesOf, stringifyJson, textOfValue, type Value } from './values.ts';

export interface SchemaFact {
  label: FactKeyword | 'default' | 'closedList' | 'closed' | 'open' | 'requires' | 'dependentRequired' | 'xml';
  /** The field that the label names. */
  subject?: string;
  values: string[];
}

const shown = Object.keys(keywords).filter((key) => keywords[key]?.fact) as FactKeyword[];

/** A value as typed. A string is quoted only where it would otherwise be invisible or pass for another type. */
export function showValue(value: Value, merged?: MergedSchema): string {
  if (typeof value !== 'string') return stringifyJson(value);
  const onlyText = merged && String(typesOf(merged)) === 'string';
  const ambiguous = /^$|^\s|\s$|\n/.test(value) || (!onlyText && /^(null|true|false|-?\d+(\.\d+)?)$/.test(value));
  return ambiguous ? JSON.stringify(value) : value;
}

/** The default and the constraints, merged over all parts. `0`, `false`, `""` and null are values like any other. */
export function factsOf(merged: MergedSchema): SchemaFact[] {
  const facts: SchemaFact[] = [];
  const add = (label: SchemaFact['label'], values: string[] = []): unknown => facts.push({ label, values });
  const present = new Set(merged.parts.flatMap(({ schema }) => Object.keys(schema)));
  const initial = annotation(merged, 'default');
  if (initial !== undefined) add('default', [showValue(initial, merged)]);
  for (const key of shown.filter((one) => present.has(one))) {
    const { fact } = keywords[key] ?? {};
    if (fact === 'every') add(key, [...new Set(valuesOf(merged, key).map(textOfValue))]);
    else if (fact !== 'flag') add(key, [textOfValue(tightest(merged, key))]);
    else if (valuesOf(merged, key).includes(true)) add(key);
  }
  const isOff = (key: 'additionalProperties' | 'unevaluatedProperties' | 'items' | 'unevaluatedItems'): boolean =>
    present.has(key) && valuesOf(merged, key).includes(false);
  if (isOff('items') || isOff('unevaluatedItems')) add('closedList');
  if (isOff('additionalProperties') || isOff('unevaluatedProperties')) add('closed');
  else if (annotation(merged, 'additionalProperties') === true) add('open');
  const unlisted = present.has('required')
    ? [...requiredOf(merged)].filter((name) => !propertiesOf(merged).has(name))
    : [];
  if (unlisted.length > 0) add('requires', unlisted);
  for (const [subject, values] of valuesOf(merged, 'dependentRequired').flatMap(entriesOf)) {
    facts.push({ label: 'dependentRequired', subject, values });
  }
  const xml = Object.entries(annotation(merged, 'xml') ?? {}).filter(([, value]) => value !== false);
  const hints = xml.map(([key, value]) => (value === true ? key : `${key}=${value}`));
  if (hints.length > 0) add('xml', hints);
  return facts;
}

/** The examples of the part that speaks first. */
export function statedExamples(merged: MergedSchema): Value[] {
  const part = byPrecedence(merged).find(({ schema }) => examplesIn(schema).length > 0);
  return part ? examplesIn(part.schema) : [];
}

export function examplesIn({ example, examples = [] }: Schema): Value[] {
  return example === undefined ? examples : [example, ...examples];
}
