// Notes in a copy of a spec which release each operation, parameter or field came in, or last changed in.
import type { Change } from '../../shared/changes.ts';
import { type ReleaseMark, releaseKey } from '../../shared/openapi/extensions.ts';
import {
  getKey,
  listOperations,
  type OpenApiDocument,
  type OperationEntry,
  type RequestBody,
  resolveRef,
  responsesOf,
  type Schema,
  schemasOf,
} from '../../shared/openapi.ts';
import { layersOf, valuesOf } from '../../shared/schema/index.ts';
import { fieldSteps, labelOf, operationKey } from '../diff/labels.ts';
import { pathsTo } from '../diff/paths.ts';
import { formsOf } from '../diff/schema/forms.ts';
import { copyAlong } from '../openapi/copy-along.ts';
import type { Release } from './read.ts';

/** Where a field is written, below some schemas. Lists and variants are passed through. */
function fieldsIn(document: OpenApiDocument, schemas: Schema[], field: string | undefined): Schema[] {
  const model = schemasOf(document);
  const itemsIn = (schema: Schema): Schema[] =>
    formsOf(model.merge(schema)).flatMap((form) => valuesOf(form, 'items').filter((one) => typeof one === 'object'));
  const below = (schema: Schema, name: string, depth = layersOf(model.merge(schema)).length): Schema[] => [
    ...formsOf(model.merge(schema)).flatMap((form) =>
      valuesOf(form, 'properties').flatMap((map) => getKey(map, name) ?? []),
    ),
    ...(depth > 0 ? itemsIn(schema).flatMap((items) => below(items, name, depth - 1)) : []),
  ];
  return fieldSteps(field).reduce(
    (found, name) => [...new Set(found.flatMap((schema) => below(schema, name)))],
    schemas,
  );
}

function partsOf(document: OpenApiDocument, entry: OperationEntry, { part, name, field }: Change): object[] {
  const parameters = entry.parameters.filter((one) => one.in === part && one.name === name);
  if (fieldSteps(field).length === 0) return parameters;
  const { requestBody } = entry.operation;
  const bodies = [
    ...(part === 'body' && requestBody ? [resolveRef<RequestBody>(document, requestBody)] : []),
    ...responsesOf(document, entry.operation).flatMap(([status, one]) =>
      part === 'response' && status === name ? one : [],
    ),
  ];
  const holders = [...parameters, ...bodies.flatMap((body) => Object.values(body.content ?? {}))];
  return fieldsIn(
    document,
    holders.flatMap(({ schema }) => schema ?? []),
    field,
  );
}

/** `releases` are the newest first. The document itself is given back if none of them changed it. */
export function markReleases(document: OpenApiDocument, id: string, releases: Release[]): OpenApiDocument {
  const isOwn = (change: Change): boolean => change.specs?.includes(id) ?? true;
  if (!releases.some(({ changes }) => changes.some(isOwn))) return document;
  const operations = new Map(listOperations(document).map((entry) => [operationKey(labelOf(entry)), entry]));
  const marks = new Map<unknown, ReleaseMark>();
  for (const { name, changes } of releases) {
    const mark = (nodes: object[], added: boolean): void => {
      for (const node of nodes) {
        if (!marks.has(node) || (added && marks.get(node)?.name === name)) marks.set(node, { name, added });
      }
    };
    for (const change of changes.filter(isOwn)) {
      const { part, kind, field } = change;
      const added = kind === 'added' || kind === 'addedRequired';
      if (part === 'schema') {
        const schema = schemasOf(document).component(change.name ?? '')?.schema;
        mark(schema ? fieldsIn(document, [schema], field) : [], added);
      } else if (part !== 'server' && part !== 'scheme') {
        for (const entry of change.operations.flatMap((label) => operations.get(operationKey(label)) ?? [])) {
          mark(partsOf(document, entry, change), added);
          mark([entry.operation], added && (part === 'operation' || part === 'webhook'));
        }
      }
    }
  }
  const copy = copyAlong(document);
  for (const [node, path] of pathsTo(document, new Set(marks.keys()))) copy.set(path, releaseKey, marks.get(node));
  return copy.result();
}
