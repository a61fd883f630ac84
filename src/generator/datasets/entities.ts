import { perObject } from '../../shared/memo.ts';
import { type OpenApiDocument, pointerTo } from '../../shared/openapi.ts';
import type { Definition } from '../openapi/schema/definitions.ts';
import { datasetsOfField, layersOf, rowsOf } from '../openapi/schema/members.ts';
import type { Shape } from '../openapi/schema/shape.ts';
import { definitionsIn, operationsIn, successShapes } from './bodies.ts';

export function shapeOfDefinition(document: OpenApiDocument, { schema }: Definition): Shape {
  return definitionsIn(document).shapeOf(schema);
}

export function componentNamed(document: OpenApiDocument, name: string): Definition | undefined {
  const exists = Object.hasOwn(document.components?.schemas ?? {}, name);
  return exists ? definitionsIn(document).at(pointerTo(['components', 'schemas', name])) : undefined;
}

/** Whether a schema is marked `x-dataset: false`, or has only fields that are. */
function isEnvelope(shape: Shape): boolean {
  const exempt = (part: Shape): boolean => datasetsOfField(part)?.length === 0;
  return exempt(shape) || rowsOf(shape).every(({ members }) => members.every((member) => exempt(member.shape)));
}

/** The named schemas that a body is, or that it carries in envelopes and unnamed objects. */
function carriedBy(document: OpenApiDocument, shape: Shape, found: Set<Definition>, seen: Set<Shape>): void {
  if (seen.has(shape)) return;
  seen.add(shape);
  const names = layersOf(shape).flatMap((layer) => layer.names);
  const entities = names.filter((name) => name.component && !isEnvelope(shapeOfDefinition(document, name)));
  for (const entity of entities) found.add(entity);
  if (entities.length > 0) return;
  for (const { members } of rowsOf(shape)) for (const member of members) carriedBy(document, member.shape, found, seen);
}

function collectReferences(value: unknown, pointers: Set<unknown>): Set<unknown> {
  if (typeof value !== 'object' || value === null) return pointers;
  pointers.add((value as { $ref?: unknown }).$ref);
  for (const member of Object.values(value)) collectReferences(member, pointers);
  return pointers;
}

/**
 * The records of a spec: the named schemas that its operations return, those paired by `x-feed-of`, and those that
 * nothing refers to. Envelopes, error bodies and the parts that records are made of are not entities.
 */
export const entitiesOf = perObject((document: OpenApiDocument): Definition[] => {
  const found = new Set<Definition>();
  const seen = new Set<Shape>();
  for (const entry of operationsIn(document)) {
    for (const shape of successShapes(document, entry)) carriedBy(document, shape, found, seen);
  }
  const components = definitionsIn(document).components();
  const paired = new Set(components.map(({ schema }) => schema['x-feed-of']));
  const referred = collectReferences(document, new Set());
  return components.filter((component) => {
    const isRecord = component.schema['x-feed-of'] || paired.has(component.name) || !referred.has(component.pointer);
    return found.has(component) || (isRecord && !isEnvelope(shapeOfDefinition(document, component)));
  });
});
