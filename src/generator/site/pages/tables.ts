import { embedCatalogue } from '../../datasets/catalogue.ts';
import { embedDictionary } from '../../datasets/dictionary.ts';
import { embedForms } from '../../datasets/forms.ts';
import { error } from '../../diagnostics.ts';
import type { Embed } from '../../markdown/document.ts';
import { suggest } from '../../nearest.ts';
import type { EmbedContext, Embedded } from '../../openapi/tables/context.ts';
import { embedErrors } from '../../openapi/tables/errors.ts';
import { embedLimits } from '../../openapi/tables/limits.ts';

const directives: Record<string, { attributes: string[]; embed(embed: Embed, context: EmbedContext): Embedded }> = {
  datasets: { attributes: [], embed: embedCatalogue },
  fields: { attributes: [], embed: embedDictionary },
  forms: { attributes: ['spec', 'api', 'feed'], embed: embedForms },
  errors: { attributes: ['spec'], embed: embedErrors },
  limits: { attributes: ['spec', 'names'], embed: embedLimits },
};

/** Fills in `::datasets`, `::fields`, `::forms`, `::errors` or `::limits`. */
export function embedTable(embed: Embed, context: EmbedContext): Embedded {
  const directive = directives[embed.name];
  if (!directive) throw new Error(`::${embed.name} makes no table.`);
  const unknown = Object.keys(embed.attributes).filter((name) => !directive.attributes.includes(name));
  if (unknown.length === 0) return directive.embed(embed, context);
  return {
    diagnostics: unknown.map((name) => {
      const message = `::${embed.name} has no attribute "${name}".`;
      return error('invalid-embed', embed, message, suggest(name, directive.attributes, 'Remove it.'));
    }),
  };
}
