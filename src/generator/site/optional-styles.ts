import { readFileSync } from 'node:fs';
import type { MenuItem, NavbarItem, SiteView } from '../../theme/model.ts';
import type { Config } from '../config/schema.ts';
import { packageFile } from '../package.ts';
import { isDiagram } from './links/diagrams.ts';
import type { LinkSite } from './links/resolve.ts';

const isUnusual = (item: NavbarItem | MenuItem): boolean =>
  ('html' in item && item.html !== undefined) ||
  ('iconOnly' in item && item.iconOnly === true) ||
  ('type' in item && (item.type === 'search' || (item.type === 'dropdown' && item.items.some(isUnusual))));

/** The rules of the features that a site uses, which no other site's readers download. Empty for most sites. */
export function optionalStyles(config: Config, view: SiteView, icons: Set<string>, { tables }: LinkSite): string {
  const { footer } = view;
  const pages = [...tables.values()].flatMap((table) => [...table.pages.values()]);
  const used = {
    announcement: view.announcement,
    feedback: view.feedback,
    blog: pages.some(({ kind }) => kind === 'blog'),
    landing: pages.some(({ guide }) => guide?.shown.outline.hasLanding),
    diagram: pages.some(({ references }) => references.some(isDiagram)),
    footer: footer?.dark || footer?.logo || footer?.html || footer?.row.length,
    navbar: icons.size > 0 || view.logo?.sized || view.navbarTitle === '' || view.navbar.some(isUnusual),
    'navbar-dark': config.navbar.style === 'dark',
    'navbar-primary': config.navbar.style === 'primary',
    'navbar-hiding': config.navbar.hideOnScroll,
  };
  const sheets = Object.entries(used).flatMap(([name, isUsed]) =>
    isUsed ? readFileSync(packageFile(`src/theme/styles/optional/${name}.css`), 'utf8') : [],
  );
  // These are rules, since a strict Content-Security-Policy forbids style attributes.
  const masks = [...icons]
    .map((url) => JSON.stringify(url))
    .map((url) => `[data-icon=${url}]{mask-image:url(${url})}\n`);
  const { backgroundColor: background, textColor: text } = config.announcementBar ?? {};
  const colors =
    background || text ? `.announcement{background:${background ?? '#fff'};color:${text ?? '#000'}}\n` : '';
  return [...sheets, ...masks, colors].join('');
}
