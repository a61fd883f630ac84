import { type Encoding, entriesOf, getKey, type Header, type MediaType, resolveRef } from '../../../shared/openapi.ts';
import { typesOf } from '../../../shared/schema/index.ts';
import type { Fact, MediaView } from '../../../theme/model.ts';
import { code } from '../../markdown/write.ts';
import type { ApiSpec } from '../spec.ts';
import { describe, descriptionOf } from './description.ts';
import type { Content } from './examples.ts';
import { styleFacts } from './parameters.ts';
import { withFacts } from './summary.ts';
import { type Decorate, type TreeOptions, treeOf } from './tree.ts';
import type { Model } from './types.ts';

function encodingFacts(encoding: Encoding | undefined): Fact[] {
  if (!encoding) return [];
  const facts = styleFacts({ style: encoding.style, explode: encoding.explode, allowReserved: encoding.allowReserved });
  if (encoding.contentType) facts.unshift({ label: 'contentType', values: [encoding.contentType] });
  if (encoding.headers) facts.push({ label: 'partHeaders', values: Object.keys(encoding.headers) });
  return facts;
}

/** Markdown for each header of a multipart part. */
function headerNotes(spec: ApiSpec, encoding: Encoding | undefined): string[] {
  return entriesOf(encoding?.headers).map(([name, listed]) => {
    const { description, schema = {} } = resolveRef<Header>(spec.document, listed);
    const types = typesOf(spec.definitions.merge(schema)).join(' | ');
    return `${code(name)}${types && ` (${types})`}${description ? `: ${description}` : ''}`;
  });
}

function decoratorOf(spec: ApiSpec, { encoding, prefixEncoding, itemEncoding }: MediaType): Decorate | undefined {
  if (!encoding && !prefixEncoding && !itemEncoding) return undefined;
  return ({ role, name, segment }, summary) => {
    const own = role === 'item' ? (prefixEncoding?.[Number(segment)] ?? itemEncoding) : getKey(encoding, name);
    const notes = headerNotes(spec, own).map((note) => describe(spec, note));
    return withFacts({ ...summary, descriptions: [...summary.descriptions, ...notes] }, encodingFacts(own));
  };
}

/** The schemas of a body. Media types that differ in nothing else share one. */
export function mediaOf(spec: ApiSpec, content: Content, id: string, options: TreeOptions): Model<MediaView>[] {
  const types = entriesOf(content);
  const views = new Map<string, Model<MediaView>>();
  for (const [type, media] of types) {
    const { schema = media.itemSchema, encoding, description } = media;
    const key = types.length > 1 ? JSON.stringify([media.schema, media.itemSchema, encoding, description]) : '';
    const same = views.get(key);
    same?.types.push(type);
    if (same) continue;
    const root = schema && treeOf(spec, spec.definitions.merge(schema), options, decoratorOf(spec, media));
    views.set(key, {
      types: [type],
      stream: !media.schema && media.itemSchema !== undefined,
      description: descriptionOf(spec, description),
      tree: root && { prefix: views.size === 0 ? `${id}/` : `${id}:${views.size + 1}/`, root },
    });
  }
  return [...views.values()];
}
