import { datasetsOfField, inheritedDatasets } from './datasets.ts';
import { isNever, layersOf, type Member, propertiesOf, rowsOf } from './members.ts';
import { annotation, type MergedSchema } from './merge.ts';
import { matches } from './pattern.ts';

/** What describes a value, with the datasets that it has or inherits. */
export interface Described {
  schema: MergedSchema;
  datasets: string[];
}

/** A property, at any depth. */
export interface WalkedField extends Described {
  name: string;
  /** The names that lead to it, its own last. Lists, maps and variants add none. */
  names: string[];
  /** The segments that lead to it, with dots between. */
  path: string;
  required: boolean;
}

export type Direction = 'request' | 'response';

/** Whether a property is left out when data travels in `direction`, or can never be there. */
export function isAbsent(merged: MergedSchema, direction: Direction): boolean {
  return annotation(merged, direction === 'request' ? 'readOnly' : 'writeOnly') === true || isNever(merged);
}

export function pathBelow(parent: string, member: Member): string {
  return parent ? `${parent}.${member.segment}` : member.segment;
}

const deepest = 100;

/**
 * Every field of a schema, depth first. A named schema is not entered again inside itself, and once `limit` fields
 * are found none is entered twice, so densely linked schemas give each of their fields without every path to it.
 */
export function walkFields(root: MergedSchema, limit = 2000): WalkedField[] {
  const fields: WalkedField[] = [];
  const entered = new Set<object>();
  const visit = (parent: Omit<WalkedField, 'name' | 'required'>, above: object[]): void => {
    const names = layersOf(parent.schema).flatMap((layer) => layer.names);
    const barred = (name: object): boolean => above.includes(name) || (fields.length > limit && entered.has(name));
    if ((names.length > 0 && names.every(barred)) || above.length > deepest) return;
    for (const name of names) entered.add(name);
    for (const { kind, members } of rowsOf(parent.schema)) {
      for (const member of kind === 'conditions' ? [] : members) {
        const { role, name, schema, required = false } = member;
        const datasets = inheritedDatasets(member, parent.schema, parent.datasets);
        const path = pathBelow(parent.path, member);
        const field = {
          name,
          names: role === 'field' ? [...parent.names, name] : parent.names,
          path,
          schema,
          required,
          datasets,
        };
        if (role === 'field') fields.push(field);
        visit(field, [...above, ...names]);
      }
    }
  };
  visit({ schema: root, names: [], path: '', datasets: datasetsOfField(root) ?? [] }, []);
  return fields;
}

/**
 * What describes one key of an object, or of the objects in a list: a property, be it its own, a variant's or a
 * condition's, or else a map's values. The nearest is taken.
 */
export function fieldAt(root: Described, key: string): Described | undefined {
  const queue = [root];
  const seen = new Set([root.schema.source]);
  let free: Described | undefined;
  for (const { schema, datasets } of queue) {
    const below = (member: Member): Described => ({
      schema: member.schema,
      datasets: inheritedDatasets(member, schema, datasets),
    });
    const field = propertiesOf(layersOf(schema).at(-1) ?? schema).get(key);
    if (field) return below(field);
    for (const member of rowsOf(schema).flatMap((group) => group.members)) {
      const { role, name, schema: inner } = member;
      if (role === 'key' || (role === 'pattern' && matches(name, key) !== false)) free ??= below(member);
      else if (
        /^(variant|item|contains|if|then|else|dependent)$/.test(role) &&
        !seen.has(inner.source) &&
        seen.size < 1000
      ) {
        seen.add(inner.source);
        queue.push(below(member));
      }
    }
  }
  return free;
}
