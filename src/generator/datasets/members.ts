import { type Member, rowsOf } from '../openapi/schema/members.ts';
import type { Shape } from '../openapi/schema/shape.ts';
import { inheritedDatasets } from '../openapi/schema/walk.ts';

export interface Described {
  shape: Shape;
  datasets: string[];
}

/** Variants inside variants are followed this far, which also ends a union that holds itself. */
const variantDepth = 4;

/** What describes one key of an object, or of the objects in a list: a property, one of a variant's, or a map's values. */
export function describeKey({ shape, datasets }: Described, key: string, depth = 0): Described | undefined {
  const members = rowsOf(shape).flatMap((group) => group.members);
  const below = (member: Member): Described => ({
    shape: member.shape,
    datasets: inheritedDatasets(member, shape, datasets),
  });
  const field = members.find((member) => member.role === 'field' && member.name === key);
  if (field) return below(field);
  for (const member of depth < variantDepth ? members : []) {
    if (member.role === 'key' || member.role === 'pattern') return below(member);
    const found = member.role === 'field' ? undefined : describeKey(below(member), key, depth + 1);
    if (found) return found;
  }
  return undefined;
}
