import { fingerprintOf } from '../../hash.ts';
import type { Piece } from './pieces.ts';

/** One text as a translator gets it. */
export interface Unit {
  /** Changes with the source, so that work on an earlier text is never put back. */
  id: string;
  /** The guide or catalogue that it belongs to. */
  file: string;
  line?: number;
  /** Where readers see it. */
  context: string;
  state: 'current' | 'missing' | 'stale';
  source: Piece[];
  /** In a stale unit, the translation of `previous`. */
  translation?: Piece[];
  previous?: Piece[];
}

/** New translations, by the id of their unit. */
export type Translated = ReadonlyMap<string, string>;

export function unitId(...parts: (string | number)[]): string {
  return fingerprintOf(parts).slice(0, 12);
}
