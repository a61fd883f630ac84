import { remember } from '../../../shared/memo.ts';
import {
  entriesOf,
  type Header,
  type Link,
  type Operation,
  type Response,
  resolveRef,
  responsesOf,
  textOfValue,
} from '../../../shared/openapi.ts';
import type { ResponseLink, ResponseView } from '../../../theme/model.ts';
import { paragraphs } from '../../markdown/write.ts';
import { addressOf } from '../addresses.ts';
import { segmentOf } from '../anchors.ts';
import { findOperation } from '../contents.ts';
import { type ApiSpec, cached } from '../spec.ts';
import { descriptionOf, parsedText } from './description.ts';
import { examplesIn } from './examples.ts';
import { extensionFacts } from './extensions.ts';
import { mediaOf } from './media.ts';
import { parameterTree } from './parameters.ts';
import { firstSentence, headlineOf } from './titles.ts';
import type { TreeOptions } from './tree.ts';
import type { Model, Shared } from './types.ts';

const longestLabel = 160;

/** The opening of a description as plain text, to stand beside the status, and the whole where it says more. */
function wordsOf(
  spec: ApiSpec,
  status: string,
  response: Response,
): Pick<Model<ResponseView>, 'label' | 'description'> {
  const summary = response['x-summary'] ?? response.summary;
  if (summary !== undefined) {
    const { title, rest } = headlineOf(spec, summary);
    return { label: title, description: descriptionOf(spec, paragraphs([rest, response.description])) };
  }
  const description = descriptionOf(spec, response.description);
  const [first = '', ...others] = response.description?.trim().split(/\n\s*\n/) ?? [];
  const plain = parsedText(spec, first).text;
  const isPlain = others.length === 0 && description?.links.length === 0 && !/\n\s*[-*+|\d`]/.test(first);
  if (isPlain && plain.length <= longestLabel) return { label: plain };
  const sentence = firstSentence(plain);
  if (sentence && sentence.length <= longestLabel) return { label: sentence, description };
  // Loaded here, since few specs need it and it would slow the start of every build.
  return { label: process.getBuiltinModule('http').STATUS_CODES[status] ?? '', description };
}

function linkOf(spec: ApiSpec, name: string, link: Link): Model<ResponseLink> {
  const item = findOperation(
    spec,
    link.operationRef?.startsWith('#') ? link.operationRef : undefined,
    link.operationId,
  );
  const values = entriesOf(link.parameters).map(([key, value]) => ({ name: key, value: textOfValue(value) }));
  if (link.requestBody !== undefined) values.push({ name: 'requestBody', value: textOfValue(link.requestBody) });
  if (link.server) values.push({ name: 'server', value: link.server.url });
  return {
    name,
    operation: {
      label: item?.title ?? link.operationId ?? link.operationRef ?? '',
      url: item && spec.settings.route !== undefined ? addressOf(spec, item) : undefined,
    },
    description: descriptionOf(spec, link.description),
    values,
  };
}

const headerTrees = cached((spec, headers: NonNullable<Response['headers']>) => {
  const resolved = entriesOf(headers).map(([name, header]): [string, Header] => [
    name,
    resolveRef(spec.document, header),
  ]);
  return parameterTree(spec, resolved, { hide: [], budget: 0 });
});

function responseOf(
  spec: ApiSpec,
  status: string,
  response: Response,
  id: string,
  options: TreeOptions,
): Model<ResponseView> & Shared {
  const { headers, content = {}, links } = response;
  return {
    $: 'shared',
    id,
    status,
    ...wordsOf(spec, status, response),
    facts: extensionFacts(spec, [response]),
    headers:
      headers && Object.keys(headers).length > 0
        ? { prefix: `${id}/header/`, root: headerTrees(spec, headers) }
        : undefined,
    media: mediaOf(spec, content, id, options),
    links: entriesOf(links).map(([name, link]) => linkOf(spec, name, resolveRef<Link>(spec.document, link))),
    examples: examplesIn(spec, content, options.hide.includes('readOnly') ? 'request' : 'response', status),
  };
}

/** In `pages`, an error that many operations share has the same id on each, and so is one object. */
const modelsOf = cached((_spec, _response: Response) => new Map<string, Model<ResponseView>>());

export function responseModels(
  spec: ApiSpec,
  operation: Operation,
  prefix: string,
  options: TreeOptions,
): Model<ResponseView>[] {
  return responsesOf(spec.document, operation).map(([status, response]) => {
    const id = `${prefix}response/${segmentOf(status)}`;
    const key = `${id} ${options.hide} ${options.budget}`;
    return remember(modelsOf(spec, response), key, () => responseOf(spec, status, response, id, options));
  });
}
