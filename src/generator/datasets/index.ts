import { error } from '../diagnostics.ts';
import type { Embed } from '../markdown/document.ts';
import { suggest } from '../nearest.ts';
import { embedCatalogue } from './catalogue.ts';
import type { EmbedContext, Embedded } from './context.ts';
import { embedDictionary } from './dictionary.ts';
import { embedErrors } from './errors.ts';
import { embedForms } from './forms.ts';
import { embedLimits } from './limits.ts';

export { checkDatasets } from './check.ts';
export { checkSample } from './sample.ts';

const directives: Record<string, { attributes: string[]; embed(embed: Embed, context: EmbedContext): Embedded }> = {
  datasets: { attributes: [], embed: embedCatalogue },
  fields: { attributes: [], embed: embedDictionary },
  forms: { attributes: ['spec', 'api', 'feed'], embed: embedForms },
  errors: { attributes: ['spec'], embed: embedErrors },
  limits: { attributes: ['spec', 'names'], embed: embedLimits },
};

/** Fills in `::datasets`, `::fields`, `::forms`, `::errors` or `::limits`. */
export function embedDatasets(embed: Embed, context: EmbedContext): Embedded {
  const directive = directives[embed.name];
  if (!directive) throw new Error(`::${embed.name} is not a dataset directive.`);
  const unknown = Object.keys(embed.attributes).filter((name) => !directive.attributes.includes(name));
  if (unknown.length === 0) return directive.embed(embed, context);
  return {
    diagnostics: unknown.map((name) => {
      const message = `::${embed.name} has no attribute "${name}".`;
      return error('invalid-embed', embed, message, suggest(name, directive.attributes, 'Remove it.'));
    }),
  };
}
