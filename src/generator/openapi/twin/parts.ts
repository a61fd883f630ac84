import type { ArticleView, DefinitionView, SchemeView, ServerView } from '../../../theme/model.ts';
import { code, fenced, item, literal, paragraphs } from '../../markdown/write.ts';
import type { Example, Model } from '../model/types.ts';
import type { TwinContext } from './context.ts';
import { linkMarkdown, textMarkdown, treeMarkdown } from './fields.ts';

export function serversMarkdown(servers: Model<ServerView>[], context: TwinContext): string {
  const { labels } = context;
  const variable = ({ name, initial, choices, description }: Model<ServerView>['variables'][0]): string =>
    item(
      `${code(name)} (${labels['api.fact.default']}: ${code(initial)}${choices.length ? `; ${labels['api.allowed']}: ${choices.map(code).join(', ')}` : ''})`,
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

export function schemesMarkdown(schemes: Model<SchemeView>[], context: TwinContext): string {
  const { labels } = context;
  const details = (list: SchemeView['details']): string[] =>
    list.map(({ label, value }) => item(labels[`api.detail.${label}`], code(value)));
  const flow = (each: Model<SchemeView>['flows'][0]): string => {
    const scopes = each.scopes.map(({ name, description }) => item(code(name), textMarkdown(description, context)));
    const listed = scopes.length > 0 ? [item(labels['api.auth.scopes'], '', scopes.join('\n'))] : [];
    return item(
      `${labels['api.scheme.flow']} ${code(each.name)}`,
      '',
      [...details(each.details), ...listed].join('\n'),
    );
  };
  return schemes
    .map((scheme) =>
      item(
        `${code(scheme.name)} (${labels[`api.scheme.${scheme.kind}`]}${scheme.deprecated ? `, ${labels['api.flag.deprecated']}` : ''})`,
        textMarkdown(scheme.description, context),
        [...details(scheme.details), ...scheme.flows.map(flow)].join('\n'),
      ),
    )
    .join('\n');
}

export function articleMarkdown(article: Model<ArticleView> | undefined, context: TwinContext): string {
  const embeds = article?.embeds.map((embed) =>
    embed.type === 'security' ? schemesMarkdown(embed.schemes, context) : schemaMarkdown(embed, context),
  );
  return textMarkdown(article?.text, context, embeds);
}

export function examplesMarkdown(examples: Example[], context: TwinContext): string {
  const shown = examples.filter((example) => !example.isVast);
  return paragraphs(
    shown.flatMap(({ label, description, external, text, language }) => [
      `${context.labels['api.example']}:${label ? ` ${literal(label)}` : ''}`,
      textMarkdown(description, context),
      text ? fenced(text, language) : external && linkMarkdown(external, context),
    ]),
  );
}

export function schemaMarkdown(
  { tree, examples }: Pick<Model<DefinitionView>, 'tree' | 'examples'>,
  context: TwinContext,
): string {
  return paragraphs([treeMarkdown(tree, context), examplesMarkdown(examples, context)]);
}
