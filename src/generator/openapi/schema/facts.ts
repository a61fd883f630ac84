import { entriesOf, type Numeric, numberOf, stringifyJson, textOfValue, type Value } from '../../../shared/openapi.ts';
import type { Fact } from '../../../theme/model.ts';
import { membersOf } from './members.ts';
import { annotation, type Shape, valuesOf } from './shape.ts';
import { typesOf } from './types.ts';

/** Each bound, and whether the greater of two is the tighter. */
const bounds = [
  ['minimum', true],
  ['exclusiveMinimum', true],
  ['maximum', false],
  ['exclusiveMaximum', false],
  ['minLength', true],
  ['maxLength', false],
  ['minItems', true],
  ['maxItems', false],
  ['minContains', true],
  ['maxContains', false],
  ['minProperties', true],
  ['maxProperties', false],
] as const;

const cumulative = ['multipleOf', 'pattern', 'contentMediaType', 'contentEncoding'] as const;

/** A value as typed. A string is quoted only where it would otherwise be invisible or pass for another type. */
export function showValue(value: Value, shape?: Shape): string {
  if (typeof value !== 'string') return stringifyJson(value);
  const onlyText = shape && String(typesOf(shape)) === 'string';
  const ambiguous = /^$|^\s|\s$|\n/.test(value) || (!onlyText && /^(null|true|false|-?\d+(\.\d+)?)$/.test(value));
  return ambiguous ? JSON.stringify(value) : value;
}

function tightest(values: Numeric[], greater: boolean): Numeric {
  return values.reduce((kept, value) => (numberOf(value) > numberOf(kept) === greater ? value : kept));
}

function structuralFacts(shape: Shape, keywords: Set<string>): Fact[] {
  const facts: Fact[] = [];
  const isOff = (keyword: 'additionalProperties' | 'unevaluatedProperties' | 'items' | 'unevaluatedItems'): boolean =>
    keywords.has(keyword) && valuesOf(shape, keyword).includes(false);
  if (keywords.has('uniqueItems') && valuesOf(shape, 'uniqueItems').includes(true)) {
    facts.push({ label: 'uniqueItems', values: [] });
  }
  if (isOff('items') || isOff('unevaluatedItems')) facts.push({ label: 'closedList', values: [] });
  if (isOff('additionalProperties') || isOff('unevaluatedProperties')) facts.push({ label: 'closed', values: [] });
  else if (annotation(shape, 'additionalProperties') === true) facts.push({ label: 'open', values: [] });
  if (keywords.has('required')) {
    const listed = new Set(membersOf(shape)[0]?.members.map((member) => member.role === 'field' && member.name));
    const unlisted = [...new Set(valuesOf(shape, 'required').flat())].filter((name) => !listed.has(name));
    if (unlisted.length > 0) facts.push({ label: 'requires', values: unlisted });
  }
  for (const [subject, values] of valuesOf(shape, 'dependentRequired').flatMap(entriesOf)) {
    facts.push({ label: 'dependentRequired', subject, values });
  }
  const xml = Object.entries(annotation(shape, 'xml') ?? {}).filter(([, value]) => value !== false);
  if (xml.length > 0) {
    facts.push({ label: 'xml', values: xml.map(([key, value]) => (value === true ? key : `${key}=${value}`)) });
  }
  return facts;
}

/** The default and the constraints, merged over all parts. `0`, `false`, `""` and null are values like any other. */
export function factsOf(shape: Shape): Fact[] {
  const keywords = new Set<string>();
  for (const { schema } of shape.parts) for (const keyword in schema) keywords.add(keyword);
  const facts: Fact[] = [];
  const initial = annotation(shape, 'default');
  if (initial !== undefined) facts.push({ label: 'default', values: [showValue(initial, shape)] });
  for (const [label, greater] of bounds) {
    const values = keywords.has(label) ? valuesOf(shape, label) : [];
    if (values.length > 0) facts.push({ label, values: [textOfValue(tightest(values, greater))] });
  }
  for (const label of cumulative) {
    if (keywords.has(label)) facts.push({ label, values: [...new Set(valuesOf(shape, label).map(textOfValue))] });
  }
  return [...facts, ...structuralFacts(shape, keywords)];
}

export function examplesOf(shape: Shape): Value[] {
  const example = annotation(shape, 'example');
  return [...(example === undefined ? [] : [example]), ...(annotation(shape, 'examples') ?? [])];
}
