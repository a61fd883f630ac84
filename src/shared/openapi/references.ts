import { perObject } from '../memo.ts';
import type { MergedSchema } from '../schema/merge.ts';
import { createModel, type SchemaModel } from '../schema/model.ts';
import { pathOfPointer, valueAt } from '../schema/pointers.ts';
import type { Schema } from '../schema/schema.ts';
import { firstForm } from '../schema/variants.ts';
import type { OpenApiDocument, Ref } from './document.ts';

/** Where a document keeps its named schemas. */
export const schemaHome = ['components', 'schemas'];

/** The one model of a document's schemas. The document must not change afterwards. */
export const schemasOf = perObject((document: OpenApiDocument): SchemaModel => createModel(document, schemaHome));

/** A schema with the first of its variants taken, as a form or a URL needs it. */
export function formOf(document: OpenApiDocument, schema: Schema | undefined): MergedSchema {
  return firstForm(schemasOf(document).mergeAll(schema ? [schema] : []));
}

export function isRef(value: unknown): value is Ref {
  return typeof value === 'object' && value !== null && typeof (value as Ref).$ref === 'string';
}

/** `Order` for `#/components/schemas/Order`, and undefined for any other pointer. */
export function schemaNameOf(pointer: string): string | undefined {
  const [components, schemas, name, ...rest] = pathOfPointer(pointer);
  return components === 'components' && schemas === 'schemas' && rest.length === 0 ? name : undefined;
}

/** Follows `$ref`s to their end. Keys beside a `$ref` win over the target's. A loop gives only those keys. */
export function resolveRef<T>(document: OpenApiDocument, value: T | Ref): T {
  let current: unknown = value;
  let siblings: object | undefined;
  const seen: string[] = [];
  while (isRef(current)) {
    const { $ref } = current;
    if (Object.keys(current).length > 1) {
      const { $ref: _followed, ...rest } = current;
      siblings = { ...rest, ...siblings };
    }
    current = seen.includes($ref) ? {} : (valueAt(document, pathOfPointer($ref)) ?? {});
    seen.push($ref);
  }
  return (siblings && current !== false ? { ...(current as object), ...siblings } : current) as T;
}
