import { remember } from '../../shared/memo.ts';
import type { OpenApiDocument } from '../../shared/openapi.ts';
import type { SchemaModel } from '../../shared/schema/index.ts';
import type { SpecConfig } from '../config/schema.ts';
import type { Location } from '../diagnostics.ts';
import type { Contents } from './contents.ts';
import type { Scan } from './scan.ts';

export interface SpecInput {
  id: string;
  /** `original`, or a translation of it with the same structure. */
  document: OpenApiDocument;
  original: OpenApiDocument;
  settings: SpecConfig;
  fastParser: boolean;
  /** Where a path into the document is written, or the link `url` in the text at that path. Slow. */
  locate(path: string[], url?: string): Location;
}

/** A spec in one locale, with all that has been worked out from it so far. */
export interface ApiSpec extends SpecInput {
  title: string;
  definitions: SchemaModel;
  scan(): Scan;
  contents(): Contents;
  /** For each `cached` function, its results. */
  caches: Map<object, Map<unknown, unknown>>;
}

/** A function that runs once for each key. Its results are kept in the spec, and go with it. */
export function cached<T, Key = void>(make: (spec: ApiSpec, key: Key) => T): (spec: ApiSpec, key: Key) => T {
  return (spec, key) => {
    const results = remember(spec.caches, make, newMap);
    if (!results.has(key)) results.set(key, make(spec, key));
    return results.get(key) as T;
  };
}

const newMap = (): Map<unknown, unknown> => new Map();
