// Labels for the parts of a spec, by which one part is known in today's spec, a snapshot and a release's record.
import {
  entriesOf,
  listOperations,
  methodOf,
  type OpenApiDocument,
  type RequestBody,
  resolveRef,
  responsesOf,
  type Schema,
  textOfValue,
} from '../../../shared/openapi.ts';
import { subschemasOf } from '../../../shared/schema/walk.ts';

export interface Part {
  /** Such as `GET /notes > query > limit` or `Album > cost`. */
  label: string;
  /** The label of the part that it lies in. */
  parent?: string;
  /** A field's name. */
  field?: string;
  node: object;
}

export const partLabel = (...steps: string[]): string => steps.join(' > ');

/** Stands for a field of this name in any schema. */
export const anyField = (name: string): string => partLabel('*', name);

/** Operations, schemas, schemes and servers with all that they hold, outer parts first. No schema's `$ref` is followed. */
export function listParts(document: OpenApiDocument): Part[] {
  const parts: Part[] = [];
  function add(node: object, parent: string | undefined, steps: string[], field?: string): string {
    const label = parent === undefined ? partLabel(...steps) : partLabel(parent, ...steps);
    parts.push({ label, parent, field, node });
    return label;
  }
  function addFields(schema: Schema | undefined, owner: string): void {
    if (typeof schema !== 'object') return;
    for (const [name, field] of entriesOf(schema.properties)) addFields(field, add(field, owner, [name], name));
    for (const [inner, keyword] of subschemasOf(schema)) {
      if (/^(?:one|any)Of$/.test(keyword) && inner.const !== undefined) add(inner, owner, [textOfValue(inner.const)]);
      else if (keyword !== 'properties') addFields(inner, owner);
    }
  }
  function addCarrier(node: Partial<RequestBody> & { schema?: Schema }, parent: string, ...steps: string[]): string {
    const label = add(node, parent, steps);
    for (const { schema } of [node, ...Object.values(node.content ?? {})]) addFields(schema, label);
    return label;
  }

  for (const entry of listOperations(document)) {
    const { operation } = entry;
    const label = add(operation, undefined, [`${methodOf(entry)} ${entry.path}`]);
    for (const parameter of entry.parameters) addCarrier(parameter, label, parameter.in, parameter.name);
    if (operation.requestBody) addCarrier(resolveRef<RequestBody>(document, operation.requestBody), label, 'body');
    for (const [status, response] of responsesOf(document, operation)) {
      addCarrier(response, label, 'response', status);
      for (const [name, header] of entriesOf(response.headers))
        addCarrier(resolveRef<object>(document, header), label, 'responseHeader', name);
    }
  }
  const { schemas, securitySchemes } = document.components ?? {};
  for (const [name, schema] of entriesOf(schemas)) addFields(schema, add(schema, undefined, [name]));
  for (const [name, scheme] of entriesOf(securitySchemes)) add(scheme, undefined, ['scheme', name]);
  for (const server of document.servers ?? []) add(server, undefined, ['server', server.url]);
  return parts;
}

/** The labels of the outermost parts that are gone, and `anyField` for each name that no field has now. */
export function partsGone(before: Part[], after: Part[]): string[] {
  const [labels, fields] = [new Set(after.map(({ label }) => label)), new Set(after.map(({ field }) => field))];
  const gone = before.filter(({ label, parent }) => !labels.has(label) && (parent === undefined || labels.has(parent)));
  const names = gone.flatMap(({ field }) => (field === undefined || fields.has(field) ? [] : anyField(field)));
  return [...new Set([...gone.map(({ label }) => label), ...names])];
}
