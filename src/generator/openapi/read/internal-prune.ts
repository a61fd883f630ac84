import {
  getKey,
  isObject,
  isRef,
  methods,
  type OpenApiDocument,
  pathOfPointer,
  pointerTo,
  type Value,
  valueAt,
} from '../../../shared/openapi.ts';
import { isKind, type Shape, shapeOfField, shapeOfMember } from './grammar.ts';
import type { HiddenTest } from './internal-hidden.ts';
import { componentsOf } from './usage.ts';
import { type SpecNode, walkDocument } from './walk.ts';

/** `removed` gains the names of the fields, parameters, operations, paths and components that go. */
export function prune(value: Value, shape: Shape, isHidden: HiddenTest, removed: Set<string>): void {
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

/** Whether the document has every security scheme that a requirement names. */
export function isOpen(document: OpenApiDocument, requirement: unknown): boolean {
  return Object.keys(requirement ?? {}).every((name) => getKey(document.components?.securitySchemes, name));
}

export function dropTags(document: OpenApiDocument, isGone: (name: string) => boolean): void {
  if (document.tags) document.tags = document.tags.filter((tag) => !isGone(tag.name));
  const groups = document['x-tagGroups'];
  if (!groups) return;
  for (const group of groups) group.tags = group.tags.filter((name) => !isGone(name));
  document['x-tagGroups'] = groups.filter((group) => group.tags.length > 0);
}

/** Removes the names of what is gone from tag lists, security requirements, mappings and links. */
export function dropMentions(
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
