import * as z from 'zod/mini';

// The items of the navbar and the footer, in Docusaurus's shapes.

const text = z.string().check(z.minLength(1, 'must not be empty'));
const position = z.optional(z.enum(['left', 'right']));

const link = { label: text, to: z.optional(text), href: z.optional(text) };
const doc = { type: z.literal('doc'), docId: text, label: text };
const docSidebar = { type: z.literal('docSidebar'), sidebarId: text, label: text };

const hasOneTarget = z.refine<{ to?: string; href?: string; items?: unknown }>(
  ({ to, href, items }) => (items ? !(to && href) : !to !== !href),
  'needs either "to" (a route) or "href" (a URL)',
);

export const footerLink = z.strictObject(link).check(hasOneTarget);

const dropdownItem = z.discriminatedUnion('type', [
  z.strictObject({ type: z.optional(z.enum(['link', 'default'])), ...link }).check(hasOneTarget),
  z.strictObject(doc),
  z.strictObject(docSidebar),
]);

/** A link, or a dropdown if it has `items`. */
const linkOrDropdown = z
  .strictObject({
    type: z.optional(z.enum(['link', 'default', 'dropdown'])),
    ...link,
    items: z.optional(z.array(dropdownItem)),
    position,
  })
  .check(
    z.refine(({ type, items }) => type !== 'dropdown' || items, { error: 'needs "items"', abort: true }),
    hasOneTarget,
  );

export const navbarItem = z.discriminatedUnion('type', [
  linkOrDropdown,
  z.strictObject({ ...doc, position }),
  z.strictObject({ ...docSidebar, position }),
  z.strictObject({ type: z.enum(['localeDropdown', 'docsVersionDropdown']), position }),
]);
