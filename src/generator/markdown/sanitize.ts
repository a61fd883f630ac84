import type { Root } from 'hast';

let transform: ((tree: Root) => Root) | undefined;

/** Keeps the HTML that GitHub allows. A spec may come from outside the docs team. */
export function sanitize(tree: Root): Root {
  if (!transform) {
    const { default: rehypeSanitize, defaultSchema: schema } =
      require('rehype-sanitize') as typeof import('rehype-sanitize');
    transform = rehypeSanitize({
      ...schema,
      // With a prefix, links to the author's own anchors would break.
      clobber: [],
      strip: ['script', 'style'],
      tagNames: [...(schema.tagNames ?? []), 'abbr', 'aside', 'caption', 'figcaption', 'figure', 'mark', 'small', 'u'],
      protocols: { ...schema.protocols, href: [...(schema.protocols?.href ?? []), 'api', 'ftp', 'pathname', 'tel'] },
    });
  }
  return transform(tree);
}
