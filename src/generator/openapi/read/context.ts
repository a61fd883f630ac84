import type { Value } from '../../../shared/openapi.ts';
import { type Diagnostic, error, warning } from '../../diagnostics.ts';
import type { DynamicScope } from './dynamic.ts';
import type { SpecFiles } from './files.ts';
import type { Kind } from './grammar.ts';
import type { IdentifierIndex } from './identifiers.ts';
import { type Place, pathOf } from './place.ts';
import type { SpecNode } from './walk.ts';

/** A value in a source file. */
export interface Source {
  value: Value;
  place: Place;
}

/** A named part of the bundled document. */
export interface Component extends Source {
  kind: Kind;
  section: string;
  name: string;
  /** Set once something refers to it. */
  pointer?: string;
  /** What fills this copy of a generic schema. */
  scope?: DynamicScope;
}

/** What the steps of reading one spec share. */
export interface Context {
  root: Source & { value: SpecNode };
  swagger: boolean;
  files: SpecFiles;
  variables: Record<string, string>;
  diagnostics: Diagnostic[];
  /** Where each bundled map and list came from. */
  places: Map<object, Place>;
  /** The members that came from elsewhere than their holder: texts behind a `$ref`, and keys beside one. */
  memberPlaces: Map<object, Map<string, Place>>;
  /** By kind and source. */
  components: Map<string, Component>;
  /** Each `section/name` in use. */
  names: Set<string>;
  /** Components that the root document does not list. */
  hoisted: Component[];
  /** Each reference that was looked up, by file, base and text. */
  targets: Map<string, Source | undefined>;
  /** Made when a reference first needs it. */
  identifiers?: IdentifierIndex;
  scope: DynamicScope;
  /** The targets that are being written out, outermost first. */
  inlining: Value[];
  /** How many values references have written out. */
  repeated: number;
  hasInternalParts: boolean;
  /** Whether any of those parts is marked for an audience. */
  hasAudiences?: boolean;
  /** The labels of the parts that the viewer may not see. */
  hiddenParts?: string[];
  /** The site's audiences. */
  declared?: readonly string[];
}

export function warn(context: Context, code: string, place: Place, message: string, remedy: string): undefined {
  context.diagnostics.push(warning(code, context.files.locate(place.file, pathOf(place)), message, remedy));
}

export function fail(context: Context, code: string, place: Place, message: string, remedy: string): undefined {
  context.diagnostics.push(error(code, context.files.locate(place.file, pathOf(place)), message, remedy));
}

/** Records that `value`, which the reader made, stands for what is at `place`. */
export function from<T extends object>(context: Context, place: Place, value: T): T {
  context.places.set(value, place);
  return value;
}

export function memberFrom(context: Context, holder: object, key: string, place: Place): void {
  context.memberPlaces.set(holder, (context.memberPlaces.get(holder) ?? new Map()).set(key, place));
}
