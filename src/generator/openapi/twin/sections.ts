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
import type { Draft, Setting } from '../draft/later.ts';
import { embedMark } from './description.ts';
import { factMarkdown, item, linkMarkdown, treeMarkdown } from './fields.ts';
import { code, heading, inline, paragraphs } from './text.ts';

const placeNames = { path: 'Path', query: 'Query', querystring: 'Query string', header: 'Header', cookie: 'Cookie' };

function serversMarkdown(servers: Draft<ServerView>[], setting: Setting): string {
  const variable = ({ name, initial, choices, description }: Draft<ServerView>['variables'][0]): string =>
    item(
      `${code(name)} (default: ${code(initial)}${choices.length ? `; one of: ${choices.map(code).join(', ')}` : ''})`,
      description?.markdown(setting),
    );
  return servers
    .map((server) =>
      item(
        code(server.address) + (server.name ? ` (${inline(server.name)})` : ''),
        server.description?.markdown(setting),
        server.variables.map(variable).join('\n'),
      ),
    )
    .join('\n');
}

function schemesMarkdown(schemes: Draft<SchemeView>[], setting: Setting): string {
  const details = (list: SchemeView['details']): string[] => list.map(({ label, value }) => item(label, code(value)));
  const flow = (each: Draft<SchemeView>['flows'][0]): string => {
    const scopes = each.scopes.map(({ name, description }) =>
      item(`scope ${code(name)}`, description.markdown(setting)),
    );
    return item(`${each.name} flow`, '', [...details(each.details), ...scopes].join('\n'));
  };
  return schemes
    .map((scheme) =>
      item(
        `${code(scheme.name)} (${scheme.kind}${scheme.deprecated ? ', deprecated' : ''})`,
        scheme.description?.markdown(setting),
        [...details(scheme.details), ...scheme.flows.map(flow)].join('\n'),
      ),
    )
    .join('\n');
}

function articleMarkdown(article: Draft<ArticleView> | undefined, setting: Setting): string {
  const embeds = (article?.embeds ?? []).map((embed) =>
    embed.type === 'security' ? schemesMarkdown(embed.schemes, setting) : embedMarkdown(embed, setting),
  );
  const texts = article?.text.markdown(setting).split(embedMark) ?? [];
  const placed = texts.flatMap((text, index) => [text.trim(), embeds[index]]);
  return paragraphs([...placed, ...embeds.slice(texts.length)]);
}

function authenticationMarkdown({ optional, alternatives }: Draft<AuthenticationView>): string {
  const credentials = alternatives.map((all) =>
    all.map(({ label, kind, scopes }) => `${code(label)} (${[kind, ...scopes.map(code)].join(', ')})`).join(' and '),
  );
  return `Authentication: ${credentials.join(', or ') || 'none'}${optional && credentials.length > 0 ? ' (optional)' : ''}`;
}

function mediaMarkdown(media: Draft<MediaView>[], setting: Setting): string[] {
  return media.map(({ types, stream, description, tree }) =>
    paragraphs([
      `Content type: ${types.map(code).join(', ')}${stream ? ' (each item of the stream)' : ''}`,
      description?.markdown(setting),
      tree && treeMarkdown(tree, setting),
    ]),
  );
}

function responseMarkdown(response: Draft<ResponseView>, level: number, setting: Setting): string {
  const links = response.links.map(({ name, operation, description, values }) =>
    item(
      `Link ${code(name)} to ${linkMarkdown(operation, setting)}`,
      description?.markdown(setting),
      values.map((each) => item(code(each.name), code(each.value))).join('\n'),
    ),
  );
  return paragraphs([
    heading(level, `Response ${inline(response.status)}${response.label && `: ${inline(response.label)}`}`),
    response.description?.markdown(setting),
    ...response.facts.map(factMarkdown),
    response.headers && `Headers:\n\n${treeMarkdown(response.headers, setting)}`,
    ...mediaMarkdown(response.media, setting),
    links.join('\n'),
    response.examples.markdown(setting),
  ]);
}

