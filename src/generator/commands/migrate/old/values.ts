import { isStandIn } from './stand-in.ts';

// A Docusaurus config is whatever its script returns, so each value is read as the kind that is wanted, or as nothing.

export type Options = Record<string, unknown>;

export const isOptions = (value: unknown): value is Options =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const asOptions = (value: unknown): Options => (isOptions(value) ? value : {});

export const asText = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** One value counts as a list of one. */
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : value ? [value] : []);

export const asTexts = (value: unknown): string[] => asList(value).filter((item) => typeof item === 'string');

/** Those of `keys` that have a value. */
export function pick(options: Options, keys: string[]): Options {
  return Object.fromEntries(
    keys.flatMap((key) => (options[key] === undefined || isStandIn(options[key]) ? [] : [[key, options[key]]])),
  );
}
