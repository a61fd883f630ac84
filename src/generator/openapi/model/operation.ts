import type { OperationExtensions } from '../../../shared/openapi/extensions.ts';
import { releaseKey } from '../../../shared/openapi/extensions.ts';
import {
  type Callback,
  entriesOf,
  methodOf,
  type OperationEntry,
  operationsOf,
  type RequestBody,
  resolveRef,
} from '../../../shared/openapi.ts';
import type { BodyView, OperationView, ParameterPlace } from '../../../theme/model.ts';
import { segmentOf } from '../anchors.ts';
import type { ApiSpec } from '../spec.ts';
import { isBadge } from '../tags.ts';
import { plainArticle } from './article.ts';
import { callOf } from './call.ts';
import { descriptionOf, docsLink } from './description.ts';
import { examplesIn } from './examples.ts';
import { badgesOf, extensionFacts } from './extensions.ts';
import { lifetimeBadges } from './lifetime.ts';
import { mediaOf } from './media.ts';
import { parameterTree } from './parameters.ts';
import { responseModels } from './responses.ts';
import { authenticationOf, serversOf } from './security.ts';
import { operationTexts } from './titles.ts';
import type { TreeOptions } from './tree.ts';
import type { Model } from './types.ts';

export interface OperationPlace {
  id: string;
  aliases: string[];
  /** What the anchors of its parts start with. */
  prefix: string;
  /** The rows that each of its bodies may unfold. */
  budget: number;
}

const places: ParameterPlace[] = ['path', 'query', 'querystring', 'header', 'cookie'];

function bodyOf(spec: ApiSpec, entry: OperationEntry, id: string, options: TreeOptions): Model<BodyView> | undefined {
  if (!entry.operation.requestBody) return undefined;
  const {
    required = false,
    description,
    content,
  } = resolveRef<RequestBody>(spec.document, entry.operation.requestBody);
  const [first, ...others] = Object.values(content);
  const inSample = entry.kind === 'path' && others.length === 0 && !first?.examples;
  return {
    id,
    required,
    description: descriptionOf(spec, description),
    media: mediaOf(spec, content, id, options),
    examples: inSample ? [] : examplesIn(spec, content, entry.kind === 'path' ? 'request' : 'response'),
  };
}

function callbacksOf(
  spec: ApiSpec,
  entry: OperationEntry,
  place: OperationPlace,
  above: object[],
): Model<OperationView>[] {
  return entriesOf(entry.operation.callbacks).flatMap(([name, given]) => {
    const callback = resolveRef<Callback>(spec.document, given);
    if (above.includes(callback) || above.length > 2) return [];
    return operationsOf(spec.document, 'callback', callback, [...entry.at, 'callbacks', name]).map((inner, index) => {
      const id = `${place.prefix}callback/${segmentOf(name)}${index > 0 ? `:${index + 1}` : ''}`;
      const view = operationOf(spec, inner, { ...place, id, aliases: [], prefix: `${id}/` }, [...above, callback]);
      return { ...view, title: inner.operation.summary ? `${name}: ${view.title}` : name };
    });
  });
}

export function operationOf(
  spec: ApiSpec,
  entry: OperationEntry,
  place: OperationPlace,
  above: object[] = [],
): Model<OperationView> {
  const { document } = spec;
  const { operation, pathItem, kind } = entry;
  const { id, aliases, prefix, budget } = place;
  // The API sends a webhook or a callback, so read-only fields are in its request.
  const toApi: TreeOptions = { hide: ['readOnly'], budget };
  const fromApi: TreeOptions = { hide: ['writeOnly'], budget };
  const [sent, answered] = kind === 'path' ? [toApi, fromApi] : [fromApi, toApi];
  const { title, texts } = operationTexts(spec, entry);
  const labels = document.tags?.filter((tag) => isBadge(tag) && operation.tags?.includes(tag.name)) ?? [];
  const rules = (operation as OperationExtensions)['x-parameter-rules'];
  const inheritsNothing = kind !== 'path' && operation.security === undefined;
  return {
    type: 'operation',
    id,
    aliases,
    kind,
    title,
    method: methodOf(entry),
    path: entry.path,
    operationId: operation.operationId,
    deprecated: operation.deprecated === true,
    badges: badgesOf([
      ...(operation['x-badges'] ?? []),
      ...labels.map((tag) => ({ name: tag['x-displayName'] ?? tag.summary ?? tag.name })),
    ]).concat(lifetimeBadges(operation['x-sunset'], operation[releaseKey])),
    articles: [...new Set(texts)].flatMap((text, index) =>
      text?.trim() ? plainArticle(spec, text, `${prefix}${index}:`) : [],
    ),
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
    responses: responseModels(spec, operation, prefix, answered),
    callbacks: callbacksOf(spec, entry, place, above),
    call: callOf(spec, entry),
  };
}
