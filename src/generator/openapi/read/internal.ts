import {
  listOperations,
  type OpenApiDocument,
  pathOfPointer,
  pointerTo,
  type Schema,
  schemaHome,
  type Value,
  valueAt,
} from '../../../shared/openapi.ts';
import { createFilter } from '../../../shared/schema/filter.ts';
import { createModel } from '../../../shared/schema/index.ts';
import { disputedFields } from '../../../shared/schema/unlist.ts';
import { maySee, type Viewer } from '../../gate/marks.ts';
import { type Context, fail } from './context.ts';
import { shapeOfField } from './grammar.ts';
import { hiddenTest } from './internal-hidden.ts';
import { isMarked, marksAround } from './internal-marks.ts';
import { refuseMentions, wordsForHidden } from './internal-mentions.ts';
import { dropMentions, dropTags, isOpen, prune } from './internal-prune.ts';
import { unlistHidden } from './internal-uses.ts';
import { listParts, partsGone } from './parts.ts';
import { idOf, type Place } from './place.ts';
import { componentsOf, reachedFrom } from './usage.ts';
import { type SpecNode, walkDocument } from './walk.ts';

/** Removes what the viewer may not see, what would dangle without it, and what only it used. */
export function removeHiddenParts(context: Context, document: OpenApiDocument, viewer: Viewer): void {
  const around = [...marksAround(context)];
  const inMarks = new Set(around.filter(([, all]) => all.some((marks) => !maySee(viewer, marks))).map(([id]) => id));
  context.hasInternalParts ||= around.length > 0;
  context.hasAudiences ||= around.some(([, all]) => all.some(({ audiences }) => audiences));
  if (!context.hasInternalParts) return;
  const isInMark = (place: Place | undefined): boolean =>
    place !== undefined && inMarks.size > 0 && inMarks.has(idOf(place));
  const rule = (value: unknown): boolean => isMarked(value, viewer) || isInMark(context.places.get(value as object));
  const holdsMark = (value: unknown): boolean =>
    rule(value) || (typeof value === 'object' && Object.values(value ?? {}).some(holdsMark));
  const refuse = (node: object, code: string, message: string, remedy: string): unknown =>
    fail(context, code, context.places.get(node) ?? context.root.place, message, remedy);

  const { hidden, mark } = wordsForHidden(context);
  const schemas: Schema[] = [];
  walkDocument(document, (node, kind) => {
    if (kind === 'schema') schemas.push(node as Schema);
    for (const [key, place] of context.memberPlaces.get(node) ?? []) if (isInMark(place)) delete node[key];
  });
  const filter = createFilter(createModel(document, schemaHome), schemas, rule);
  const internalTags = new Set(document.tags?.filter(rule).map((tag) => tag.name));
  const isHidden = hiddenTest(document, filter, rule, internalTags);
  const hiddenComponents = [...componentsOf(document).values()].filter((one) => isHidden(one));
  const reachedBefore = reachedFrom(document, [{ ...document, components: undefined }, ...hiddenComponents]);
  const tagsBefore = tagsInUse(document);
  const idsBefore = operationAddresses(document);

  for (const schema of schemas.filter((one) => (one.allOf ?? (one.$ref && one.properties)) && !filter.isHidden(one))) {
    for (const name of disputedFields(filter, filter.model.merge(schema))) {
      const message = `One part of this schema marks the field "${name}" as ${hidden}, and another shows it.`;
      refuse(schema, 'unclear-mark', message, 'Mark it in both parts, or declare it in one only.');
    }
  }
  // An unknown key at the root often holds YAML anchors, where a field's name cannot be traced to its examples.
  for (const [key, value] of Object.entries(document)) {
    if (shapeOfField('document', key) === 'any' && holdsMark(value)) delete (document as unknown as SpecNode)[key];
  }
  const partsBefore = listParts(document);
  unlistHidden(document, schemas, filter, isHidden);
  const removed = new Set<string>();
  // A scheme that the spec never had is a flaw of its own, and is not internal.
  const usable = new Set(
    listOperations(document).flatMap(({ security }) => security.filter((one) => isOpen(document, one))),
  );
  prune(document as unknown as Value, 'document', isHidden, removed);
  context.hiddenParts = partsGone(partsBefore, listParts(document));
  for (const { operation, security } of listOperations(document)) {
    if (!security.some((one) => usable.has(one)) || security.some((one) => isOpen(document, one))) continue;
    const message = `Every way to authenticate this operation is ${hidden}, but the operation is not.`;
    refuse(operation, 'unclear-mark', message, `Mark the operation ${mark} too, or give it a public requirement.`);
  }

  const tags = tagsInUse(document);
  dropTags(document, (name) => internalTags.has(name) || (tagsBefore.has(name) && !tags.has(name)));
  const ids = operationAddresses(document);
  dropMentions(document, internalTags, removed, (address) => idsBefore.has(address) && !ids.has(address));

  // A component that nothing used is public in its own right.
  const left = componentsOf(document);
  const unused = [...left].filter(([pointer]) => !reachedBefore.has(pointer)).map(([$ref]) => ({ $ref }));
  const reached = reachedFrom(document, [{ ...document, components: undefined }, ...unused]);
  for (const pointer of left.keys()) {
    const path = pathOfPointer(pointer);
    if (!reached.has(pointer)) delete (valueAt(document, path.slice(0, -1)) as SpecNode)[path.at(-1) as string];
  }
  refuseMentions(context, document, removed);
}

function tagsInUse(document: OpenApiDocument): Set<string> {
  return new Set(listOperations(document).flatMap(({ operation }) => operation.tags ?? []));
}

/** Each operation's id and pointer, by which a link may name it. */
function operationAddresses(document: OpenApiDocument): Set<string> {
  return new Set(
    listOperations(document).flatMap(({ operation, at }) => [operation.operationId ?? [], pointerTo(at)].flat()),
  );
}
