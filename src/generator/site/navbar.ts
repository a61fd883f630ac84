import type { LinkLook, MenuItem, NavbarItem, NavbarLink } from '../../theme/model.ts';
import { isNamed, type LinkSetting } from '../config/navigation.ts';
import type { Config } from '../config/schema.ts';
import type { Diagnostic } from '../diagnostics.ts';
import { blogItem } from './blog/navbar.ts';
import type { ChromeLinks } from './chrome-links.ts';
import type { EditionPlan } from './edition-plan.ts';
import { versionLabel } from './editions.ts';
import { docsTarget, findSet, sidebarItemsOf } from './navbar-docs.ts';
import { referenceOwners } from './version-routes.ts';
import { versionsOf } from './versions.ts';

type ItemSetting = NonNullable<Config['navbar']['items']>[number];
type DocsSetting = ItemSetting & { type: 'doc' | 'docSidebar' };
type VersionSetting = ItemSetting & { type: 'docsVersion' };
type HtmlSetting = ItemSetting & { type: 'html' };

/** The references that an edition's pages link to, as items. */
function referenceItems({ edition }: EditionPlan): ItemSetting[] {
  const { config, referencesOf } = edition.sources;
  const [owner = edition.version] = referenceOwners(edition);
  return referencesOf(owner, config.locales[0] ?? edition.locale).map(({ settings, pages }) => ({
    to: pages[0]?.route ?? settings.route,
    label: settings.title ?? pages[0]?.title ?? 'API',
  }));
}

/**
 * With no `navbar.items`, each sidebar, reference and blog gets one. Menus are added wherever there is a choice. A version
 * menu shows only among its own set's pages.
 */
function itemSettings(own: EditionPlan, all: EditionPlan[], diagnostics: Diagnostic[]): ItemSetting[] {
  const { sources, version } = own.edition;
  const { navbar, locales } = sources.config;
  const items = (
    navbar.items ?? [...sidebarItemsOf(own, all), ...referenceItems(own), ...blogItem(own.edition)]
  ).filter(
    (item) =>
      item.type !== 'docsVersionDropdown' ||
      findSet(item.docsPluginId, own, all, diagnostics)?.edition.version === version,
  );
  const choices = { docsVersionDropdown: versionsOf(version.set, all).length, localeDropdown: locales.length };
  const menus = (['docsVersionDropdown', 'localeDropdown'] as const).filter(
    (type) => !items.some((item) => item.type === type),
  );
  return [...items, ...menus.map((type): ItemSetting => ({ type, position: 'right' }))].filter(
    ({ type }) => (type !== 'docsVersionDropdown' && type !== 'localeDropdown') || choices[type] > 1,
  );
}

/** An edition's navbar items. `editionPlans` are all the versions of its locale. */
export function planNavbar(
  editionPlan: EditionPlan,
  editionPlans: EditionPlan[],
  links: ChromeLinks,
  diagnostics: Diagnostic[],
): NavbarItem[] {
  /** An item with no name of its own takes that of its target. */
  const lookOf = (item: LinkSetting, label: string): LinkLook =>
    isNamed(item) ? links.look(item) : { ...links.look(item), label, iconOnly: undefined };
  function versionLink(item: VersionSetting): NavbarLink[] {
    const { edition, start } = findSet(item.docsPluginId, editionPlan, editionPlans, diagnostics) ?? {};
    if (!edition) return [];
    const targets = item.to ? links.link(item) : start ? [{ url: edition.urls.page(start) }] : [];
    return targets.map((target) => ({ ...target, ...lookOf(item, versionLabel(edition)), neverCurrent: true }));
  }
  function linksOf(item: LinkSetting | DocsSetting | VersionSetting): NavbarLink[] {
    if ('type' in item && item.type === 'docsVersion') return versionLink(item);
    if (!('docId' in item || 'sidebarId' in item)) return links.link(item);
    const target = docsTarget(item, editionPlan, editionPlans, diagnostics);
    return target ? [{ ...target, ...lookOf(item, target.label) }] : [];
  }
  const menuOf = (items: (LinkSetting | DocsSetting | VersionSetting | HtmlSetting)[] = []): MenuItem[] =>
    items.flatMap((item): MenuItem[] =>
      'value' in item ? [links.htmlItem(item.value, item.className)] : linksOf(item),
    );
  function itemsOf(item: ItemSetting): NavbarItem[] {
    const { className, position = 'left' } = item;
    if (item.type === 'localeDropdown' || item.type === 'search')
      return [{ type: item.type, position: item.position ?? 'right', className }];
    if (item.type === 'docsVersionDropdown') {
      const [before, after] = [item.dropdownItemsBefore, item.dropdownItemsAfter].map((items) => menuOf(items));
      return [{ type: 'versionDropdown', position: item.position ?? 'right', className, before, after }];
    }
    if (item.type === 'html') return [{ ...links.htmlItem(item.value, className), position }];
    if (!('items' in item && item.items)) return linksOf(item).map((link) => ({ type: 'link', position, ...link }));
    // Pressing a dropdown opens it, so its own link is the first in its list.
    const settings = item.to || item.href ? [{ ...item, className: undefined }, ...item.items] : item.items;
    const items = menuOf(settings);
    // Its pages may all be drafts, or for an audience.
    return items.length === 0 && settings.length > 0
      ? []
      : [{ type: 'dropdown', position, ...links.look(item), items }];
  }
  return itemSettings(editionPlan, editionPlans, diagnostics).flatMap(itemsOf);
}
