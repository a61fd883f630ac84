import type * as z from 'zod/mini';
import { type Diagnostic, error, type Location } from '../diagnostics.ts';
import { suggest } from '../nearest.ts';

type Path = PropertyKey[];
type Schema = z.core.$ZodType;

/** Checks settings against a schema. Each fault names the setting, and the nearest valid name or value. */
export function checkSettings<T extends z.ZodMiniType>(
  schema: T,
  value: unknown,
  code: string,
  locate: (path: Path) => Location,
): { value?: z.output<T>; diagnostics: Diagnostic[] } {
  const result = schema.safeParse(value);
  if (result.success) return { value: result.data, diagnostics: [] };
  const describe = (issue: z.core.$ZodIssue): Diagnostic[] => {
    const { path } = issue;
    const given = path.reduce<unknown>(
      (parent, key) => (parent as Record<PropertyKey, unknown> | undefined)?.[key],
      value,
    );
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.map((key) => {
        const remedy = remedyForKey(key, schemasAt(schema, path), (given as { type?: unknown }).type);
        return error(code, locate([...path, key]), `Unknown setting ${nameOf([...path, key])}.`, remedy);
      });
    }
    // Where one form fits as a whole, such as an object in place of a list, the faults are those inside it.
    const fitting = issue.code === 'invalid_union' ? issue.errors.filter((inner) => inner.every(isInside)) : [];
    if (fitting.length === 1)
      return fitting.flat().flatMap((inner) => describe({ ...inner, path: [...path, ...inner.path] }));
    const choices = choicesOf(issue, schemasAt(schema, path));
    const wanted = choices ? `must be one of ${choices.map((choice) => `"${choice}"`).join(', ')}` : demandOf(issue);
    const actual =
      given === undefined ? 'is missing: it' : typeof given === 'object' ? '' : `is ${JSON.stringify(given)}, but`;
    const message = `${[nameOf(path), actual, wanted].filter(Boolean).join(' ')}.`;
    return [error(code, locate(path), message, remedyFor(String(given), choices ?? [], 'Correct the value.'))];
  };
  return { diagnostics: result.error.issues.flatMap(describe) };
}

const isInside = (issue: z.core.$ZodIssue): boolean => issue.path.length > 0 || issue.code === 'unrecognized_keys';

/** A name that is part of a valid one, or holds one, is as telling as a typo: `warning` for `warn`. */
function remedyFor(typed: string, valid: string[], otherwise: string): string {
  const holds = (a: string, b: string): boolean => b.length > 2 && a.toLowerCase().includes(b.toLowerCase());
  const related = valid.find((name) => holds(name, typed) || holds(typed, name));
  return suggest(typed, valid, related ? `Did you mean "${related}"?` : otherwise);
}

/** Where an object may be of several kinds, told apart by `type`, only the settings of its own kind are offered. */
function remedyForKey(key: string, kinds: Schema[], type: unknown): string {
  const typesOf = (kind: Schema): unknown[] => [...(shapeOf(kind).type?._zod.values ?? [])];
  const own = kinds.filter((kind) => typesOf(kind).includes(type));
  const known = [...new Set((own.length > 0 ? own : kinds).flatMap((kind) => Object.keys(shapeOf(kind))))];
  const needed = kinds.filter((kind) => key in shapeOf(kind)).flatMap(typesOf);
  const names = needed.filter(Boolean).map((name) => `"${name}"`);
  if (names.length > 0) return `Remove it, or set "type" to ${names.join(' or ')}.`;
  return remedyFor(key, known, `Remove it. The settings here are ${known.join(', ')}.`);
}

function nameOf(path: Path): string {
  const name = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  return name ? `"${name.replace(/^\./, '')}"` : 'The top level';
}

function choicesOf(issue: z.core.$ZodIssue, schemas: Schema[]): string[] | undefined {
  if (issue.code !== 'invalid_value' && !(issue.code === 'invalid_union' && issue.errors.length === 0))
    return undefined;
  return schemas.flatMap((schema) => [...(schema._zod.values ?? [])]).filter((choice) => typeof choice === 'string');
}

const typeNames: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
};

function demandOf(issue: z.core.$ZodIssue): string {
  if (issue.message.startsWith('must') || issue.message.startsWith('needs')) return issue.message;
  if (issue.code === 'invalid_type') return `must be ${typeNames[issue.expected] ?? 'an object'}`;
  if (issue.code === 'too_small') return `must be at least ${issue.minimum}`;
  if (issue.code === 'too_big') return `must be at most ${issue.maximum}`;
  if (issue.code === 'invalid_key') return 'must be named with letters, digits and underscores';
  if (issue.code !== 'invalid_union') return 'must be valid';
  const demands = issue.errors.flat().filter((inner) => inner.code !== 'invalid_value');
  return [...new Set(demands.map(demandOf))].join(', or ');
}

interface Parts {
  shape?: Record<string, Schema>;
  innerType?: Schema;
  options?: Schema[];
  element?: Schema;
  valueType?: Schema;
}

const partsOf = (schema: Schema): Parts => schema._zod.def as Parts;
const shapeOf = (schema: Schema): Record<string, Schema> => partsOf(schema).shape ?? {};

/** The schemas that may apply at a path: several, under a union. */
function schemasAt(schema: Schema, path: Path): Schema[] {
  const { innerType, options, element, valueType } = partsOf(schema);
  if (innerType) return schemasAt(innerType, path);
  if (options) return options.flatMap((option) => schemasAt(option, path));
  if (path.length === 0) return [schema];
  const child = element ?? valueType ?? shapeOf(schema)[String(path[0])];
  return child ? schemasAt(child, path.slice(1)) : [];
}

/** Finds a setting in a script by its keys, then by its value. A computed one gets its nearest written parent. */
export function lineInScript(text: string, path: Path, value?: string): number {
  let offset = Math.max(0, text.search(/export default|module\.exports/));
  if (/^(?:export default|module\.exports =) \w+;?\s*$/m.test(text)) offset = 0;
  for (const key of path) {
    if (typeof key !== 'string') continue;
    const escaped = key.replace(/[^\p{L}\p{N}_]/gu, '.');
    offset += Math.max(0, text.slice(offset).search(new RegExp(`(?<![\\w-])${escaped}['"]?\\s*[:,]`, 'u')));
  }
  const quoted = value === undefined ? [] : ['"', "'", '`'].map((quote) => text.indexOf(quote + value + quote, offset));
  offset = quoted.find((index) => index >= 0) ?? offset;
  return text.slice(0, offset).split('\n').length;
}
