/** A number that JavaScript would print differently (`1.10`, `1.0`, `9007199254740993`), as valid JSON text. */
export interface TypedNumber {
  $typedNumber: string;
}

export type Numeric = number | TypedNumber;

/** A value from a user's file. Test `isTypedNumber` or `isObject` before treating one as a map. */
export type Value = string | Numeric | boolean | null | Value[] | { [key: string]: Value };

/** JavaScript lists integer-like keys first. An object whose author chose another order holds it here. */
export const keyOrder = Symbol.for('gatefold.keyOrder');

export function isTypedNumber(value: unknown): value is TypedNumber {
  return typeof value === 'object' && value !== null && typeof (value as TypedNumber).$typedNumber === 'string';
}

/** Whether a value is a map: not null, a list or a typed number. */
export function isObject(value: unknown): value is Record<string, Value> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !isTypedNumber(value);
}

/** The number for JSON text such as `1.10`. */
export function numberFrom(text: string): Numeric {
  return String(Number(text)) === text ? Number(text) : { $typedNumber: text };
}

/** The nearest JavaScript number, for arithmetic. Undefined for anything that is not a number. */
export function numberOf(value: Numeric): number;
export function numberOf(value: unknown): number | undefined;
export function numberOf(value: unknown): number | undefined {
  if (isTypedNumber(value)) return Number(value.$typedNumber);
  return typeof value === 'number' ? value : undefined;
}

/** `object[key] = value`, for any key: `__proto__` is a legal field name. */
export function setKey<T>(object: Record<string, T>, key: string, value: T): void {
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

/** `object[key]`, never an inherited `constructor` or `toString`. */
export function getKey<T>(object: Record<string, T> | undefined, key: string): T | undefined {
  return object && Object.hasOwn(object, key) ? object[key] : undefined;
}

/** `Object.keys` in the author's order. */
export function keysOf(object: object): string[] {
  const keys = Object.keys(object);
  const order = (object as { [keyOrder]?: string[] })[keyOrder];
  return order ? [...new Set([...order.filter((key) => Object.hasOwn(object, key)), ...keys])] : keys;
}

/** `Object.entries` in the author's order. */
export function entriesOf<T>(object: Record<string, T> | undefined): [string, T][] {
  return object ? keysOf(object).map((key) => [key, object[key] as T]) : [];
}

/** Makes `keysOf` give `keys`, which must be the object's own, each once. */
export function keepOrder<T extends object>(object: T, keys: string[]): T {
  if (!keys.some((key) => key.charCodeAt(0) <= 57)) return object;
  const reordered = Object.keys(object).some((key, index) => key !== keys[index]);
  return reordered ? Object.assign(object, { [keyOrder]: keys }) : object;
}

/** `Object.fromEntries` that keeps the order for `entriesOf` and `stringifyJson`. */
export function objectFrom<T>(entries: [string, T][]): Record<string, T> {
  const object: Record<string, T> = {};
  const keys: string[] = [];
  for (const [key, value] of entries) {
    if (!Object.hasOwn(object, key)) keys.push(key);
    setKey(object, key, value);
  }
  return keepOrder(object, keys);
}

/** Whether `JSON.stringify`, which is far faster, writes a value as it was typed. */
function isOrdinary(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (Array.isArray(value)) return value.every(isOrdinary);
  for (const key in value)
    if (key === '$typedNumber' || !isOrdinary((value as Record<string, unknown>)[key])) return false;
  return !(keyOrder in value);
}

/** `JSON.stringify` with numbers and key order as typed. */
export function stringifyJson(value: unknown, indent = 0): string {
  if (isOrdinary(value)) return JSON.stringify(value, null, indent) ?? 'null';
  const step = ' '.repeat(indent);
  const write = (item: unknown, margin: string): string => {
    if (typeof item !== 'object' || item === null) return JSON.stringify(item) ?? 'null';
    if (isTypedNumber(item)) return item.$typedNumber;
    const inner = margin + step;
    const list = Array.isArray(item);
    let text = '';
    if (list) for (const member of item) text += `${text && ','}${inner}${write(member, inner)}`;
    else {
      for (const key of keysOf(item)) {
        const member = (item as Record<string, unknown>)[key];
        if (member === undefined) continue;
        text += `${text && ','}${inner}${JSON.stringify(key)}:${step && ' '}${write(member, inner)}`;
      }
    }
    return list ? `[${text}${text && margin}]` : `{${text}${text && margin}}`;
  };
  return write(value, indent ? '\n' : '');
}

/** A value as text for a URL, a header or a label: a string without quotes, anything else as JSON. */
export function textOfValue(value: unknown): string {
  return typeof value === 'string' ? value : stringifyJson(value);
}

/** Equal values give one text, however their numbers are spelt and their keys ordered. */
export function identityOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(identityOf)}]`;
  if (!isObject(value)) return JSON.stringify(numberOf(value) ?? value);
  return `{${Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${identityOf(value[key])}`)}}`;
}

/** JSON Schema's name for the type of a value. */
export function typeOfValue(value: unknown): string {
  if (numberOf(value) !== undefined) return Number.isInteger(numberOf(value)) ? 'integer' : 'number';
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}
