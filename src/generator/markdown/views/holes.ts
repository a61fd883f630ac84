import type { Element } from 'hast';
import type { Location } from '../../diagnostics.ts';
import type { Embed, Reference } from '../document.ts';
import { urlAttributes } from '../scan/elements.ts';

/** What parsing cannot fill in: the URLs and the embeds of a page. The page and its twin name each by the same index. */
export interface Holes {
  /** The place of whatever has none of its own. */
  at: Location;
  references: Reference[];
  embeds: Embed[];
  /** The index of a URL that stands in an element's attribute. */
  url(node: Element, attribute: string, url: string): number;
  embed(embed: Embed): number;
}

export function createHoles(at: Location): Holes {
  const references: Reference[] = [];
  const embeds: Embed[] = [];
  const indexes = new Map<string | Embed, number>();
  const indexOf = <Item>(key: string | Embed, list: Item[], item: Item): number => {
    if (!indexes.has(key)) indexes.set(key, list.push(item) - 1);
    return indexes.get(key) as number;
  };
  return {
    at,
    references,
    embeds,
    url({ tagName, data }, attribute, url) {
      const kind = tagName === 'img' || attribute === 'srcSet' || attribute === 'poster' ? 'image' : 'link';
      const { file, line, column } = data?.at ?? at;
      return indexOf(`${line} ${column} ${kind} ${file}\n${url}`, references, { file, line, column, kind, url });
    },
    embed: (embed) => indexOf(embed, embeds, embed),
  };
}

/** Each of an element's properties that names a page or a file, with its value. */
export function urlsOf({ tagName, properties }: Element): [string, string][] {
  const urls: [string, string][] = [];
  for (const name of urlAttributes.get(tagName) ?? []) {
    const value = properties[name];
    if (typeof value !== 'string') continue;
    if (tagName === 'a' || tagName === 'img' || !value.startsWith('data:')) urls.push([name, value]);
  }
  return urls;
}
