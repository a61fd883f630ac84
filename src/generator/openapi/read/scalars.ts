import { isObject, type Numeric, numberFrom, numberOf, textOfValue, type Value } from '../../../shared/openapi.ts';

export function asFlag(value: Value): boolean | undefined {
  if (typeof value === 'boolean') return value;
  return typeof value === 'string' && /^(true|false|yes|no)$/i.test(value) ? /^[ty]/i.test(value) : undefined;
}

/** YAML spells numbers in ways that JSON cannot (`007`, `+1`, `.5`, `0x1F`), and those are parsed as text. */
const yamlNumber = /^([+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?|0x[\da-f]+|0o[0-7]+)$/i;
const jsonNumber = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;

export function asNumber(value: Value): Numeric | undefined {
  if (typeof value !== 'string') return numberOf(value) === undefined ? undefined : (value as Numeric);
  if (jsonNumber.test(value)) return numberFrom(value);
  return yamlNumber.test(value) ? Number(value) : undefined;
}

/** YAML guesses a scalar's type from its look. Where a schema states the type, the schema is right. */
export function asType(value: Value, type: Value | undefined): Value {
  if (value === null || Array.isArray(value) || isObject(value)) return value;
  const types = [type].flat().filter((name) => name !== 'null');
  if (types.length !== 1) return value;
  if (types[0] === 'string') return textOfValue(value);
  const unspellable = typeof value === 'string' && !jsonNumber.test(value);
  return unspellable && (types[0] === 'number' || types[0] === 'integer') ? (asNumber(value) ?? value) : value;
}
