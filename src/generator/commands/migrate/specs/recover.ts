// Each page that docusaurus-openapi-docs writes holds its part of the spec. So the pages of an old version, whose spec
// is long gone, still say what the API was.

import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { inflateSync } from 'node:zlib';
import kebabCase from 'lodash-es/kebabCase.js';
import { limits } from '../../../limits.ts';
import { readFrontMatter } from '../../../markdown/front-matter/read.ts';
import { readText } from '../../../sources/text.ts';
import { listFiles, type Move, note } from '../move.ts';
import { isFile } from '../old/resolve.ts';
import { asOptions, asTexts, type Options } from '../old/values.ts';
import type { DocsVersion } from '../settings/docs.ts';

/** The plugin writes out every `$ref`, and a name where one would repeat for ever. A mapping then leads nowhere. */
function mend(key: string, value: unknown): unknown {
  const [, title] = (typeof value === 'string' && /^circular\((.*)\)$/.exec(value)) || [];
  if (title !== undefined) return { type: 'object', title: title || undefined };
  return key === 'discriminator' && asOptions(value).mapping ? { propertyName: asOptions(value).propertyName } : value;
}

/** A key of the front matter that is one line of JSON, compressed or not. */
function dataIn(text: string, key: string): unknown {
  const [, line = ''] = new RegExp(`^${key}: (.*)`, 'm').exec(text) ?? [];
  if (/^(?:\{|true)/.test(line)) return JSON.parse(line, mend);
  return JSON.parse(`${inflateSync(Buffer.from(line, 'base64'), { maxOutputLength: limits.fileBytes })}`, mend);
}

interface Page {
  file: string;
  id: string;
  title?: string;
  text: string;
  /** The operation or the schema. */
  data: Options;
}

function readPage(move: Move, file: string): Page[] {
  const { text = '' } = readText(file, file);
  const page = { file, text, id: basename(file).replace(/\.\w+\.mdx$/, '') };
  const { title } = readFrontMatter(file, text, {}).frontMatter;
  try {
    if (file.endsWith('.tag.mdx')) return [{ ...page, title, data: {} }];
    if (file.endsWith('.api.mdx')) return [{ ...page, title, data: asOptions(dataIn(text, 'api')) }];
    const beside = join(dirname(file), `${page.id}.Schema.json`);
    const [, inline] = /^\s*schema=\{(\{.*\})\}\s*$/m.exec(text) ?? [];
    const schema = isFile(beside)
      ? JSON.parse(readFileSync(beside, 'utf8'), mend).schema
      : inline
        ? JSON.parse(inline, mend)
        : dataIn(text, 'schema');
    return [{ ...page, title, data: asOptions(schema) }];
  } catch {
    note(move, file, 'This generated page does not hold its part of the spec, so it is left out.', 'Add a redirect.');
    return [];
  }
}

/** What a tag's page has between its front matter and its cards. */
const descriptionOf = ({ text }: Page): string | undefined =>
  /\n---\n(.*?)(?:```mdx-code-block|$)/s.exec(text)?.[1]?.trim() || undefined;

/** Whether a page is a spec's own, by the title of the spec that an operation was in, or by that of a schema. */
export type IsOwn = (title: unknown) => boolean;

/** The spec that a version's pages in `folder` were generated from. */
export function recoverSpec(
  move: Move,
  version: DocsVersion,
  folder: string,
  isOwn: IsOwn = () => true,
): Options | undefined {
  const own = join(version.folder, folder);
  const sidebars = version.sidebars && isFile(version.sidebars) ? readFileSync(version.sidebars, 'utf8') : '';
  const pagesIn = (parent: string, kind: string): Page[] =>
    listFiles(move, parent)
      .filter((file) => dirname(file) === parent && file.endsWith(`.${kind}.mdx`))
      .flatMap((file) => readPage(move, file));
  const operations = pagesIn(own, 'api')
    .filter(({ data }) => isOwn(asOptions(data.info).title))
    .map((page) => ({ ...page, position: sidebars.indexOf(`/${page.id}"`) }))
    .sort((a, b) => a.position - b.position);
  if (!operations[0]) return undefined;

  const { info, servers } = operations[0].data;
  const [paths, webhooks, securitySchemes]: [Options, Options, Options] = [{}, {}, {}];
  for (const { id, title, data } of operations) {
    const { method, path, info, postman, jsonRequestBodyExample, extensions, securitySchemes: schemes, ...rest } = data;
    // The page's name comes from these, and its URL must stay.
    const isNamed = kebabCase(`${rest.operationId ?? title}`) === id;
    if (isDeepStrictEqual(rest.servers, servers)) delete rest.servers;
    const operation = { ...rest, summary: title, operationId: isNamed ? rest.operationId : id };
    if (method === 'event') webhooks[id] = { post: operation };
    else paths[`${path}`] = { ...asOptions(paths[`${path}`]), [`${method}`]: operation };
    Object.assign(securitySchemes, schemes);
  }
  const tagPages = pagesIn(own, 'tag');
  const tags = [...new Set(operations.flatMap(({ data }) => asTexts(data.tags)))].map((name) => {
    const page = tagPages.find(({ id }) => id === kebabCase(name));
    return { name, 'x-displayName': page?.title, description: page && descriptionOf(page) };
  });
  const schemas = pagesIn(join(own, 'schemas'), 'schema')
    .filter(({ title }) => isOwn(title))
    .map(({ id, title = id, data }) => [/^[\w.-]+$/.test(title) ? title : id, { ...data, title }]);
  const components = { schemas: Object.fromEntries(schemas), securitySchemes };
  return { openapi: '3.0.3', info, servers, tags, paths, 'x-webhooks': webhooks, components };
}
