import rehypeRaw from 'rehype-raw';
import { buildSite, textOf } from '../support/site.ts';

export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const json = (schema) => ({ content: { 'application/json': { schema } } });
export const returning = (schema, rest = {}) => ({
  responses: { 200: { description: 'Found', ...json(schema) } },
  ...rest,
});
export const text = { type: 'string' };

export function spec(parts, openapi = '3.0.3') {
  const servers = [{ url: 'https://music.example' }];
  return { openapi, info: { title: 'Catalogue', version: '1' }, servers, paths: {}, ...parts };
}

/** Builds a site where each document is the reference at `/<its key>`. */
export function buildSpecs(documents, settings = {}, files = {}, config = {}) {
  const names = Object.keys(documents);
  return buildSite(
    {
      ...Object.fromEntries(names.map((name) => [`specs/${name}.json`, JSON.stringify(documents[name], null, 1)])),
      ...files,
    },
    {
      ...config,
      specs: Object.fromEntries(
        names.map((name) => [name, { file: `specs/${name}.json`, route: `/${name}`, ...settings[name] }]),
      ),
    },
  );
}

/** Every element of a page, as `{ tagName, properties, children }`. */
export function elementsOf(html) {
  const found = [];
  const visit = (node) => {
    if (node.type === 'element') found.push(node);
    node.children?.forEach(visit);
  };
  visit(rehypeRaw()({ type: 'root', children: [{ type: 'raw', value: html.slice(html.indexOf('<body')) }] }));
  return found;
}

export function idsOf(html) {
  return elementsOf(html).flatMap((element) => element.properties.id ?? []);
}

export function repeated(list) {
  const seen = new Set();
  return list.filter((item) => seen.has(item) || !seen.add(item));
}

/** The markup of the element with this id. */
export function part(html, id) {
  const at = html.indexOf(` id="${id}"`);
  if (at < 0) throw new Error(`Nothing has the id ${id}.`);
  const start = html.lastIndexOf('<', at);
  const tags = new RegExp(`<(/?)${/\w+/.exec(html.slice(start))[0]}[ >]`, 'g');
  tags.lastIndex = start;
  let depth = 0;
  do depth += tags.exec(html)[1] ? -1 : 1;
  while (depth > 0);
  return html.slice(start, tags.lastIndex);
}

export const rowText = (html, id) => textOf(part(html, id));

/** The text of each code block: first the request samples, curl at their head, then the examples. */
export function listings(html) {
  return Array.from(html.replace(/<\/main>.*/s, '').matchAll(/<pre\b.*?<\/pre>/gs), ([block]) => textOf(block));
}
