// The one validator. It judges each pair of a schema and a value once, and stops when its budget is spent.
import { perPart, remember } from '../memo.ts';
import { breach } from './assertions.ts';
import { type Described, type Direction, fieldAt, isAbsent } from './fields.ts';
import { requiredOf } from './members.ts';
import type { SchemaModel } from './model.ts';
import { matches, parsePattern } from './pattern.ts';
import type { Schema } from './schema.ts';
import { entriesOf, isObject, numberOf, type Value } from './values.ts';
import { subschemasAt } from './walk.ts';

export interface Misfit {
  /** The keys that lead to the value at fault. */
  path: Key[];
  keyword: string;
  /** The end of a sentence about that value: "must be at least 1". */
  message: string;
  /** The required property that the value lacks. */
  missing?: string;
}

export interface Verdict {
  misfits: Misfit[];
  /** Why a part of the value could not be judged. Such a part counts as fitting. */
  unchecked?: string;
}

export interface ValidateOptions {
  /** A request need not hold what is read-only, nor a response what is write-only. */
  direction?: Direction;
  /** A value may fit several members of a `oneOf` if one requires all that another does: those were meant to overlap. */
  overlap?: boolean;
  steps?: number;
}

type Key = string | number;

/** `covered` has the keys that some schema described, which `unevaluatedProperties` leaves alone. */
interface Outcome {
  misfits: Misfit[];
  covered: Set<Key>;
}

const deepest = 600;
const mostMisfits = 100;

const overlaps = perPart((model: SchemaModel, members: Schema[]): boolean => {
  const lists = members.map((member) => requiredOf(model.merge(member)));
  return lists.some((list) => lists.some((other) => other !== list && [...other].every((name) => list.has(name))));
});

/** A misfit which says that the value is another variant altogether. */
const isStranger = ({ path, keyword }: Misfit): boolean =>
  (path.length === 0 && keyword === 'type') || (path.length < 2 && (keyword === 'const' || keyword === 'enum'));

