import { sampleText } from '../../../shared/request/samples/index.ts';
import type { AuthenticationView, MediaView, OperationView, ResponseView } from '../../../theme/model.ts';
import { format } from '../../../theme/strings/format.ts';
import { code, fenced, heading, item, literal, paragraphs } from '../../markdown/write.ts';
import type { Call, Model } from '../model/types.ts';
import type { TwinContext } from './context.ts';
import { badgeMarkdown, factMarkdown, linkMarkdown, textMarkdown, treeMarkdown } from './fields.ts';
import { articleMarkdown, examplesMarkdown, serversMarkdown } from './parts.ts';

function samplesMarkdown({ request, authored }: Call): string {
  return paragraphs([
    request && fenced(sampleText(request, 'curl'), 'sh'),
    ...authored.map(({ source, lang }) => fenced(source, lang)),
  ]);
}

function authenticationMarkdown(
  { optional, alternatives }: Model<AuthenticationView>,
  { labels }: TwinContext,
): string {
  const credentials = alternatives.map((all) =>
    all
      .map(
        ({ label, kind, scopes }) =>
          `${code(label)} (${[labels[`api.scheme.${kind}`], ...scopes.map(code)].join(', ')})`,
      )
      .join(` ${labels['api.auth.and']} `),
  );
  const list = credentials.join(`, ${labels['api.auth.or']} `) || labels['api.auth.none'];
  return `${labels['api.authentication']}: ${list}${optional && credentials.length > 0 ? ` (${labels['api.auth.optional']})` : ''}`;
}

function ruleMarkdown({ anyOf, when }: OperationView['rules'][number], { labels }: TwinContext): string {
  const key = when === undefined ? 'anyOf' : anyOf.length === 1 ? 'needs' : 'needsAny';
  return format(labels[`api.rule.${key}`], { name: code(when ?? ''), names: anyOf.map(code).join(', ') });
}

function mediaMarkdown(media: Model<MediaView>[], context: TwinContext): string[] {
  return media.map(({ types, stream, description, tree }) =>
    paragraphs([
      `${context.labels['api.mediaType']}: ${types.map(code).join(', ')}${stream ? ` (${context.labels['api.stream']})` : ''}`,
      textMarkdown(description, context),
      tree && treeMarkdown(tree, context),
    ]),
  );
}

function responseMarkdown(response: Model<ResponseView>, level: number, context: TwinContext): string {
  const { labels } = context;
  const links = response.links.map(({ name, operation, description, values }) =>
    item(
      `${code(name)} → ${linkMarkdown(operation, context)}`,
      textMarkdown(description, context),
      values.map((each) => item(code(each.name), code(each.value))).join('\n'),
    ),
  );
  return paragraphs([
    heading(
      level,
      `${labels['api.response']} ${literal(response.status)}${response.label && `: ${literal(response.label)}`}`,
    ),
    textMarkdown(response.description, context),
    ...response.facts.map((fact) => factMarkdown(fact, context)),
    response.headers && `${labels['api.headers']}:\n\n${treeMarkdown(response.headers, context)}`,
    ...mediaMarkdown(response.media, context),
    links.length > 0 && `${labels['api.links']}:\n\n${links.join('\n')}`,
    examplesMarkdown(response.examples, context),
  ]);
}

/** `level` is that of the headings inside it. */
export function operationMarkdown(operation: Model<OperationView>, level: number, context: TwinContext): string {
  const { method, path, kind, deprecated, badges, authentication, servers, body } = operation;
  const { labels } = context;
  const notes = [
    kind !== 'path' && labels[`api.${kind}`],
    deprecated && labels['api.flag.deprecated'],
    ...badges.map((badge) => badgeMarkdown(badge, context)),
  ].filter(Boolean);
  const sample = samplesMarkdown(operation.call);
  return paragraphs([
    code(`${method} ${path}`) + (notes.length > 0 ? ` (${notes.join(', ')})` : ''),
    operation.operationId && `${labels['api.operationId']}: ${code(operation.operationId)}`,
    ...operation.articles.map((article) => articleMarkdown(article, context)),
    operation.docs && linkMarkdown(operation.docs, context),
    ...operation.facts.map((fact) => factMarkdown(fact, context)),
    authentication && authenticationMarkdown(authentication, context),
    servers.length > 0 && `${labels['api.servers']}:\n\n${serversMarkdown(servers, context)}`,
    ...operation.parameters.flatMap(({ place, tree }) => [
      heading(level, labels[`api.place.${place}`]),
      treeMarkdown(tree, context),
    ]),
    ...operation.rules.map((rule) => ruleMarkdown(rule, context)),
    body && heading(level, labels['api.body'] + (body.required ? ` (${labels['api.required']})` : '')),
    textMarkdown(body?.description, context),
    ...mediaMarkdown(body?.media ?? [], context),
    examplesMarkdown(body?.examples ?? [], context),
    sample && `${heading(level, labels['twin.sample'])}\n\n${sample}`,
    ...operation.responses.map((response) => responseMarkdown(response, level, context)),
    ...operation.callbacks.flatMap((callback) => [
      heading(level, `${labels['api.callback']} ${literal(callback.title)}`),
      operationMarkdown(callback, level + 1, context),
    ]),
  ]);
}
