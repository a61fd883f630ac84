import {
  getKey,
  isObject,
  isRef,
  listOperations,
  methods,
  type OpenApiDocument,
  pathOfPointer,
  pointerTo,
  type Schema,
  schemaHome,
  type Value,
  valueAt,
} from '../../../shared/openapi.ts';
import { createFilter, type SchemaFilter } from '../../../shared/schema/filter.ts';
import { createModel } from '../../../shared/schema/index.ts';
import { disputedFields } from '../../../shared/schema/unlist.ts';
import { maySee, type Viewer } from '../../gate/marks.ts';
import { type Context, fail } from './context.ts';
import { isKind, type Kind, type Shape, shapeOfField, shapeOfMember } from './grammar.ts';
import { isMarked, marksAround } from './internal-marks.ts';
import { refuseMentions, wordsForHidden } from './internal-mentions.ts';
import { unlistHidden } from './internal-uses.ts';
import { listParts, partsGone } from './parts.ts';
import { idOf, type Place } from './place.ts';
import { componentsOf, reachedFrom } from './usage.ts';
import { type SpecNode, walkDocument } from './walk.ts';

export type HiddenTest = (value: unknown, kind?: Kind) => boolean;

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

function isOpen(document: OpenApiDocument, requirement: unknown): boolean {
  return Object.keys(requirement ?? {}).every((name) => getKey(document.components?.securitySchemes, name));
}

/** Whether a part is marked, or has no meaning without parts that are. Answers are kept, since pruning follows. */
function hiddenTest(
  document: OpenApiDocument,
  filter: SchemaFilter,
  rule: HiddenTest,
  internalTags: Set<string>,
): HiddenTest {
  const answers = new Map<unknown, boolean>();
  const components = componentsOf(document);
  const every = (members: unknown, kind: Kind): boolean => {
    const list = typeof members === 'object' ? Object.values(members ?? {}) : [];
    return list.length > 0 && list.every((member) => test(member, kind));
  };

  function needsInternalParts(node: SpecNode, kind: Kind | undefined): boolean {
    if (isRef(node)) return test(components.get(node.$ref), kind);
    if (kind === 'operation') {
      return Array.isArray(node.tags) && node.tags.length > 0 && node.tags.every((tag) => internalTags.has(`${tag}`));
    }
    if (kind === 'pathItem') {
      const own = methods.flatMap((method) => node[method] ?? []);
      return every([...own, ...Object.values(node.additionalOperations ?? {})], 'operation');
    }
    if (kind === 'callback') return every(node, 'pathItem');
    if (kind === 'requestBody') return every(node.content, 'mediaType');
    if (kind === 'parameter' || kind === 'header')
      return test(node.schema, 'schema') || every(node.content, 'mediaType');
    return kind === 'mediaType' && test(node.schema ?? node.itemSchema, 'schema');
  }

  function test(value: unknown, kind?: Kind): boolean {
    if (!isObject(value)) return false;
    if (!answers.has(value)) {
      answers.set(value, false);
      answers.set(value, rule(value) || filter.isHidden(value as Schema) || needsInternalParts(value, kind));
    }
    return answers.get(value) as boolean;
  }
  walkDocument(document, (node, kind) => void test(node, kind));
  return test;
}

/** `removed` gains the names of the fields, parameters, operations, paths and components that go. */
function prune(value: Value, shape: Shape, isHidden: HiddenTest, removed: Set<string>): void {
  if (shape === 'data') return;
  const stays = (member: Value, memberShape: Shape, key?: string): boolean => {
    if (memberShape === 'data' || memberShape === 'info' || !isHidden(member)) {
      prune(member, memberShape, isHidden, removed);
      return true;
    }
    const node = member as SpecNode;
    const operations = memberShape === 'pathItem' ? methods.map((method) => node[method]) : [node];
    const named = /^(schema|pathItem|header)$/.test(`${memberShape}`) && typeof shape === 'object' ? key : undefined;
    // The name of a path parameter is a part of its path, and a warning says that it cannot be internal.
    const isOwnName = memberShape === 'parameter' && node.in !== 'path';
    const names = [named, isOwnName && node.name, ...operations.map((one) => valueAt(one, ['operationId']))];
    for (const name of names) if (typeof name === 'string') removed.add(name);
    return false;
  };
  if (Array.isArray(value)) {
    const kept = value.filter((item) => stays(item, typeof shape === 'object' && 'list' in shape ? shape.list : 'any'));
    value.length = kept.length;
    Object.assign(value, kept);
  }
  if (!isObject(value)) return;
  const kind = shape === 'schemaOrFlag' ? 'schema' : shape;
  for (const [key, member] of Object.entries(value)) {
    const mapped = typeof kind === 'object' && 'map' in kind ? shapeOfMember(kind, key) : 'any';
    const emptied = kind === 'schema' && /Of$/.test(key);
    if (!stays(member, isKind(kind) ? shapeOfField(kind, key) : mapped, key)) delete value[key];
    else if (emptied && Array.isArray(member) && member.length === 0) delete value[key];
  }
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

function dropTags(document: OpenApiDocument, isGone: (name: string) => boolean): void {
  if (document.tags) document.tags = document.tags.filter((tag) => !isGone(tag.name));
  const groups = document['x-tagGroups'];
  if (!groups) return;
  for (const group of groups) group.tags = group.tags.filter((name) => !isGone(name));
  document['x-tagGroups'] = groups.filter((group) => group.tags.length > 0);
}

/** Removes the names of what is gone from tag lists, security requirements, mappings and links. */
function dropMentions(
  document: OpenApiDocument,
  tags: Set<string>,
  removed: Set<string>,
  isGone: (operation: string) => boolean,
): void {
  const exists = (pointer: Value | undefined): boolean => valueAt(document, pathOfPointer(`${pointer}`)) !== undefined;
  const links = componentsOf(document);
  walkDocument(document, (node, kind) => {
    for (const key of ['tags', 'x-tags']) {
      const names = node[key];
      if (Array.isArray(names) && kind !== 'document') node[key] = names.filter((name) => !tags.has(`${name}`));
    }
    if (Array.isArray(node.security) && node.security.length > 0) {
      const open = node.security.filter((one) => isOpen(document, one));
      // An empty list would say that no credentials are needed.
      if (open.length > 0) node.security = open;
      else delete node.security;
    }
    const apiForm = node['x-feed-of'];
    if (apiForm !== undefined && removed.has(`${apiForm}`)) delete node['x-feed-of'];
    if (kind === 'discriminator') {
      const mapping = (node.mapping ?? {}) as SpecNode;
      for (const value of Object.keys(mapping)) if (!exists(mapping[value])) delete mapping[value];
      if (!exists(node.defaultMapping)) delete node.defaultMapping;
    }
    if ((kind === 'response' || kind === 'components') && isObject(node.links)) {
      for (const [name, listed] of Object.entries(node.links)) {
        const link = (isRef(listed) ? links.get(listed.$ref) : listed) as SpecNode | undefined;
        if (isGone(`${link?.operationId ?? pointerTo(pathOfPointer(`${link?.operationRef}`))}`))
          delete node.links[name];
      }
    }
  });
}
