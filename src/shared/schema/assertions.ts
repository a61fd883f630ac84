// The keywords that judge a value by itself, without any other schema.
import { perObject } from '../memo.ts';
import { keywords } from './keywords.ts';
import type { Schema } from './schema.ts';
import { allowsType } from './types.ts';
import { identityOf, numberOf, stringifyJson, textOfValue, typeOfValue, type Value } from './values.ts';

const units: Record<string, string> = { string: ' characters', array: ' items', object: ' properties' };
const identitiesOf = perObject((values: Value[]) => new Set(values.map(identityOf)));

/** What a bound measures: a number itself, or a length. */
function sizeOf(value: Value): number {
  return numberOf(value) ?? (typeof value === 'string' ? [...value].length : Object.keys(value ?? {}).length);
}

/** How a value breaks one keyword of a schema, as the end of a sentence. Undefined when it does not. */
export function breach(schema: Schema, key: keyof Schema, value: Value): string | undefined {
  const rule = schema[key];
  const type = typeOfValue(value);
  if (key === 'type') {
    // A word that is no type has had its warning, and refuses nothing.
    const types = [rule].flat() as string[];
    const known = types.every((one) => /^(string|number|integer|boolean|array|object|null)$/.test(one));
    return !known || allowsType(types, type) ? undefined : `must be of type ${types.join(' or ')}, not ${type}`;
  }
  if (key === 'const') return identityOf(rule) === identityOf(value) ? undefined : `must be ${stringifyJson(rule)}`;
  if (key === 'enum') {
    const values = rule as Value[];
    if (identitiesOf(values).has(identityOf(value))) return undefined;
    return `must be one of ${values
      .slice(0, 20)
      .map((one) => stringifyJson(one))
      .join(', ')}${values.length > 20 ? ', …' : ''}`;
  }
  const { of, fact } = keywords[key] ?? {};
  if (!of || !fact || !allowsType([of], type)) return undefined;
  const bound = Number(numberOf(rule));
  if (fact === 'least' || fact === 'most') {
    const open = key.startsWith('exclusive');
    const margin = (sizeOf(value) - bound) * (fact === 'least' ? 1 : -1);
    const words = open ? (fact === 'least' ? 'more than' : 'less than') : `at ${fact}`;
    if (margin > 0 || (margin === 0 && !open)) return undefined;
    return `must ${of === 'number' ? 'be' : 'have'} ${words} ${textOfValue(rule)}${units[of] ?? ''}`;
  }
  if (key === 'multipleOf' && bound > 0) {
    // Division is not exact: 0.3 / 0.1 is not quite 3.
    const times = sizeOf(value) / bound;
    return Math.abs(times - Math.round(times)) <= Math.abs(times) * 1e-15
      ? undefined
      : `must be a multiple of ${bound}`;
  }
  const repeats = key === 'uniqueItems' && rule && new Set((value as Value[]).map(identityOf)).size < sizeOf(value);
  return repeats ? 'must not repeat an item' : undefined;
}
