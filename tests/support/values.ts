import { stringifyJson } from '../../src/shared/openapi.ts';

/** A deep copy with ordinary numbers, for libraries such as ajv. */
export const plainValue = (value) => (value === undefined ? value : JSON.parse(stringifyJson(value)));