/** The ways in which a value does not fit a schema, by JSON Schema 2020-12. `format` is not checked. */
export function validate(model: SchemaModel, root: Schema, data: unknown, options: ValidateOptions = {}): Verdict {
  const budget = { steps: options.steps ?? 1_000_000 };
  const outcomes = new Map<Schema, Map<Value, Outcome>>();
  const patterns = new Map<string, ReturnType<typeof parsePattern>>();
  let unchecked: string | undefined;
  let depth = 0;

  const fitsPattern = (pattern: string, text: string): boolean | undefined => {
    const parsed = remember(patterns, pattern, parsePattern);
    const fits = parsed && matches(parsed, text, budget);
    if (fits === undefined) unchecked ??= `the pattern ${pattern} could not be applied`;
    return fits;
  };

  const isExcused = (schema: Schema, { path, missing }: Misfit, direction: Direction): boolean => {
    let field: Described | undefined = { schema: model.merge(schema), datasets: [] };
    for (const key of [...path, missing]) if (typeof key === 'string') field &&= fieldAt(field, key);
    return missing !== undefined && field !== undefined && isAbsent(field.schema, direction);
  };

  function judge(schema: Schema | boolean, value: Value): Outcome {
    const outcome: Outcome = { misfits: [], covered: new Set() };
    if (schema === false) outcome.misfits.push({ path: [], keyword: 'false', message: 'is not allowed' });
    if (typeof schema === 'boolean') return outcome;
    const known = remember(outcomes, schema, () => new Map<Value, Outcome>());
    if (known.has(value)) return known.get(value) as Outcome;
    if (--budget.steps < 0 || depth > deepest) throw new RangeError();
    // A schema that includes itself asks nothing more the second time.
    known.set(value, { misfits: [], covered: new Set() });
    depth++;
    apply(schema, value, outcome);
    depth--;
    const { direction } = options;
    if (direction)
      outcome.misfits = outcome.misfits.filter((one) => !one.missing || !isExcused(schema, one, direction));
    known.set(value, outcome);
    return outcome;
  }

  function apply(schema: Schema, value: Value, { misfits, covered }: Outcome): void {
    const fail = (keyword: string, message: string, missing?: string): unknown =>
      misfits.push({ path: [], keyword, message, missing });
    const fits = (inner: Schema, item = value): boolean => judge(inner, item).misfits.length === 0;
    const include = (inner: Schema | boolean | undefined, key?: Key): void => {
      if (inner === undefined || misfits.length > mostMisfits) return;
      const found = judge(inner, key === undefined ? value : ((value as Record<Key, Value>)[key] as Value));
      for (const one of found.misfits) misfits.push(key === undefined ? one : { ...one, path: [key, ...one.path] });
      for (const one of key === undefined ? found.covered : [key]) covered.add(one);
      budget.steps -= found.misfits.length + (key === undefined ? found.covered.size : 0);
    };

    for (const key in schema) {
      const message = breach(schema, key as keyof Schema, value);
      if (message) fail(key, message);
    }
    if (typeof value === 'string' && schema.pattern !== undefined && fitsPattern(schema.pattern, value) === false) {
      fail('pattern', `must match the pattern ${schema.pattern}`);
    }
    if (schema.$ref !== undefined) include(model.at(schema.$ref).schema);
    for (const member of schema.allOf ?? []) include(member);
    for (const kind of ['oneOf', 'anyOf'] as const) {
      const members = schema[kind];
      if (!members?.length) continue;
      const fitting = members.filter((member) => fits(member));
      const countOf = (member: Schema): number => judge(member, value).misfits.length;
      const alike = fitting[0] ? fitting : members.filter((member) => !judge(member, value).misfits.some(isStranger));
      // With none that fits, the misfits of the nearest variant say most.
      for (const member of fitting[0] ? fitting : alike.sort((a, b) => countOf(a) - countOf(b)).slice(0, 1))
        include(member);
      if (alike.length === 0) fail(kind, 'fits none of its variants');
      const several = kind === 'oneOf' && fitting.length > 1 && !schema.discriminator;
      if (several && !(options.overlap && (value === null || overlaps(model, members))))
        fail(kind, 'fits more than one of its variants');
    }
    if (schema.not && fits(schema.not) && !unchecked) fail('not', 'is not allowed');
    if (schema.if) for (const inner of fits(schema.if) ? [schema.if, schema.then] : [schema.else]) include(inner);

    const keys: Key[] = Array.isArray(value) ? [...value.keys()] : isObject(value) ? Object.keys(value) : [];
    budget.steps -= keys.length;
    if (isObject(value)) {
      const has = (name: string): boolean => Object.hasOwn(value, name);
      const implied = entriesOf(schema.dependentRequired).flatMap(([name, names]) => (has(name) ? names : []));
      for (const name of [...(schema.required ?? []), ...implied]) {
        if (!has(name)) fail('required', `lacks the required property "${name}"`, name);
      }
      for (const [name, inner] of entriesOf(schema.dependentSchemas)) if (has(name)) include(inner);
      for (const key of keys) if (schema.propertyNames && !fits(schema.propertyNames, key)) include(false, key);
    }
    if (Array.isArray(value) && schema.contains) {
      const found = keys.filter((index) => fits(schema.contains as Schema, value[index as number]));
      for (const index of found) covered.add(index);
      if (found.length < (numberOf(schema.minContains) ?? 1))
        fail('contains', 'has too few items of the kind that it must contain');
      if (found.length > (numberOf(schema.maxContains) ?? Infinity)) fail('contains', 'has too many items of one kind');
    }
    for (const key of keys) {
      for (const inner of subschemasAt(schema, key, fitsPattern)) include(inner, key);
      if (!covered.has(key))
        include(typeof key === 'number' ? schema.unevaluatedItems : schema.unevaluatedProperties, key);
    }
  }

  try {
    return { misfits: judge(root, data as Value).misfits, unchecked };
  } catch (failure) {
    if (!(failure instanceof RangeError)) throw failure;
    return { misfits: [], unchecked: 'it is too large or too deeply nested' };
  }
}
