import { parseEntities } from 'parse-entities';

export interface Tag {
  name: string;
  attributes: Map<string, string>;
}

const notMarkup = /<!--.*?-->|<(script|style)\b.*?<\/\1>/gis;
const startTag = /<([a-z][\w-]*)((?:\s(?:"[^"]*"|'[^']*'|[^'">])*)?)>/gi;
const attribute = /([^\s=/]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))/g;

/** The start tags of a built page that have an address or an id. A site has too many pages to build a tree of each. */
export function tagsOf(html: string): Tag[] {
  return [...html.replace(notMarkup, '').matchAll(startTag)]
    .filter(([, , rest = '']) => /\s(?:id|name|href|http-equiv)\s*=/i.test(rest))
    .map(([, name = '', rest = '']) => ({
      name: name.toLowerCase(),
      attributes: new Map(
        Array.from(rest.matchAll(attribute), ([, key = '', double, single, bare]) => {
          const value = double ?? single ?? bare ?? '';
          return [key.toLowerCase(), value.includes('&') ? parseEntities(value, { attribute: true }) : value];
        }),
      ),
    }));
}

/** The fragments that lead to a tag. */
export function idsOf({ name, attributes }: Tag): string[] {
  return [attributes.get('id'), name === 'a' && attributes.get('name')].flatMap((id) => (id ? id.normalize() : []));
}
