import { lazy, perObject, remember } from '../../../shared/memo.ts';
import {
  entriesOf,
  firstAlike,
  type OpenApiDocument,
  pathOfPointer,
  pointerTo,
  type Schema,
  schemaNameOf,
  valueAt,
} from '../../../shared/openapi.ts';
import { mergeShape, type Shape } from './shape.ts';

/** A named schema: a component, or any other that a `$ref` points at. Each is shown in full in one place. */
export interface Definition {
  name: string;
  pointer: string;
  schema: Schema;
  component: boolean;
}

export interface Definitions {
  /** `components.schemas`, in the author's order. */
  components(): Definition[];
  at(pointer: string): Definition;
  shapeOf(schema: Schema): Shape;
  /** The same, but one shape for all that are written alike. */
  sharedShapeOf(schema: Schema): Shape;
}

const plumbing = new Set(['components', 'schemas', 'properties', 'paths', 'content', 'schema', '$defs', 'definitions']);

export function definitionsOf(document: OpenApiDocument): Definitions {
  const byPointer = new Map<string, Definition>();
  const referred = new Map<Definition, Shape>();

  const at = (typed: string): Definition =>
    remember(byPointer, typed, () => {
      const path = pathOfPointer(typed);
      const pointer = pointerTo(path);
      if (pointer !== typed) return at(pointer);
      const name = schemaNameOf(pointer);
      const target = valueAt(document, path);
      return {
        name: name ?? path.filter((key) => !plumbing.has(key)).join('.'),
        pointer,
        schema: typeof target === 'object' && target ? (target as Schema) : target === false ? { not: {} } : {},
        component: name !== undefined,
      };
    });

  const definitions: Definitions = {
    at,
    components: lazy(() =>
      entriesOf(document.components?.schemas).map(([name]) => at(pointerTo(['components', 'schemas', name]))),
    ),
    // Every bare `$ref` to one schema shares a shape, and with it all that is worked out from the shape.
    shapeOf: perObject((schema: Schema) =>
      schema.$ref !== undefined && Object.keys(schema).length === 1
        ? remember(referred, at(schema.$ref), () => mergeShape(definitions, schema))
        : mergeShape(definitions, schema),
    ),
    sharedShapeOf: (schema) => definitions.shapeOf(firstAlike(document, schema)),
  };
  return definitions;
}
