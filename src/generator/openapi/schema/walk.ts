import { datasetsOfField, layersOf, type Member, rowsOf } from './members.ts';
import type { Shape } from './shape.ts';

/** A property, at any depth. */
export interface WalkedField {
  name: string;
  /** The names that lead to it, its own last. Lists, maps and variants add none. */
  names: string[];
  /** Its anchor, relative to the schema's. */
  path: string;
  shape: Shape;
  required: boolean;
  /** Its own or inherited. */
  datasets: string[];
  /** The named schema that declares it, when that is not the one being walked. */
  owner?: string;
}

export function pathBelow(parent: string, member: Member): string {
  return parent ? `${parent}.${member.segment}` : member.segment;
}

/**
 * Every field of a shape, depth first. A named schema is not entered again inside itself, and once `limit` fields
 * are found none is entered twice, so densely linked schemas give each of their fields without every path to it.
 */
export function walkFields(root: Shape, limit = 2000): WalkedField[] {
  const fields: WalkedField[] = [];
  const entered = new Set<object>();
  const visit = (shape: Shape, parent: Omit<WalkedField, 'name' | 'shape' | 'required'>, above: object[]): void => {
    const names = layersOf(shape).flatMap((layer) => layer.names);
    const barred = (name: object): boolean => above.includes(name) || (fields.length > limit && entered.has(name));
    if (names.length > 0 && names.every(barred)) return;
    for (const name of names) entered.add(name);
    const owner = shape === root ? undefined : (layersOf(shape).at(-1)?.alias?.name ?? parent.owner);
    for (const { kind, members } of rowsOf(shape)) {
      for (const member of kind === 'conditions' ? [] : members) {
        const isField = member.role === 'field';
        const field = {
          name: member.name,
          names: isField ? [...parent.names, member.name] : parent.names,
          path: pathBelow(parent.path, member),
          shape: member.shape,
          required: member.required ?? false,
          datasets: inheritedDatasets(member, shape, parent.datasets),
          owner,
        };
        if (isField) fields.push(field);
        visit(member.shape, field, [...above, ...names]);
      }
    }
  };
  visit(root, { names: [], path: '', datasets: datasetsOfField(root) ?? [] }, []);
  return fields;
}

/** A member's own datasets, else those of the part that declares it, else its parent's. */
export function inheritedDatasets(member: Member, parent: Shape, outer: string[]): string[] {
  const own = datasetsOfField(member.shape);
  if (own) return own;
  // A list that names a dataset speaks for its items, as a `$ref` does for its target.
  const layers = layersOf(parent);
  const listed = layers.length > 1 && layers[0]?.parts.some((part) => part.datasets);
  return listed ? outer : (member.datasets ?? outer);
}
