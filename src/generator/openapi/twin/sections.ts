import { sampleText } from '../../../shared/request/samples/index.ts';
import type {
  ApiEmbedView,
  ArticleView,
  AuthenticationView,
  MediaView,
  NavEntry,
  OperationView,
  OverviewView,
  ResponseView,
  SchemeView,
  SectionView,
  ServerView,
} from '../../../theme/model.ts';
import { code, fenced, heading, item, literal, paragraphs } from '../../markdown/write.ts';
import type { Call, Example, Model } from '../model/types.ts';
import type { LinkContext } from '../view/context.ts';
import { factMarkdown, linkMarkdown, textMarkdown, treeMarkdown } from './fields.ts';

const placeNames = { path: 'Path', query: 'Query', querystring: 'Query string', header: 'Header', cookie: 'Cookie' };

function serversMarkdown(servers: Model<ServerView>[], context: LinkContext): string {
  const variable = ({ name, initial, choices, description }: Model<ServerView>['variables'][0]): string =>
    item(
      `${code(name)} (default: ${code(initial)}${choices.length ? `; one of: ${choices.map(code).join(', ')}` : ''})`,
      textMarkdown(description, context),
    );
  return servers
    .map((server) =>
      item(
        code(server.address) + (server.name ? ` (${literal(server.name)})` : ''),
        textMarkdown(server.description, context),
        server.variables.map(variable).join('\n'),
      ),
    )
    .join('\n');
}

function schemesMarkdown(schemes: Model<SchemeView>[], context: LinkContext): string {
  const details = (list: SchemeView['details']): string[] => list.map(({ label, value }) => item(label, code(value)));
  const flow = (each: Model<SchemeView>['flows'][0]): string => {
    const scopes = each.scopes.map(({ name, description }) =>
      item(`scope ${code(name)}`, textMarkdown(description, context)),
    );
    return item(`${each.name} flow`, '', [...details(each.details), ...scopes].join('\n'));
  };
  return schemes
    .map((scheme) =>
      item(
        `${code(scheme.name)} (${scheme.kind}${scheme.deprecated ? ', deprecated' : ''})`,
        textMarkdown(scheme.description, context),
        [...details(scheme.details), ...scheme.flows.map(flow)].join('\n'),
      ),
    )
    .join('\n');
}

function articleMarkdown(article: Model<ArticleView> | undefined, context: LinkContext): string {
  const embeds = article?.embeds.map((embed) =>
    embed.type === 'security' ? schemesMarkdown(embed.schemes, context) : embedMarkdown(embed, context),
  );
  return textMarkdown(article?.text, context, embeds);
}

function examplesMarkdown(examples: Example[], context: LinkContext): string {
  const shown = examples.filter((example) => !example.isVast);
  return paragraphs(
    shown.flatMap(({ label, description, external, text, language }) => [
      label ? `Example: ${literal(label)}` : 'Example:',
      textMarkdown(description, context),
      text ? fenced(text, language) : external && linkMarkdown(external, context),
    ]),
  );
}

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
function operationMarkdown(operation: Model<OperationView>, level: number, context: LinkContext): string {
  const { method, path, kind, deprecated, badges, authentication, servers, body } = operation;
  const notes = [
    kind !== 'path' && kind,
    deprecated && 'deprecated',
    ...badges.map((badge) => literal(badge.name)),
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

function entriesMarkdown(entries: Model<NavEntry>[], context: LinkContext): string {
  return entries
    .map((entry) => item(linkMarkdown(entry, context), entry.method && code(`${entry.method} ${entry.path}`)))
    .join('\n');
}

function overviewMarkdown(overview: Model<OverviewView>, context: LinkContext): string {
  const { rateLimit: rate, servers, security, contents } = overview;
  return paragraphs([
    overview.summary && literal(overview.summary),
    textMarkdown(overview.notice, context),
    [
      item('Version', literal(overview.version)),
      item('OpenAPI document', linkMarkdown(overview.download, context)),
      ...overview.about.map((each) => item(each.role, linkMarkdown(each, context))),
    ].join('\n'),
    articleMarkdown(overview.article, context),
    servers.length > 0 && `## Servers\n\n${serversMarkdown(servers, context)}`,
    security && `## Authentication\n\n${schemesMarkdown(security.schemes, context)}`,
    rate &&
      `## Rate limit\n\n${rate.limit} calls in ${rate.window} seconds.${rate.example ? ' These figures are an example.' : ''}`,
    rate && rate.headers.length > 0 && `Headers: ${rate.headers.map(code).join(', ')}`,
    contents.length > 0 && `## Contents\n\n${entriesMarkdown(contents, context)}`,
  ]);
}

function sectionMarkdown(section: Model<SectionView>, level: number, context: LinkContext): string {
  const titled = (title: string): string | false => level > 1 && heading(level, literal(title));
  switch (section.type) {
    case 'overview':
      return overviewMarkdown(section, context);
    case 'operation':
      return paragraphs([titled(section.title), operationMarkdown(section, level + 1, context)]);
    case 'definition':
      return paragraphs([
        titled(section.name),
        treeMarkdown(section.tree, context),
        examplesMarkdown(section.examples, context),
      ]);
    case 'tag':
      return paragraphs([
        titled(section.label),
        articleMarkdown(section.article, context),
        section.docs && linkMarkdown(section.docs, context),
        entriesMarkdown(section.entries, context),
      ]);
  }
}

/** A page's twin. The first section's title is the page's own, and is left out. */
export function sectionsMarkdown(sections: Model<SectionView>[], context: LinkContext): string {
  return paragraphs(
    sections.map((section, index) =>
      sectionMarkdown(section, index === 0 ? 1 : section.type === 'tag' ? 2 : 3, context),
    ),
  );
}

export function embedMarkdown(view: Model<ApiEmbedView>, context: LinkContext): string {
  return paragraphs([
    view.type === 'operation'
      ? sectionMarkdown(view.operation, 3, context)
      : paragraphs([treeMarkdown(view.tree, context), examplesMarkdown(view.examples, context)]),
    ...view.definitions.map((definition) => sectionMarkdown(definition, 4, context)),
  ]);
}
