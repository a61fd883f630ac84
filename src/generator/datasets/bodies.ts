import { perObject } from '../../shared/memo.ts';
import {
  entriesOf,
  listOperations,
  type OpenApiDocument,
  type OperationEntry,
  type RequestBody,
  type Response,
  resolveRef,
} from '../../shared/openapi.ts';
import { definitionsOf } from '../openapi/schema/definitions.ts';
import type { Shape } from '../openapi/schema/shape.ts';

export const definitionsIn = perObject(definitionsOf);

export const operationsIn = perObject(listOperations);

export function responsesOf(document: OpenApiDocument, { operation }: OperationEntry): [string, Response][] {
  const listed = entriesOf(operation.responses).filter(([status]) => !status.startsWith('x-'));
  return listed.map(([status, response]) => [status, resolveRef<Response>(document, response)]);
}

function shapesOf(document: OpenApiDocument, body: Pick<Response, 'content'> | undefined): Shape[] {
  const schemas = Object.values(body?.content ?? {}).flatMap((media) => media.schema ?? media.itemSchema ?? []);
  return schemas.map(definitionsIn(document).shapeOf);
}

/** What an operation returns when it succeeds. */
export function successShapes(document: OpenApiDocument, entry: OperationEntry): Shape[] {
  return responsesOf(document, entry).flatMap(([status, body]) => (status[0] === '2' ? shapesOf(document, body) : []));
}

export function requestShapes(document: OpenApiDocument, { operation }: OperationEntry): Shape[] {
  return shapesOf(document, operation.requestBody && resolveRef<RequestBody>(document, operation.requestBody));
}
