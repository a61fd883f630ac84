import { perPart } from '../../../shared/memo.ts';
import type { OperationExtensions } from '../../../shared/openapi/extensions.ts';
import {
  type Callback,
  entriesOf,
  type OperationEntry,
  operationsOf,
  type RequestBody,
  resolveRef,
} from '../../../shared/openapi.ts';
import type { CallView } from '../../../theme/model/calls.ts';
import type { BodyView, OperationView, ParameterPlace } from '../../../theme/model.ts';
import type { Download } from '../../content.ts';
import { segmentOf } from '../anchors.ts';
import { titleOf } from '../contents.ts';
import { callMarkdown, callView, tryItDownload } from '../samples/index.ts';
import type { ApiSpec } from '../spec.ts';
import { plainArticle } from './article.ts';
import { countExamples, examplesIn, noExamples } from './examples.ts';
import { badgesOf, extensionFacts } from './extensions.ts';
import { type Draft, Passage } from './later.ts';
import { mediaOf } from './media.ts';
import { parameterTree } from './parameters.ts';
import { docsLink, optionalPassage } from './passage.ts';
import { responsesOf } from './responses.ts';
import { authenticationOf, serversOf } from './security.ts';
import type { TreeOptions } from './tree.ts';

export interface OperationPlace {
  id: string;
  aliases: string[];
  /** What the anchors of its parts start with. */
  prefix: string;
  /** The rows that each of its bodies may unfold. */
  budget: number;
}

const places: ParameterPlace[] = ['path', 'query', 'querystring', 'header', 'cookie'];

export const downloadsOf = perPart((spec: ApiSpec, entry: OperationEntry): Download[] =>
  spec.settings.tryIt && entry.kind === 'path' ? [tryItDownload(spec.id, spec.document, entry)] : [],
);

function bodyOf(spec: ApiSpec, entry: OperationEntry, id: string, options: TreeOptions): Draft<BodyView> | undefined {
  if (!entry.operation.requestBody) return undefined;
  const {
    required = false,
    description,
    content,
  } = resolveRef<RequestBody>(spec.document, entry.operation.requestBody);
  const inSample = entry.kind === 'path' && countExamples(content) === 1 && !Object.values(content)[0]?.examples;
  return {
    id,
    required,
    description: optionalPassage(spec, description),
    media: mediaOf(spec, content, id, options),
    examples: inSample ? noExamples : examplesIn(spec, content, entry.kind === 'path' ? 'request' : 'response'),
  };
}

function callbacksOf(
  spec: ApiSpec,
  entry: OperationEntry,
  place: OperationPlace,
  above: object[],
): Draft<OperationView>[] {
  return entriesOf(entry.operation.callbacks).flatMap(([name, given]) => {
    const callback = resolveRef<Callback>(spec.document, given);
    if (above.includes(callback) || above.length > 2) return [];
    return operationsOf(spec.document, 'callback', callback, [...entry.at, 'callbacks', name]).map((inner, index) => {
      const id = `${place.prefix}callback/${segmentOf(name)}${index > 0 ? `:${index + 1}` : ''}`;
      const view = operationOf(spec, inner, { ...place, id, aliases: [], prefix: `${id}/` }, [...above, callback]);
      return { ...view, title: inner.operation.summary ? `${name}: ${inner.operation.summary}` : name };
    });
  });
}

export function operationOf(
  spec: ApiSpec,
  entry: OperationEntry,
  place: OperationPlace,
  above: object[] = [],
): Draft<OperationView> {
  const { document } = spec;
  const { operation, pathItem, kind } = entry;
  const { id, aliases, prefix, budget } = place;
  // The API sends a webhook or a callback, so read-only fields are in its request.
  const toApi: TreeOptions = { hide: ['readOnly'], budget };
  const fromApi: TreeOptions = { hide: ['writeOnly'], budget };
  const [sent, answered] = kind === 'path' ? [toApi, fromApi] : [fromApi, toApi];
  const title = titleOf(entry);
  const texts = new Set([
    pathItem.summary?.trim() === title ? undefined : pathItem.summary,
    pathItem.description,
    operation.description,
  ]);
  const rules = (operation as OperationExtensions)['x-parameter-rules'];
  const inheritsNothing = kind !== 'path' && operation.security === undefined;
  return {
    type: 'operation',
    id,
    aliases,
    kind,
    title,
    method: entry.method.toUpperCase(),
    path: entry.path,
    operationId: operation.operationId,
    deprecated: operation.deprecated === true,
    badges: badgesOf(operation['x-badges']),
    articles: [...texts].flatMap((text, index) => (text?.trim() ? plainArticle(spec, text, `${prefix}${index}:`) : [])),
    docs: docsLink(spec, operation.externalDocs),
    facts: extensionFacts(spec, [pathItem, operation]),
    authentication: inheritsNothing ? undefined : authenticationOf(spec, entry.security),
    servers: entry.servers === document.servers ? [] : serversOf(spec, entry.servers),
    parameters: places.flatMap((where) => {
      const listed = entry.parameters.filter((parameter) => parameter.in === where);
      if (listed.length === 0) return [];
      const root = parameterTree(
        spec,
        listed.map((parameter) => [parameter.name, parameter]),
        sent,
      );
      return [{ place: where, tree: { prefix: `${prefix}${where}/`, root } }];
    }),
    rules: (Array.isArray(rules) ? rules : [])
      .filter((rule) => Array.isArray(rule?.anyOf))
      .map(({ anyOf, when }) => ({ anyOf: anyOf.map(String), when: when && String(when) })),
    body: bodyOf(spec, entry, `${prefix}body`, sent),
    responses: responsesOf(spec, operation, prefix, answered),
    callbacks: callbacksOf(spec, entry, place, above),
    call: new Passage<CallView>(
      ({ linker }) => {
        const [download] = downloadsOf(spec, entry);
        return callView(document, entry, { tryItUrl: download && linker.url(`/${download.path}`) });
      },
      () => callMarkdown(document, entry),
    ),
  };
}
