import { perObject } from '../../shared/memo.ts';
import {
  listOperations,
  type OpenApiDocument,
  type OperationEntry,
  type RequestBody,
  type Response,
  resolveRef,
  responsesOf,
  schemasOf,
} from '../../shared/openapi.ts';
import type { MergedSchema } from '../../shared/schema/index.ts';

export const operationsIn = perObject(listOperations);

function bodySchemas(document: OpenApiDocument, body: Pick<Response, 'content'> | undefined): MergedSchema[] {
  const schemas = Object.values(body?.content ?? {}).flatMap((media) => media.schema ?? media.itemSchema ?? []);
  return schemas.map(schemasOf(document).merge);
}

/** What an operation returns when it succeeds. */
export function successSchemas(document: OpenApiDocument, entry: OperationEntry): MergedSchema[] {
  return responsesOf(document, entry.operation).flatMap(([status, body]) =>
    status[0] === '2' ? bodySchemas(document, body) : [],
  );
}

export function requestSchemas(document: OpenApiDocument, { operation }: OperationEntry): MergedSchema[] {
  return bodySchemas(document, operation.requestBody && resolveRef<RequestBody>(document, operation.requestBody));
}
