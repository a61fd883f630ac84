import { perObject } from '../../../shared/memo.ts';
import {
  listOperations,
  methodOf,
  type OpenApiDocument,
  type OperationEntry,
  type RequestBody,
  type Response,
  resolveRef,
  responsesOf,
  schemasOf,
} from '../../../shared/openapi.ts';
import { type MergedSchema, walkFields } from '../../../shared/schema/index.ts';
import type { OperationMention } from '../../../theme/model/datasets.ts';
import type { Linker } from '../../content.ts';
import { code } from '../../markdown/write.ts';
import { type ApiSpec, cached } from '../spec.ts';
import { operationAddress } from '../targets.ts';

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

export const fieldsOf = perObject((schema: MergedSchema) => walkFields(schema));

const itemsOf = cached((spec) => new Map(spec.contents().operations.map((item) => [`${item.entry.at}`, item])));

/** With `input`, the link is to that parameter or body field. */
export function mentionOperation(
  { spec, entry }: { spec: ApiSpec; entry: OperationEntry },
  linker?: Linker,
  input?: string,
): OperationMention {
  const item = linker && spec.settings.route !== undefined ? itemsOf(spec).get(`${entry.at}`) : undefined;
  const address = item && (operationAddress(spec, item, input) ?? operationAddress(spec, item));
  return {
    method: methodOf(entry),
    path: entry.path,
    url: address && linker?.url(address.route, address.fragment),
  };
}

export function operationList(operations: OperationMention[]): string {
  return operations.map(({ method, path }) => code(`${method} ${path}`)).join(', ');
}
