import {
  type ErrorFields,
  type FaultMark,
  faultKinds,
  type ParameterRule,
  type RateLimit,
} from '../openapi/extensions.ts';
import { type Extensible, isObject, numberOf, type Value } from '../openapi.ts';

const isText = (value: unknown): value is string => typeof value === 'string';
const isPointer = (value: unknown): value is string => isText(value) && value.startsWith('/');
const isPositive = (value: unknown): boolean => (numberOf(value) ?? 0) > 0;
const optional = (value: unknown, test: (value: unknown) => boolean): boolean => value === undefined || test(value);
const holds = (value: unknown, keys: string[], test: (value: Record<string, Value>) => boolean): boolean =>
  isObject(value) && Object.keys(value).every((key) => keys.includes(key)) && test(value);

const isRule = (value: unknown): boolean =>
  holds(
    value,
    ['anyOf', 'when', 'error'],
    ({ anyOf, when, error }) =>
      Array.isArray(anyOf) && anyOf.length > 0 && [...anyOf, when, error].every((name) => optional(name, isText)),
  );
const isHeaderName = (value: unknown): boolean => isText(value) && /^[\w-]+$/.test(value);
const isHeaderMap = (value: unknown): boolean =>
  holds(value, ['limit', 'remaining', 'retryAfter'], (names) => Object.values(names).every(isHeaderName));

/** Whether each extension is well formed. */
export const wellFormed = {
  'x-parameter-rules': (value: unknown): boolean => Array.isArray(value) && value.every(isRule),
  'x-not-found': (value: unknown): boolean => Array.isArray(value),
  'x-echo': (value: unknown): boolean => value === false || isPointer(value),
  'x-fault': (value: unknown): boolean =>
    holds(
      value,
      ['kind', 'name'],
      ({ kind, name }) => faultKinds.some((one) => one === kind) && optional(name, isText),
    ),
  'x-error-fields': (value: unknown): boolean =>
    holds(value, ['type', 'message'], (fields) => Object.values(fields).every(isPointer)),
  'x-rate-limit': (value: unknown): boolean =>
    holds(
      value,
      ['limit', 'window', 'example', 'headers'],
      ({ limit, window, headers }) => isPositive(limit) && isPositive(window) && optional(headers, isHeaderMap),
    ),
};

function read<T>(holder: Extensible, name: keyof typeof wellFormed): T | undefined {
  return wellFormed[name](holder[name]) ? (holder[name] as T) : undefined;
}

/** Reads the extensions. Another tool may use one of their names, so one of another shape counts as absent. */
export const declared = {
  rules: (operation: Extensible): ParameterRule[] => read(operation, 'x-parameter-rules') ?? [],
  notFound: (parameter: Extensible): Value[] => read(parameter, 'x-not-found') ?? [],
  echo: (parameter: Extensible): string | false | undefined => read(parameter, 'x-echo'),
  fault: (holder: Extensible): FaultMark | undefined => read(holder, 'x-fault'),
  errorFields: (document: Extensible): ErrorFields => read(document, 'x-error-fields') ?? {},
  rateLimit: (document: Extensible): RateLimit | undefined => read(document, 'x-rate-limit'),
};
