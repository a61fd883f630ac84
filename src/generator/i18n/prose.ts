import {
  entriesOf,
  isObject,
  listOperations,
  type OpenApiDocument,
  textOfValue,
  type Value,
  valueAt,
} from '../../shared/openapi.ts';
import type { Kind } from '../openapi/read/grammar.ts';
import { type SpecNode, walkDocument } from '../openapi/read/walk.ts';

/** A text of a spec that readers see as prose. */
export interface Prose {
  /** Made of names, never of positions, so that it survives reordering. */
  key: string;
  text: string;
  /** Where its translation goes in the document. */
  path: string[];
}

const everywhere = ['title', 'summary', 'description', 'x-summary'];
const alsoOn: Partial<Record<Kind, string[]>> = {
  contact: ['name'],
  tagGroup: ['name'],
  badge: ['name'],
  logo: ['altText'],
};
const maps: Partial<Record<Kind, string>> = { schema: 'x-enumDescriptions', flow: 'scopes' };

/** The document with every tag that it uses declared, so that each has a place for its translated name. */
export function withAllTags(document: OpenApiDocument): OpenApiDocument {
  const declared = new Set(document.tags?.map((tag) => tag.name));
  const used = new Set(listOperations(document).flatMap(({ operation }) => operation.tags ?? []));
  const added = [...used].filter((name) => !declared.has(name)).map((name) => ({ name }));
  return added.length === 0 ? document : { ...document, tags: [...(document.tags ?? []), ...added] };
}

/** Every translatable text of a document from `withAllTags`, in its order. */
export function proseOf(document: OpenApiDocument): Prose[] {
  const found: Prose[] = [];
  const counts = new Map<string, number>();
  const add = (path: string[], text: Value | undefined): void => {
    if (typeof text !== 'string' || !/\p{L}/u.test(text)) return;
    const key = keyOf(document, path);
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    found.push({ key: count === 1 ? key : `${key} (${count})`, text, path });
  };
  walkDocument(document, (node, kind, path) => {
    if (kind === 'tag' && (node['x-displayName'] ?? !node.summary)) {
      add([...path, 'x-displayName'], node['x-displayName'] ?? node.name);
    }
    for (const field of [...everywhere, ...(alsoOn[kind] ?? [])]) if (field in node) add([...path, field], node[field]);
    const map = maps[kind];
    if (map) for (const [name, text] of entriesOf(node[map] as SpecNode)) add([...path, map, name], text);
  });
  return found;
}

/** `GET /albums > parameters > limit > description`. */
function keyOf(document: OpenApiDocument, path: string[]): string {
  const names: string[] = [];
  let holder: unknown = document;
  for (const key of path) {
    const member = valueAt(holder, [key]);
    names.push(Array.isArray(holder) ? nameOfItem(member) : key);
    holder = member;
  }
  if (path[0] === 'paths' && path.length > 3 && path[2] !== 'parameters' && path[2] !== 'servers') {
    names.splice(0, 3, `${path[2]?.toUpperCase()} ${path[1]}`);
  } else if (path[0] === 'paths' || path[0] === 'components') names.shift();
  return names.filter(Boolean).join(' > ');
}

function nameOfItem(item: unknown): string {
  if (!isObject(item)) return '';
  const name =
    item.name ?? item.url ?? item.const ?? item.title ?? (item.$ref as string | undefined)?.split('/').at(-1);
  return name === undefined ? '' : textOfValue(name);
}
