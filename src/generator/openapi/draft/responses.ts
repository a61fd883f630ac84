import { STATUS_CODES } from 'node:http';
import { perPart, remember } from '../../../shared/memo.ts';
import {
  entriesOf,
  type Header,
  type Link,
  type Operation,
  pathOfPointer,
  type Response,
  resolveRef,
  textOfValue,
} from '../../../shared/openapi.ts';
import type { ResponseLink, ResponseView } from '../../../theme/model.ts';
import { addressOf } from '../addresses.ts';
import { segmentOf } from '../anchors.ts';
import type { ApiSpec } from '../spec.ts';
import { examplesIn } from './examples.ts';
import { extensionFacts } from './extensions.ts';
import { type Draft, urlOf } from './later.ts';
import { mediaOf } from './media.ts';
import { parameterTree } from './parameters.ts';
import { optionalPassage } from './passage.ts';
import type { TreeOptions } from './tree.ts';

const longestLabel = 160;

/** The opening of a description as plain text, to stand beside the status, and the whole where it says more. */
function wordsOf(
  spec: ApiSpec,
  status: string,
  response: Response,
): Pick<Draft<ResponseView>, 'label' | 'description'> {
  const description = optionalPassage(spec, response.description);
  const summary = response['x-summary'] ?? response.summary;
  if (summary !== undefined) return { label: summary, description };
  const [first = '', ...others] = response.description?.trim().split(/\n\s*\n/) ?? [];
  const plain = optionalPassage(spec, first)?.plain() ?? '';
  const isPlain = others.length === 0 && description?.references.length === 0 && !/\n\s*[-*+|\d`]/.test(first);
  if (isPlain && plain.length <= longestLabel) return { label: plain };
  const sentence = /^.*?(\.(?= )|。)/.exec(plain)?.[0] ?? plain;
  return { label: sentence && sentence.length <= longestLabel ? sentence : (STATUS_CODES[status] ?? ''), description };
}

function linkOf(spec: ApiSpec, name: string, link: Link): Draft<ResponseLink> {
  const at = link.operationRef?.startsWith('#') ? String(pathOfPointer(link.operationRef)) : undefined;
  const item = spec
    .contents()
    .operations.find(({ entry }) =>
      at ? String(entry.at) === at : link.operationId && entry.operation.operationId === link.operationId,
    );
  const values = entriesOf(link.parameters).map(([key, value]) => ({ name: key, value: textOfValue(value) }));
  if (link.requestBody !== undefined) values.push({ name: 'requestBody', value: textOfValue(link.requestBody) });
  if (link.server) values.push({ name: 'server', value: link.server.url });
  return {
    name,
    operation: {
      label: item?.title ?? link.operationId ?? link.operationRef ?? '',
      url: item && spec.settings.route !== undefined ? urlOf(addressOf(spec, item)) : undefined,
    },
    description: optionalPassage(spec, link.description),
    values,
  };
}

const headerTrees = perPart((spec: ApiSpec, headers: NonNullable<Response['headers']>) => {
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
): Draft<ResponseView> {
  const { headers, content = {}, links } = response;
  return {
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
    examples: examplesIn(spec, content, options.hide.includes('readOnly') ? 'request' : 'response'),
  };
}

/** In `pages`, an error that many operations share has the same id on each, and so is one draft. */
const drafts = perPart((_spec: ApiSpec, _response: Response) => new Map<string, Draft<ResponseView>>());

export function responsesOf(
  spec: ApiSpec,
  operation: Operation,
  prefix: string,
  options: TreeOptions,
): Draft<ResponseView>[] {
  const listed = entriesOf(operation.responses).filter(([status]) => !status.startsWith('x-'));
  return listed.map(([status, given]) => {
    const response = resolveRef<Response>(spec.document, given);
    const id = `${prefix}response/${segmentOf(status)}`;
    const key = `${id} ${options.hide} ${options.budget}`;
    return remember(drafts(spec, response), key, () => responseOf(spec, status, response, id, options));
  });
}
