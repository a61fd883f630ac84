import * as z from 'zod/mini';

/** A path below a reference's route, in which each of `names` may stand in braces. */
function pattern(names: string[], isForOne = false): z.ZodMiniOptional<z.ZodMiniString<string>> {
  const step = `(?!\\.)(?:[\\p{L}\\p{N}_.~-]|\\{(?:${names.join('|')})\\})+`;
  const listed = names.map((name) => `{${name}}`).join(', ');
  return z.optional(
    z.string().check(
      z.regex(new RegExp(`^${step}(?:/${step})*$`, 'u'), {
        error: `must be a path below the route, with no slash at either end, that uses only ${listed}`,
        abort: true,
      }),
      z.refine((value) => isForOne || /\{(name|slug)\}/.test(value), 'must hold {name} or {slug}'),
    ),
  );
}

const patterns = z.strictObject({
  overview: pattern(['name', 'slug'], true),
  operation: pattern(['name', 'slug', 'tag', 'method']),
  tag: pattern(['name', 'slug']),
  schema: pattern(['name', 'slug']),
});

export type UrlPatterns = z.output<typeof patterns>;

export const specUrls = z.union([z.literal('docusaurus-openapi-docs', 'must be "docusaurus-openapi-docs"'), patterns]);

export function patternsOf(setting: z.output<typeof specUrls>): UrlPatterns {
  return typeof setting === 'string'
    ? { overview: '{slug}', operation: '{slug}', tag: '{slug}', schema: 'schemas/{slug}' }
    : setting;
}
