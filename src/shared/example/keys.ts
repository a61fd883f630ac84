// Which keys an example object has.
import { perObject } from '../memo.ts';
import {
  annotation,
  byPrecedence,
  examplesIn,
  type MergedSchema,
  mapValuesOf,
  propertiesOf,
  requiredOf,
  tagOf,
  valuesOf,
} from '../schema/index.ts';
import { entriesOf, getKey, isObject, type Value } from '../schema/values.ts';
import { boundOf, sampleString } from './scalars.ts';
import { valuesFor } from './stated.ts';
import { matching } from './text.ts';

export const mostItems = 20;

export interface Key {
  name: string;
  schema: MergedSchema;
  required: boolean;
  /** Its value as the variant's name, or in the example of a base. */
  known?: Value;
}

/** The properties whose presence would make the value fit a second member of a `oneOf`, or a `not`. */
function unwantedOf(merged: MergedSchema): Set<string> {
  const rivals = (merged.taken ?? []).flatMap(([{ kind, variants }, taken]) =>
    variants.filter((rival) => kind === 'oneOf' && rival !== taken && propertiesOf(rival.schema).size === 0),
  );
  const refused = valuesOf(merged, 'not').flatMap((not) => not.required?.slice(-1) ?? []);
  return new Set([...rivals.flatMap((rival) => [...requiredOf(rival.schema)]), ...refused]);
}

/** The listed properties, those that are only required, a key for each pattern, and free keys as a map needs them. */
export const keysFor = perObject((merged: MergedSchema): Key[] => {
  const { model } = merged;
  const schemas = new Map(Array.from(propertiesOf(merged), ([name, member]) => [name, member.schema]));
  const add = (name: string | undefined, schema: MergedSchema): unknown =>
    name === undefined || schemas.has(name) || schemas.set(name, schema);
  const values = mapValuesOf(merged);
  const described = values?.parts.some((part) => Object.keys(part.schema).length > 0) ? values : undefined;
  const free = described ?? model.mergeAll([{ type: 'string' }]);
  const required = requiredOf(merged);
  const tag = tagOf(merged);
  for (const name of [...required, tag?.property]) add(name, free);
  for (const [pattern, schema] of valuesOf(merged, 'patternProperties').flatMap(entriesOf))
    add(matching([pattern]), model.merge(schema));
  const names = annotation(merged, 'propertyNames');
  const rule = names && model.merge(names);
  const count = Math.max(Math.min(boundOf(merged, 'minProperties', 0), mostItems) - schemas.size, described ? 1 : 0);
  for (let serial = 0; serial < count; serial++) {
    const label = `${annotation(free, 'x-additionalPropertiesName') ?? 'key'}${serial ? serial + 1 : ''}`;
    add(rule ? String(valuesFor(rule)?.[serial] ?? sampleString(rule, serial)) : label, free);
  }
  const unwanted = unwantedOf(merged);
  const examples = byPrecedence(merged)
    .map((part) => examplesIn(part.schema)[0])
    .filter(isObject);
  return [...schemas]
    .filter(([name]) => required.has(name) || !unwanted.has(name))
    .map(([name, schema]) => ({
      name,
      schema,
      required: required.has(name) || name === tag?.property,
      known:
        name === tag?.property ? tag.value : examples.map((one) => getKey(one, name)).find((one) => one !== undefined),
    }));
});
