import type { ApiEmbedView, NavEntry, OverviewView, SectionView } from '../../../theme/model.ts';
import { code, heading, item, literal, paragraphs } from '../../markdown/write.ts';
import type { Model } from '../model/types.ts';
import type { LinkContext } from '../view/context.ts';
import { linkMarkdown, textMarkdown } from './fields.ts';
import { operationMarkdown } from './operation.ts';
import { articleMarkdown, schemaMarkdown, schemesMarkdown, serversMarkdown } from './parts.ts';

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
      ...(overview.download ? [item('OpenAPI document', linkMarkdown(overview.download, context))] : []),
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
      return paragraphs([titled(section.name), schemaMarkdown(section, context)]);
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
    ...(view.type === 'reference'
      ? view.sections.map((section) => sectionMarkdown(section, /overview|tag/.test(section.type) ? 2 : 3, context))
      : [view.type === 'operation' ? sectionMarkdown(view.operation, 3, context) : schemaMarkdown(view, context)]),
    ...view.definitions.map((definition) => sectionMarkdown(definition, 4, context)),
  ]);
}
