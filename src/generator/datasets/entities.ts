import { perObject } from '../../shared/memo.ts';
import { type OpenApiDocument, schemasOf } from '../../shared/openapi.ts';
import { type Definition, datasetsOfField, layersOf, type MergedSchema, rowsOf } from '../../shared/schema/index.ts';
import { walkDocument } from '../openapi/read/walk.ts';
import { operationsIn, successSchemas } from '../openapi/tables/operations.ts';

export function mergeDefinition(document: OpenApiDocument, { schema }: Definition): MergedSchema {
  return schemasOf(document).merge(schema);
}

/** Whether a schema is marked `x-dataset: false`, or has only fields that are. */
function isEnvelope(schema: MergedSchema): boolean {
  const exempt = (part: MergedSchema): boolean => datasetsOfField(part)?.length === 0;
  return exempt(schema) || rowsOf(schema).every(({ members }) => members.every((member) => exempt(member.schema)));
}

/** The named schemas that a body is, or that it carries in envelopes and unnamed objects. */
function carriedBy(
  document: OpenApiDocument,
  schema: MergedSchema,
  found: Set<Definition>,
  seen: Set<MergedSchema>,
): void {
  if (seen.has(schema)) return;
  seen.add(schema);
  const names = layersOf(schema).flatMap((layer) => layer.names);
  const entities = names.filter((name) => name.component && !isEnvelope(mergeDefinition(document, name)));
  for (const entity of entities) found.add(entity);
  if (entities.length > 0) return;
  for (const { members } of rowsOf(schema))
    for (const member of members) carriedBy(document, member.schema, found, seen);
}

/** The names of an entity's API form and feed form. With `x-feed-of`, either gives the other. */
export function formNames(document: OpenApiDocument, { api, feed }: Record<string, string>): (string | undefined)[] {
  const model = schemasOf(document);
  const feedName = feed ?? model.components().find(({ schema }) => api && schema['x-feed-of'] === api)?.name;
  return [api ?? model.component(feedName ?? '')?.schema['x-feed-of']?.toString(), feedName];
}

/**
 * The records of a spec: the named schemas that its operations return, those paired by `x-feed-of`, and those that
 * nothing refers to. Envelopes, error bodies and the parts that records are made of are not entities.
 */
export const entitiesOf = perObject((document: OpenApiDocument): Definition[] => {
  const found = new Set<Definition>();
  const seen = new Set<MergedSchema>();
  for (const entry of operationsIn(document)) {
    for (const schema of successSchemas(document, entry)) carriedBy(document, schema, found, seen);
  }
  const components = schemasOf(document).components();
  const paired = new Set(components.map(({ schema }) => schema['x-feed-of']));
  const referred = new Set<unknown>();
  walkDocument(document, (node) => referred.add(node.$ref));
  return components.filter((component) => {
    const isRecord = component.schema['x-feed-of'] || paired.has(component.name) || !referred.has(component.pointer);
    return found.has(component) || (isRecord && !isEnvelope(mergeDefinition(document, component)));
  });
});
