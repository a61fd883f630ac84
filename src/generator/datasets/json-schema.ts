import { type OpenApiDocument, objectFrom, pointerTo, type Schema, schemasOf } from '../../shared/openapi.ts';
import { type Definition, datasetsOf, mapSchema } from '../../shared/schema/index.ts';

/** OpenAPI's additions, which a strict validator refuses. */
const foreign = /^(x-.*|example|discriminator|xml|externalDocs|\$id|\$schema|\$anchor)$/;

/** A named schema as a JSON Schema 2020-12 file that stands alone. Datasets become comments. */
export function toJsonSchema(document: OpenApiDocument, root: Definition): Record<string, unknown> {
  const names = new Map<Definition, string>();

  function pointerFor(pointer: string): string {
    const definition = schemasOf(document).at(pointer);
    if (definition === root) return '#';
    const name = names.get(definition) ?? (definition.component ? definition.name : `${definition.name}-${names.size}`);
    names.set(definition, name);
    return encodeURI(pointerTo(['$defs', name]).replaceAll('%25', '%')).replace(/(?!^)#/g, '%23');
  }

  function convert(schema: Schema): Schema {
    const kept = Object.entries(mapSchema(schema, convert)).filter(([key]) => !foreign.test(key));
    const converted = Object.fromEntries(kept);
    if (schema.$ref !== undefined) converted.$ref = pointerFor(schema.$ref);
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
