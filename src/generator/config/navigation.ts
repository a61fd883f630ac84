import * as z from 'zod/mini';
import { audienceSetting as audience } from './audiences.ts';
import { text } from './values.ts';

// The navbar and the footer, in Docusaurus's shapes.

const optionalText = z.optional(text);
const position = z.optional(z.enum(['left', 'right']));
const className = optionalText;
/** The id of a set of guides. */
const docsPluginId = optionalText;
const size = z.optional(
  z.union([z.number().check(z.gte(1)), z.string().check(z.regex(/^\d+(px)?$/, 'must be a number'))]),
);

function isPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

/** How a link looks. With only an `aria-label`, it shows no text. */
const look = {
  label: optionalText,
  html: optionalText,
  'aria-label': optionalText,
  icon: optionalText,
  title: optionalText,
  className,
  target: optionalText,
  rel: optionalText,
  audience,
};
const link = { ...look, to: optionalText, href: optionalText };
const navbarLink = {
  ...link,
  activeBasePath: optionalText,
  activeBaseRegex: z.optional(text.check(z.refine(isPattern, 'must be a regular expression'))),
};
const doc = { type: z.literal('doc'), docId: text, docsPluginId, ...look };
const docSidebar = { type: z.literal('docSidebar'), sidebarId: text, docsPluginId, ...look };
const docsVersion = { type: z.literal('docsVersion'), docsPluginId, ...look, to: optionalText };
const html = { type: z.literal('html'), value: text, className, audience };

const linkSchema = z.strictObject(navbarLink);
export type LinkSetting = z.output<typeof linkSchema>;

const needsTarget = 'needs either "to" (a route) or "href" (a URL)';
export const isNamed = (item: LinkSetting): boolean =>
  Boolean(item.label ?? item.html ?? item['aria-label'] ?? item.title);
const hasName = z.refine<LinkSetting>(isNamed, 'needs a "label", or an "aria-label" if it shows only an icon');
const hasOneTarget = z.refine<LinkSetting & { items?: unknown }>(
  ({ to, href, items }) => (items ? !(to && href) : !to !== !href),
  needsTarget,
);

const dropdownItem = z.discriminatedUnion('type', [
  z.strictObject({ type: z.optional(z.enum(['link', 'default'])), ...navbarLink }).check(hasName, hasOneTarget),
  z.strictObject(doc),
  z.strictObject(docSidebar),
  z.strictObject(docsVersion),
  z.strictObject(html),
]);
const dropdownItems = z.optional(z.array(dropdownItem));

/** A link, or a dropdown if it has `items`. */
const linkOrDropdown = z
  .strictObject({
    type: z.optional(z.enum(['link', 'default', 'dropdown'])),
    ...navbarLink,
    items: dropdownItems,
    position,
  })
  .check(
    z.refine(({ type, items }) => type !== 'dropdown' || items, { error: 'needs "items"', abort: true }),
    hasName,
    hasOneTarget,
  );

const navbarItem = z.discriminatedUnion('type', [
  linkOrDropdown,
  z.strictObject({ ...doc, position }),
  z.strictObject({ ...docSidebar, position }),
  z.strictObject({ ...docsVersion, position }),
  z.strictObject({ ...html, position }),
  z.strictObject({ type: z.literal('search'), className, position }),
  z.strictObject({ type: z.literal('localeDropdown'), className, position }),
  z.strictObject({
    type: z.literal('docsVersionDropdown'),
    docsPluginId,
    className,
    position,
    dropdownItemsBefore: dropdownItems,
    dropdownItemsAfter: dropdownItems,
    /** Accepted for Docusaurus's sake: the menu is never marked as the current item. */
    dropdownActiveClassDisabled: z.optional(z.boolean()),
  }),
]);

const logo = z.strictObject({
  src: text,
  srcDark: optionalText,
  alt: z.optional(z.string()),
  href: optionalText,
  width: size,
  height: size,
  className,
});
export type LogoSetting = z.output<typeof logo>;

export const navbar = z.strictObject({
  /** In place of the site's title. An empty one leaves only the logo. */
  title: z.optional(z.string()),
  logo: z.optional(logo),
  style: z.optional(z.enum(['dark', 'primary'])),
  hideOnScroll: z.optional(z.boolean()),
  items: z.optional(z.array(navbarItem)),
});

/** A link, or `html` alone. */
const isFooterItem = [
  z.refine<LinkSetting & { items?: unknown }>(
    ({ to, href, html, items }) => (to || href ? !(to && href) && !items : html || items),
    needsTarget,
  ),
  z.refine<LinkSetting & { items?: unknown }>((item) => item.items || isNamed(item), 'needs a "label"'),
];
const footerItem = z.strictObject(link).check(...isFooterItem);

export const footer = z.strictObject({
  style: z.optional(z.enum(['light', 'dark'])),
  logo: z.optional(logo),
  /** An entry with `items` is a column. The others stand in a row. */
  links: z._default(
    z.array(z.strictObject({ ...link, items: z.optional(z.array(footerItem)) }).check(...isFooterItem)),
    [],
  ),
  copyright: optionalText,
  html: optionalText,
});