/** `level` is that of the headings inside it. */
function operationMarkdown(operation: Draft<OperationView>, level: number, setting: Setting): string {
  const { method, path, kind, deprecated, badges, authentication, servers, body } = operation;
  const notes = [
    kind !== 'path' && kind,
    deprecated && 'deprecated',
    ...badges.map((badge) => inline(badge.name)),
  ].filter(Boolean);
  const sample = operation.call.markdown(setting);
  return paragraphs([
    code(`${method} ${path}`) + (notes.length > 0 ? ` (${notes.join(', ')})` : ''),
    operation.operationId && `Operation id: ${code(operation.operationId)}`,
    ...operation.articles.map((article) => articleMarkdown(article, setting)),
    operation.docs && linkMarkdown(operation.docs, setting),
    ...operation.facts.map(factMarkdown),
    authentication && authenticationMarkdown(authentication),
    servers.length > 0 && `Servers:\n\n${serversMarkdown(servers, setting)}`,
    ...operation.parameters.flatMap(({ place, tree }) => [
      heading(level, `${placeNames[place]} parameters`),
      treeMarkdown(tree, setting),
    ]),
    ...operation.rules.map(
      ({ anyOf, when }) =>
        `${when ? `With ${code(when)}, send` : 'Send'} at least one of ${anyOf.map(code).join(', ')}.`,
    ),
    body && heading(level, `Request body${body.required ? ' (required)' : ''}`),
    body?.description?.markdown(setting),
    ...mediaMarkdown(body?.media ?? [], setting),
    body?.examples.markdown(setting),
    sample && `${heading(level, 'Request sample')}\n\n${sample}`,
    ...operation.responses.map((response) => responseMarkdown(response, level, setting)),
    ...operation.callbacks.flatMap((callback) => [
      heading(level, `Callback ${inline(callback.title)}`),
      operationMarkdown(callback, level + 1, setting),
    ]),
  ]);
}

function entriesMarkdown(entries: Draft<NavEntry>[], setting: Setting): string {
  return entries
    .map((entry) => item(linkMarkdown(entry, setting), entry.method && code(`${entry.method} ${entry.path}`)))
    .join('\n');
}

function overviewMarkdown(overview: Draft<OverviewView>, setting: Setting): string {
  const { rateLimit: rate, servers, security, contents } = overview;
  return paragraphs([
    overview.summary && inline(overview.summary),
    overview.notice?.markdown(setting),
    [
      item('Version', inline(overview.version)),
      item('OpenAPI document', linkMarkdown(overview.download, setting)),
      ...overview.about.map((each) => item(each.role, linkMarkdown(each, setting))),
    ].join('\n'),
    articleMarkdown(overview.article, setting),
    servers.length > 0 && `## Servers\n\n${serversMarkdown(servers, setting)}`,
    security && `## Authentication\n\n${schemesMarkdown(security.schemes, setting)}`,
    rate &&
      `## Rate limit\n\n${rate.limit} calls in ${rate.window} seconds.${rate.example ? ' These figures are an example.' : ''}`,
    rate && rate.headers.length > 0 && `Headers: ${rate.headers.map(code).join(', ')}`,
    contents.length > 0 && `## Contents\n\n${entriesMarkdown(contents, setting)}`,
  ]);
}

function sectionMarkdown(section: Draft<SectionView>, level: number, setting: Setting): string {
  const titled = (title: string): string | false => level > 1 && heading(level, inline(title));
  switch (section.type) {
    case 'overview':
      return overviewMarkdown(section, setting);
    case 'operation':
      return paragraphs([titled(section.title), operationMarkdown(section, level + 1, setting)]);
    case 'definition':
      return paragraphs([
        titled(section.name),
        treeMarkdown(section.tree, setting),
        section.examples.markdown(setting),
      ]);
    case 'tag':
      return paragraphs([
        titled(section.label),
        articleMarkdown(section.article, setting),
        section.docs && linkMarkdown(section.docs, setting),
        entriesMarkdown(section.entries, setting),
      ]);
  }
}

/** A page's twin. The first section's title is the page's own, and is left out. */
export function sectionsMarkdown(sections: Draft<SectionView>[], setting: Setting): string {
  return paragraphs(
    sections.map((section, index) =>
      sectionMarkdown(section, index === 0 ? 1 : section.type === 'tag' ? 2 : 3, setting),
    ),
  );
}

export function embedMarkdown(view: Draft<ApiEmbedView>, setting: Setting): string {
  return paragraphs([
    view.type === 'operation'
      ? sectionMarkdown(view.operation, 3, setting)
      : paragraphs([treeMarkdown(view.tree, setting), view.examples.markdown(setting)]),
    ...view.definitions.map((definition) => sectionMarkdown(definition, 4, setting)),
  ]);
}
