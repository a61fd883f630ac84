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
  type Value,
  valueAt,
} from '../../../shared/openapi.ts';
import { isKind, type Kind, type Shape, shapeOfField, shapeOfMember } from './grammar.ts';
import { hideInternalFields } from './internal-fields.ts';
import { asFlag } from './scalars.ts';
import { componentsOf, reachedFrom } from './usage.ts';
import { type SpecNode, walkDocument } from './walk.ts';

/** Removes what is marked `x-internal`, what would dangle without it, and what only it used. */
export function removeInternalParts(document: OpenApiDocument): void {
  const before = componentsOf(document);
  const reachedBefore = reachedFrom(document, [{ ...document, components: undefined }, ...markedComponents(before)]);
  const tagsBefore = tagsInUse(document);
  const idsBefore = operationAddresses(document);
  const internalTags = new Set(document.tags?.filter(isMarked).map((tag) => tag.name));
  const isInternal = internalTest(document, internalTags);

  // An unknown key at the root often holds YAML anchors, where a field's name cannot be traced to its examples.
  for (const [key, value] of Object.entries(document)) {
    if (shapeOfField('document', key) === 'any' && holdsMark(value)) delete (document as unknown as SpecNode)[key];
  }
  hideInternalFields(document, isInternal);
  prune(document as unknown as Value, 'document', isInternal);

  const tags = tagsInUse(document);
  dropTags(document, (name) => internalTags.has(name) || (tagsBefore.has(name) && !tags.has(name)));
  const ids = operationAddresses(document);
  dropMentions(document, internalTags, (address) => idsBefore.has(address) && !ids.has(address));

  // A component that nothing used is public in its own right.
  const left = componentsOf(document);
  const unused = [...left].filter(([pointer]) => !reachedBefore.has(pointer)).map(([$ref]) => ({ $ref }));
  const reached = reachedFrom(document, [{ ...document, components: undefined }, ...unused]);
  for (const pointer of left.keys()) {
    const path = pathOfPointer(pointer);
    if (!reached.has(pointer)) delete (valueAt(document, path.slice(0, -1)) as SpecNode)[path.at(-1) as string];
  }
}

export function isMarked(value: unknown): boolean {
  return isObject(value) && asFlag(value['x-internal'] ?? false) === true;
}

function holdsMark(value: unknown): boolean {
  return isMarked(value) || (typeof value === 'object' && Object.values(value ?? {}).some(holdsMark));
}

function markedComponents(components: Map<string, unknown>): unknown[] {
  return [...components.values()].filter(isMarked);
}

export type InternalTest = (value: unknown, kind?: Kind) => boolean;

/** Whether a part is marked, or has no meaning without parts that are. Answers are kept, since pruning follows. */
function internalTest(document: OpenApiDocument, internalTags: Set<string>): InternalTest {
  const answers = new Map<unknown, boolean>();
  const components = componentsOf(document);
  const every = (members: unknown, kind: Kind): boolean => {
    const list = typeof members === 'object' ? Object.values(members ?? {}) : [];
    return list.length > 0 && list.every((member) => test(member, kind));
  };

  function needsInternalParts(node: SpecNode, kind: Kind | undefined): boolean {
    if (isRef(node)) return test(components.get(node.$ref), kind);
    if (kind === 'schema') {
      const alternatives = [node.oneOf, node.anyOf].map((list) =>
        (list as Schema[] | undefined)?.filter((one) => String(one.type) !== 'null'),
      );
      const parts = (node.allOf as SpecNode[] | undefined)?.filter((one) => one.$ref ?? one.properties ?? one.type);
      return test(node.items, kind) || (!node.properties && [...alternatives, parts].some((list) => every(list, kind)));
    }
    if (kind === 'operation') {
      return Array.isArray(node.tags) && node.tags.length > 0 && node.tags.every((tag) => internalTags.has(`${tag}`));
    }
    if (kind === 'pathItem') {
      const own = methods.flatMap((method) => node[method] ?? []);
      return every([...own, ...Object.values(node.additionalOperations ?? {})], 'operation');
    }
    if (kind === 'callback') return every(node, 'pathItem');
    if (kind === 'requestBody') return every(node.content, 'mediaType');
    return (kind === 'mediaType' || kind === 'parameter' || kind === 'header') && test(node.schema, 'schema');
  }

  function test(value: unknown, kind?: Kind): boolean {
    if (!isObject(value)) return false;
    if (!answers.has(value)) {
      answers.set(value, false);
      answers.set(value, isMarked(value) || needsInternalParts(value, kind));
    }
    return answers.get(value) as boolean;
  }
  walkDocument(document, (node, kind) => void test(node, kind));
  return test;
}

function prune(value: Value, shape: Shape, isInternal: InternalTest): void {
  if (shape === 'data') return;
  const stays = (member: Value, memberShape: Shape): boolean => {
    if (memberShape !== 'data' && memberShape !== 'info' && isInternal(member)) return false;
    prune(member, memberShape, isInternal);
    return true;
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
    if (!stays(member, isKind(kind) ? shapeOfField(kind, key) : mapped)) delete value[key];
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
function dropMentions(document: OpenApiDocument, tags: Set<string>, isGone: (operation: string) => boolean): void {
  const exists = (pointer: Value | undefined): boolean => valueAt(document, pathOfPointer(`${pointer}`)) !== undefined;
  const schemes = document.components?.securitySchemes;
  const links = componentsOf(document);
  walkDocument(document, (node, kind) => {
    for (const key of ['tags', 'x-tags']) {
      const names = node[key];
      if (Array.isArray(names) && kind !== 'document') node[key] = names.filter((name) => !tags.has(`${name}`));
    }
    if (Array.isArray(node.security) && node.security.length > 0) {
      const open = node.security.filter((one) => Object.keys(one ?? {}).every((name) => getKey(schemes, name)));
      // An empty list would say that no credentials are needed.
      if (open.length > 0) node.security = open;
      else delete node.security;
    }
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
