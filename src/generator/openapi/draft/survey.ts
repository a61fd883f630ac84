import { perObject } from '../../../shared/memo.ts';
import type { FieldTree, SchemaSummary } from '../../../theme/model.ts';
import type { Reference } from '../../markdown/document.ts';
import { type Draft, Later, Passage } from './later.ts';
import { type Root, rowsIn } from './tree.ts';

export interface Survey {
  ids: string[];
  trees: Draft<FieldTree>[];
  references: Reference[];
}

function referencesInSummary({ descriptions, choices = [], docs }: Draft<SchemaSummary>): Reference[] {
  const parts = [...descriptions, ...choices.map((choice) => choice.description), docs?.url];
  return parts.flatMap((part) => part?.references ?? []);
}

const summaryReferences = perObject(referencesInSummary);

export const treeReferences = perObject((root: Root): Reference[] => {
  const references = root.summary ? [...summaryReferences(root.summary)] : [];
  for (const { field } of rowsIn(root)) references.push(...summaryReferences(field.summary));
  return references;
});

/** Finds the ids, the trees and the links of a draft, without finishing it. */
export function survey(draft: unknown): Survey {
  const ids: string[] = [];
  const trees: Draft<FieldTree>[] = [];
  const references = new Set<Reference>();
  const visit = (value: unknown): void => {
    if (typeof value !== 'object' || value === null) return;
    const part = value as { root?: Root; id?: unknown; aliases?: string[] };
    if (Array.isArray(value)) value.forEach(visit);
    else if (value instanceof Later) {
      if (value instanceof Passage) ids.push(...value.anchors);
      for (const reference of value.references) references.add(reference);
    } else if (part.root) {
      trees.push(value as Draft<FieldTree>);
      for (const reference of treeReferences(part.root)) references.add(reference);
    } else {
      if (typeof part.id === 'string') ids.push(part.id);
      if (part.aliases) ids.push(...part.aliases);
      Object.values(value).forEach(visit);
    }
  };
  visit(draft);
  return { ids, trees, references: [...references] };
}

export function anchorsOf({ ids, trees }: Survey): string[] {
  const anchors = [...ids];
  for (const { prefix, root } of trees) for (const { field } of rowsIn(root)) anchors.push(prefix + field.path);
  return anchors;
}
