import type { ApiEmbedView, NavEntry, OverviewView, SectionView } from '../../../theme/model.ts';
import { format } from '../../../theme/strings/format.ts';
import { code, heading, item, literal, paragraphs } from '../../markdown/write.ts';
import type { Model } from '../model/types.ts';
import type { TwinContext } from './context.ts';
import { linkMarkdown, textMarkdown } from './fields.ts';
import { operationMarkdown } from './operation.ts';
import { articleMarkdown, schemaMarkdown, schemesMarkdown, serversMarkdown } from './parts.ts';

function labelOf({ label, builtin }: Pick<NavEntry, 'label' | 'builtin'>, { strings }: TwinContext): string {
  return (builtin && strings[`api.${builtin}`]) || label;
}

function rateMarkdown(rate: NonNullable<OverviewView['rateLimit']>, { labels }: TwinContext): string {
  const window = format(labels['try.seconds'], { time: rate.window });
  return paragraphs([
    `## ${labels['api.rateLimit']}`,
    format(labels[`api.rateLimit.${rate.example ? 'example' : 'calls'}`], { limit: rate.limit, window }),
    rate.headers.length > 0 && `${labels['api.headers']}: ${rate.headers.map(code).join(', ')}`,
  ]);
}

function entriesMarkdown(entries: Model<NavEntry>[], context: TwinContext): string {
  return entries
    .map((entry) =>
      item(
        linkMarkdown({ url: entry.url, label: labelOf(entry, context) }, context),
        entry.method && code(`${entry.method} ${entry.path}`),
      ),
    )
    .join('\n');
}

function overviewMarkdown(overview: Model<OverviewView>, context: TwinContext): string {
  const { labels } = context;
  const { rateLimit: rate, servers, security, contents } = overview;
  return paragraphs([
    overview.summary && literal(overview.summary),
    textMarkdown(overview.notice, context),
    [
      item(labels['api.version'], literal(overview.version)),
      ...(overview.download ? [item(labels['api.download'], linkMarkdown(overview.download, context))] : []),
      ...overview.about.map((each) => item(labels[`api.about.${each.role}`], linkMarkdown(each, context))),
    ].join('\n'),
    articleMarkdown(overview.article, context),
    servers.length > 0 && `## ${labels['api.servers']}\n\n${serversMarkdown(servers, context)}`,
    security && `## ${labels['api.authentication']}\n\n${schemesMarkdown(security.schemes, context)}`,
    rate && rateMarkdown(rate, context),
    contents.length > 0 && `## ${labels['api.contents']}\n\n${entriesMarkdown(contents, context)}`,
  ]);
}

function sectionMarkdown(section: Model<SectionView>, level: number, context: TwinContext): string {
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
        titled(labelOf(section, context)),
        articleMarkdown(section.article, context),
        section.docs && linkMarkdown(section.docs, context),
        entriesMarkdown(section.entries, context),
      ]);
  }
}

/** A page's twin. The first section's title is the page's own, and is left out. */
export function sectionsMarkdown(sections: Model<SectionView>[], context: TwinContext): string {
  return paragraphs(
    sections.map((section, index) =>
      sectionMarkdown(section, index === 0 ? 1 : section.type === 'tag' ? 2 : 3, context),
    ),
  );
}

export function embedMarkdown(view: Model<ApiEmbedView>, context: TwinContext): string {
  return paragraphs([
    ...(view.type === 'reference'
      ? view.sections.map((section) => sectionMarkdown(section, /overview|tag/.test(section.type) ? 2 : 3, context))
      : [view.type === 'operation' ? sectionMarkdown(view.operation, 3, context) : schemaMarkdown(view, context)]),
    ...view.definitions.map((definition) => sectionMarkdown(definition, 4, context)),
  ]);
}
