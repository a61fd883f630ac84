import { entriesOf, type OpenApiDocument, objectFrom, pointerTo, type Schema } from '../../shared/openapi.ts';
import type { Definition } from '../openapi/schema/definitions.ts';
import { datasetsOf } from '../openapi/schema/shape.ts';
import { definitionsIn } from './bodies.ts';
import { subschemaKeywords } from './keywords.ts';

/** OpenAPI's additions, which a strict validator refuses. */
const foreign = /^(x-.*|example|discriminator|xml|externalDocs|\$id|\$schema|\$anchor)$/;

/** A named schema as a JSON Schema 2020-12 file that stands alone. Datasets become comments. */
export function toJsonSchema(document: OpenApiDocument, root: Definition): Record<string, unknown> {
  const names = new Map<Definition, string>();

  function pointerFor(pointer: string): string {
    const definition = definitionsIn(document).at(pointer);
    if (definition === root) return '#';
    const name = names.get(definition) ?? (definition.component ? definition.name : `${definition.name}-${names.size}`);
    names.set(definition, name);
    return encodeURI(pointerTo(['$defs', name]).replaceAll('%25', '%')).replace(/(?!^)#/g, '%23');
  }

  function convertKeyword(key: string, value: unknown): unknown {
    const holds = subschemaKeywords.get(key);
    if (key === '$ref') return pointerFor(value as string);
    if (holds === 'list') return (value as Schema[]).map(convert);
    if (holds === 'map')
      return objectFrom(entriesOf(value as Record<string, Schema>).map(([name, member]) => [name, convert(member)]));
    return holds && typeof value === 'object' ? convert(value as Schema) : value;
  }

  function convert(schema: Schema): Record<string, unknown> {
    const kept = Object.entries(schema).filter(([key]) => !foreign.test(key));
    const converted = Object.fromEntries(kept.map(([key, value]) => [key, convertKeyword(key, value)]));
    const datasets = datasetsOf(schema as object);
    if (datasets?.length) converted.$comment = `x-dataset: ${datasets.join(', ')}`;
    if (schema.example !== undefined) converted.examples = [schema.example, ...(schema.examples ?? [])];
    return converted;
  }

  const body = convert(root.schema);
  const definitions: [string, unknown][] = [];
  // Converting one definition may name more, which the loop then reaches.
  for (const [definition, name] of names) definitions.push([name, convert(definition.schema)]);
  const $defs = definitions.length > 0 ? objectFrom(definitions) : undefined;
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: root.name,
    ...body,
    ...($defs && { $defs }),
  };
}
