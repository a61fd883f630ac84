import { stringifyJson } from '../../shared/openapi.ts';
import {
  choicesOf,
  labelOf,
  layersOf,
  type MergedSchema,
  typesOf,
  type WalkedField,
} from '../../shared/schema/index.ts';
import { fieldsOf } from '../openapi/tables/operations.ts';
import { pathOf } from './inventory.ts';

export interface Pair {
  path: string;
  api?: WalkedField;
  feed?: WalkedField;
}

/** A type without the names of schemas, which differ between the forms even where the data does not. */
export function plainType(schema: MergedSchema): string {
  const label = labelOf(schema, false).map((part) => (typeof part === 'string' ? part : 'object'));
  return label.join('') || typesOf(schema).join(' | ');
}

/** The values that a field, or each of its items, is limited to. */
export function valuesOf({ schema }: WalkedField): string[] {
  return (choicesOf(layersOf(schema).at(-1) ?? schema) ?? []).map(({ value }) => stringifyJson(value));
}

function signature(field: WalkedField): string {
  return JSON.stringify([plainType(field.schema), field.required, field.datasets, valuesOf(field).sort()]);
}

/** Compares two forms field by field. A field that one form lacks stands for those inside it. */
export function compareForms(api: MergedSchema, feed: MergedSchema): { differences: Pair[]; shared: Pair[] } {
  const pairs = new Map<string, Pair & { names: string[] }>();
  for (const [form, schema] of [
    ['api', api],
    ['feed', feed],
  ] as const) {
    for (const field of fieldsOf(schema)) {
      const key = JSON.stringify(field.names);
      pairs.set(key, { [form]: field, ...pairs.get(key), path: pathOf(field), names: field.names });
    }
  }
  const all = [...pairs.values()];
  const differences = all.filter(({ names, api, feed }) => {
    const parent = pairs.get(JSON.stringify(names.slice(0, -1)));
    if (parent && !(parent.api && parent.feed)) return false;
    return !api || !feed || signature(api) !== signature(feed);
  });
  const tops = all.filter(({ names }) => names.length === 1);
  const under = (top: (typeof all)[number]): Pair[] => differences.filter(({ names }) => names[0] === top.names[0]);
  return { differences: tops.flatMap(under), shared: tops.filter((top) => under(top).length === 0) };
}
