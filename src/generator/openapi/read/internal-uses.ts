// Takes hidden fields and parameters out of the places that use them: examples, encodings, links and rules.
import {
  getKey,
  isObject,
  listOperations,
  type OpenApiDocument,
  type OperationEntry,
  pathOfPointer,
  pointerTo,
  resolveRef,
  responsesOf,
  type Schema,
  type Value,
} from '../../../shared/openapi.ts';
import { declared } from '../../../shared/sandbox/declared.ts';
import type { SchemaFilter } from '../../../shared/schema/filter.ts';
import { filterAt, unlistFields, unlistValues } from '../../../shared/schema/unlist.ts';
import type { HiddenTest } from './internal-hidden.ts';
import { nodesOf, type SpecNode, walkDocument } from './walk.ts';

export function unlistHidden(
  document: OpenApiDocument,
  schemas: Schema[],
  filter: SchemaFilter,
  isHidden: HiddenTest,
): void {
  const operations = listOperations(document);
  const hiddenIn = (entry: OperationEntry | undefined) =>
    entry?.parameters.filter((one) => isHidden(one, 'parameter')) ?? [];
  const dropExamples = (holder: SpecNode, goes: (example: SpecNode, name: string) => boolean): void => {
    for (const [name, listed] of Object.entries(holder.examples ?? {})) {
      if (goes(resolveRef<SpecNode>(document, listed), name)) delete (holder.examples as SpecNode)[name];
    }
  };
  const emptied = new Set<SpecNode>();

  const shown = schemas.filter((schema) => !filter.isHidden(schema));
  for (const schema of shown) unlistFields(filter, schema);
  walkDocument(document, (node, kind) => {
    // A hidden part's example may be shared with a public one, which must keep it.
    if (kind === 'schema' || (kind !== 'document' && isHidden(node, kind))) return false;
    if (kind === 'link' && isObject(node.parameters)) {
      const pointer = node.operationRef && pointerTo(pathOfPointer(`${node.operationRef}`));
      const target = operations.find(({ operation, at }) =>
        pointer ? pointerTo(at) === pointer : operation.operationId === node.operationId,
      );
      for (const { name, in: place } of hiddenIn(target))
        for (const key of [name, `${place}.${name}`]) delete node.parameters[key];
    }
    const { schema, itemSchema: item } = node.schema || node.itemSchema ? node : (nodesOf(node.content)[0] ?? {});
    const whole = (item ? { allOf: [schema ?? {}, item], items: item } : schema) as Schema | undefined;
    if (!whole) return true;
    for (const key of ['example', 'encoding']) filterAt(filter, node, key, whole);
    dropExamples(node, (example) => {
      if (!['value', 'dataValue', 'serializedValue'].every((key) => filterAt(filter, example, key, whole)))
        emptied.add(example);
      return emptied.has(example);
    });
    return true;
  });
  for (const schema of shown) unlistValues(filter, schema);
  // The items after a hidden one keep their positions.
  for (const schema of shown)
    if (schema.prefixItems) schema.prefixItems = schema.prefixItems.map((one) => (filter.isHidden(one) ? {} : one));

  for (const entry of operations) {
    const gone = new Set<Value | undefined>(hiddenIn(entry).map(({ name }) => name));
    const rules = declared.rules(entry.operation);
    const touched = rules.filter(({ anyOf, when }) => [...anyOf, when].some((name) => gone.has(name)));
    for (const media of gone.size > 0
      ? responsesOf(document, entry.operation).flatMap(([, one]) => nodesOf(one.content as SpecNode))
      : []) {
      const isAboutGone = (example: SpecNode): boolean =>
        gone.has(getKey(example['x-fault'] as SpecNode | undefined, 'name'));
      dropExamples(media, (example, name) => isAboutGone(example) || touched.some((rule) => rule.error === name));
    }
    for (const rule of touched) {
      rule.anyOf = gone.has(rule.when) ? [] : rule.anyOf.filter((name) => !gone.has(name));
      delete rule.error;
    }
    if (touched.length > 0) entry.operation['x-parameter-rules'] = rules.filter((rule) => rule.anyOf.length > 0);
  }
}
