import { listOperations, type OpenApiDocument, type Value, valueAt } from '../../../shared/openapi.ts';
import { labelFor } from '../../gate/audiences.ts';
import { everyone, maySee } from '../../gate/marks.ts';
import { marksOf } from './internal-marks.ts';
import { type SpecNode, walkDocument } from './walk.ts';

/** For `dev`: gives a badge to each operation, parameter, header and schema that only an audience sees. */
export function addAudienceBadges(document: OpenApiDocument): void {
  function addBadge(node: SpecNode, holders: unknown[]): void {
    const { audiences } = holders.map(marksOf).find((marks) => !maySee(everyone, marks)) ?? {};
    if (audiences) node['x-badges'] = [{ name: labelFor(audiences) }, ...((node['x-badges'] ?? []) as Value[])];
  }
  walkDocument(document, (node, kind) => {
    if (kind === 'schema' || kind === 'parameter' || kind === 'header') addBadge(node, [node]);
  });
  for (const { operation, at } of listOperations(document)) {
    const tags = (operation.tags ?? []).map((name) => document.tags?.find((tag) => tag.name === name));
    const byTag = tags.every((tag) => !maySee(everyone, marksOf(tag))) ? tags : [];
    addBadge(operation as SpecNode, [operation, valueAt(document, at.slice(0, 2)), ...byTag, document, document.info]);
  }
}
