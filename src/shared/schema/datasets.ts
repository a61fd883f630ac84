// How `x-dataset` passes from a schema to its fields.
import { layersOf, type Member } from './members.ts';
import type { MergedSchema } from './merge.ts';

/** The datasets that a field declares, on itself or on its items, as opposed to those of one of its bases. */
export function datasetsOfField(merged: MergedSchema): string[] | undefined {
  for (const { parts } of layersOf(merged)) {
    const declaring = parts.findLast((part) => part.primary && part.datasets);
    if (declaring) return declaring.datasets;
  }
  return undefined;
}

/** A member's own datasets, else those of the part that declares it, else its parent's. */
export function inheritedDatasets(member: Member, parent: MergedSchema, outer: string[]): string[] {
  const own = datasetsOfField(member.schema);
  if (own) return own;
  // A list that names a dataset speaks for its items, as a `$ref` does for its target.
  const listed = layersOf(parent).length > 1 && parent.parts.some((part) => part.datasets);
  return listed ? outer : (member.datasets ?? outer);
}
