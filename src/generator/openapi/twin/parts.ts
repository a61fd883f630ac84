import type { ArticleView, DefinitionView, SchemeView, ServerView } from '../../../theme/model.ts';
import { code, fenced, item, literal, paragraphs } from '../../markdown/write.ts';
import type { Example, Model } from '../model/types.ts';
import type { LinkContext } from '../view/context.ts';
import { linkMarkdown, textMarkdown, treeMarkdown } from './fields.ts';

export function serversMarkdown(servers: Model<ServerView>[], context: LinkContext): string {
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

export function schemesMarkdown(schemes: Model<SchemeView>[], context: LinkContext): string {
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

export function articleMarkdown(article: Model<ArticleView> | undefined, context: LinkContext): string {
  const embeds = article?.embeds.map((embed) =>
    embed.type === 'security' ? schemesMarkdown(embed.schemes, context) : schemaMarkdown(embed, context),
  );
  return textMarkdown(article?.text, context, embeds);
}

export function examplesMarkdown(examples: Example[], context: LinkContext): string {
  const shown = examples.filter((example) => !example.isVast);
  return paragraphs(
    shown.flatMap(({ label, description, external, text, language }) => [
      label ? `Example: ${literal(label)}` : 'Example:',
      textMarkdown(description, context),
      text ? fenced(text, language) : external && linkMarkdown(external, context),
    ]),
  );
}

export function schemaMarkdown(
  { tree, examples }: Pick<Model<DefinitionView>, 'tree' | 'examples'>,
  context: LinkContext,
): string {
  return paragraphs([treeMarkdown(tree, context), examplesMarkdown(examples, context)]);
}
