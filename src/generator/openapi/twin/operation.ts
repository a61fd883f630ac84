import { sampleText } from '../../../shared/request/samples/index.ts';
import type { AuthenticationView, MediaView, OperationView, ResponseView } from '../../../theme/model.ts';
import { code, fenced, heading, item, literal, paragraphs } from '../../markdown/write.ts';
import { badgeText } from '../model/lifetime.ts';
import type { Call, Model } from '../model/types.ts';
import type { LinkContext } from '../view/context.ts';
import { factMarkdown, linkMarkdown, textMarkdown, treeMarkdown } from './fields.ts';
import { articleMarkdown, examplesMarkdown, serversMarkdown } from './parts.ts';

const placeNames = { path: 'Path', query: 'Query', querystring: 'Query string', header: 'Header', cookie: 'Cookie' };

function samplesMarkdown({ request, authored }: Call): string {
  return paragraphs([
    request && fenced(sampleText(request, 'curl'), 'sh'),
    ...authored.map(({ source, lang }) => fenced(source, lang)),
  ]);
}

function authenticationMarkdown({ optional, alternatives }: Model<AuthenticationView>): string {
  const credentials = alternatives.map((all) =>
    all.map(({ label, kind, scopes }) => `${code(label)} (${[kind, ...scopes.map(code)].join(', ')})`).join(' and '),
  );
  return `Authentication: ${credentials.join(', or ') || 'none'}${optional && credentials.length > 0 ? ' (optional)' : ''}`;
}

function mediaMarkdown(media: Model<MediaView>[], context: LinkContext): string[] {
  return media.map(({ types, stream, description, tree }) =>
    paragraphs([
      `Content type: ${types.map(code).join(', ')}${stream ? ' (each item of the stream)' : ''}`,
      textMarkdown(description, context),
      tree && treeMarkdown(tree, context),
    ]),
  );
}

function responseMarkdown(response: Model<ResponseView>, level: number, context: LinkContext): string {
  const links = response.links.map(({ name, operation, description, values }) =>
    item(
      `Link ${code(name)} to ${linkMarkdown(operation, context)}`,
      textMarkdown(description, context),
      values.map((each) => item(code(each.name), code(each.value))).join('\n'),
    ),
  );
  return paragraphs([
    heading(level, `Response ${literal(response.status)}${response.label && `: ${literal(response.label)}`}`),
    textMarkdown(response.description, context),
    ...response.facts.map(factMarkdown),
    response.headers && `Headers:\n\n${treeMarkdown(response.headers, context)}`,
    ...mediaMarkdown(response.media, context),
    links.join('\n'),
    examplesMarkdown(response.examples, context),
  ]);
}

/** `level` is that of the headings inside it. */
export function operationMarkdown(operation: Model<OperationView>, level: number, context: LinkContext): string {
  const { method, path, kind, deprecated, badges, authentication, servers, body } = operation;
  const notes = [
    kind !== 'path' && kind,
    deprecated && 'deprecated',
    ...badges.map((badge) => literal(badgeText(badge))),
  ].filter(Boolean);
  const sample = samplesMarkdown(operation.call);
  return paragraphs([
    code(`${method} ${path}`) + (notes.length > 0 ? ` (${notes.join(', ')})` : ''),
    operation.operationId && `Operation id: ${code(operation.operationId)}`,
    ...operation.articles.map((article) => articleMarkdown(article, context)),
    operation.docs && linkMarkdown(operation.docs, context),
    ...operation.facts.map(factMarkdown),
    authentication && authenticationMarkdown(authentication),
    servers.length > 0 && `Servers:\n\n${serversMarkdown(servers, context)}`,
    ...operation.parameters.flatMap(({ place, tree }) => [
      heading(level, `${placeNames[place]} parameters`),
      treeMarkdown(tree, context),
    ]),
    ...operation.rules.map(
      ({ anyOf, when }) =>
        `${when ? `With ${code(when)}, send` : 'Send'} at least one of ${anyOf.map(code).join(', ')}.`,
    ),
    body && heading(level, `Request body${body.required ? ' (required)' : ''}`),
    textMarkdown(body?.description, context),
    ...mediaMarkdown(body?.media ?? [], context),
    examplesMarkdown(body?.examples ?? [], context),
    sample && `${heading(level, 'Request sample')}\n\n${sample}`,
    ...operation.responses.map((response) => responseMarkdown(response, level, context)),
    ...operation.callbacks.flatMap((callback) => [
      heading(level, `Callback ${literal(callback.title)}`),
      operationMarkdown(callback, level + 1, context),
    ]),
  ]);
}
