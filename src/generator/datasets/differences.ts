import { stringifyJson } from '../../shared/openapi.ts';
import { choicesOf } from '../openapi/schema/choices.ts';
import { layersOf } from '../openapi/schema/members.ts';
import type { Shape } from '../openapi/schema/shape.ts';
import { labelOf, typesOf } from '../openapi/schema/types.ts';
import type { WalkedField } from '../openapi/schema/walk.ts';
import { fieldsOf, pathOf } from './inventory.ts';

export interface Pair {
  path: string;
  api?: WalkedField;
  feed?: WalkedField;
}

/** A type without the names of schemas, which differ between the forms even where the data does not. */
export function plainType(shape: Shape): string {
  const label = labelOf(shape, false).map((part) => (typeof part === 'string' ? part : 'object'));
  return label.join('') || typesOf(shape).join(' | ');
}

/** The values that a field, or each of its items, is limited to. */
export function valuesOf({ shape }: WalkedField): string[] {
  return (choicesOf(layersOf(shape).at(-1) ?? shape) ?? []).map(({ value }) => stringifyJson(value));
}

function signature(field: WalkedField): string {
  return JSON.stringify([plainType(field.shape), field.required, field.datasets, valuesOf(field).sort()]);
}

/** Compares two forms field by field. A field that one form lacks stands for those inside it. */
export function compareForms(api: Shape, feed: Shape): { differences: Pair[]; shared: Pair[] } {
  const pairs = new Map<string, Pair & { names: string[] }>();
  for (const [form, shape] of [
    ['api', api],
    ['feed', feed],
  ] as const) {
    for (const field of fieldsOf(shape)) {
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
