// Which keys an example object has, beyond its listed properties.
import { entriesOf, type OpenApiDocument, type Schema, schemaNameOf } from '../openapi.ts';
import { matching, sampleString } from './scalars.ts';
import { keyword, type Shape, shapeOf } from './shape.ts';
import { choicesOf } from './stated.ts';

/** The property that names a value's variant, and the name of the variant that the shape has taken. */
export function tagOf(shape: Shape): { property: string; value: string } | undefined {
  const discriminator = keyword(shape, 'discriminator');
  if (!discriminator) return undefined;
  const pointers = shape.variant ? [shape.variant] : shape.pointers;
  const mapping = entriesOf(discriminator.mapping);
  const mapped = pointers.map((pointer) => mapping.find(([, target]) => target === pointer)?.[0]).find(Boolean);
  const value = mapped ?? keyword(shape, 'x-discriminator-value') ?? schemaNameOf(pointers[0] ?? '');
  return value === undefined ? undefined : { property: discriminator.propertyName, value };
}

/** The properties whose presence would make the value fit a second member of a `oneOf`, or a `not`. */
export function unwantedOf(shape: Shape): Set<string> {
  const rivals = shape.rivals.filter((rival) => !rival.properties && rival.$ref === undefined);
  const refused = shape.parts.flatMap((part) => part.not?.required?.slice(-1) ?? []);
  return new Set([...rivals.flatMap((rival) => rival.required ?? []), ...refused]);
}

/** Keys for the free part of a map: one for each pattern and one for the rest, or `count` if it needs more. */
export function mapKeys(
  document: OpenApiDocument,
  shape: Shape,
  others: Schema[],
  count: number,
): [string, Schema[]][] {
  const keys = shape.parts
    .flatMap((part) => entriesOf(part.patternProperties))
    .flatMap(([pattern, schema]): [string, Schema[]][] => {
      const key = matching(pattern);
      return key === undefined ? [] : [[key, [schema]]];
    });
  const described = others.some((schema) => Object.keys(schema).length > 0);
  const names = keyword(shape, 'propertyNames');
  const label = others[0]?.['x-additionalPropertiesName'] ?? 'key';
  const missing = Math.max(count - keys.length, described ? 1 : 0);
  for (let serial = 0; serial < missing; serial++) {
    const rule = names && shapeOf(document, [names]);
    const key = rule
      ? (choicesOf(rule)?.[serial] ?? sampleString(rule, serial))
      : `${label}${serial ? serial + 1 : ''}`;
    keys.push([String(key), described ? others : [{ type: 'string' }]]);
  }
  return keys;
}
