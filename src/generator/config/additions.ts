import * as z from 'zod/mini';
import { text } from './values.ts';

// What a site adds to every page, under Docusaurus's names where it has them.

const optionalText = z.optional(text);
const cssColor = z.optional(
  z
    .string()
    .check(z.regex(/^(#[\da-f]{3,8}|[a-z-]+(\([\w\s#%.,/()-]*\))?)$/i, 'must be a CSS colour such as "#20232a"')),
);

const attributeValue = z.optional(z.union([z.string(), z.number(), z.boolean()]));
const hasPlainNames = z.refine<object>(
  (attributes) => Object.keys(attributes).every((name) => /^[a-z][\w:.-]*$/i.test(name)),
  'must have plain attribute names, such as "data-domain"',
);
const attributesWith = <Shape extends z.core.$ZodShape>(shape: Shape) =>
  z.catchall(z.object(shape), attributeValue).check(hasPlainNames);

const headTag = z.strictObject({
  tagName: z.enum(['meta', 'link', 'script', 'style', 'noscript']),
  attributes: z.optional(attributesWith({})),
  innerHTML: z.optional(z.string()),
});

const endpoint = z.string().check(z.regex(/^(https?:\/\/[^/\s]|\/(?!\/))\S*$/, 'must be a URL or start with "/"'));

export const additions = {
  announcementBar: z.optional(
    z.strictObject({
      /** A reader who closed the bar sees it again when this changes. By default, when the content does. */
      id: optionalText,
      content: text,
      backgroundColor: cssColor,
      textColor: cssColor,
      isCloseable: z._default(z.boolean(), true),
    }),
  ),
  metadata: z._default(z.array(attributesWith({})), []),
  headTags: z._default(z.array(headTag), []),
  scripts: z._default(z.array(z.union([text, attributesWith({ src: text })])), []),
  stylesheets: z._default(z.array(z.union([text, attributesWith({ href: text })])), []),
  /** "Was this helpful?", and where its answers go: to `analytics`, to a URL, or to the site's script as an event. */
  feedback: z.optional(
    z
      .strictObject({ analytics: z.optional(z.boolean()), url: z.optional(endpoint), event: optionalText })
      .check(z.refine(({ analytics, url, event }) => analytics || url || event, 'needs "analytics", "url" or "event"')),
  ),
  mermaid: z.prefault(
    z.strictObject({
      theme: z.prefault(z.strictObject({ light: z._default(text, 'default'), dark: z._default(text, 'dark') }), {}),
      options: z._default(z.record(z.string(), z.unknown()), {}),
    }),
    {},
  ),
};
