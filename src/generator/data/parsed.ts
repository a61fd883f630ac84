import type { Value } from '../../shared/openapi.ts';
import { limits } from '../limits.ts';

/** A fault at a line, or at a path whose line is still to be found. */
export interface Fault {
  code: string;
  line?: number;
  column?: number;
  path?: string[];
  message: string;
  remedy: string;
}

/** How the members of maps and lists were typed, where JSON spells them differently: `True`, or `.5`. */
export type Spellings = Map<unknown, Map<string, string>>;

/** With a value, the faults are warnings. Without one, they are errors. */
export interface Parsed {
  value?: Value;
  /** The text that was parsed, line for line, if it had to be mended. */
  text?: string;
  spellings?: Spellings;
  faults: Fault[];
}

export const tooDeep: Fault = {
  code: 'too-deep',
  message: `Maps and lists are nested more than ${limits.dataDepth} deep, or an alias contains itself.`,
  remedy: 'Flatten the data. In a spec, use $ref for a schema that contains itself.',
};

/** What one value counts for against `limits.repeatedValues`. */
export function weightOf(value: unknown): number {
  return typeof value === 'string' ? 1 + (value.length >> 5) : 1;
}

export const tooManyAliases: Fault = {
  code: 'too-many-aliases',
  message: 'The aliases of this file repeat each other until it is hundreds of times its size.',
  remedy: 'Remove the aliases that repeat other aliases. In a spec, use $ref.',
};
