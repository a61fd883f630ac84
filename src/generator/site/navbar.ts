import type { MenuItem, NavbarItem, NavbarLink } from '../../theme/model.ts';
import type { LinkSetting } from '../config/navigation.ts';
import type { Config } from '../config/schema.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import { suggest } from '../nearest.ts';
import type { ChromeLinks } from './chrome-links.ts';
import type { EditionPlan } from './edition-plan.ts';
import { versionName } from './editions.ts';
import { firstRoute } from './sidebars/places.ts';

type ItemSetting = NonNullable<Config['navbar']['items']>[number];
type DocsSetting = ItemSetting & { type: 'doc' | 'docSidebar' };
type HtmlSetting = ItemSetting & { type: 'html' };

/** With no `navbar.items`, each sidebar and each reference gets one. Menus are added wherever there is a choice. */
function itemSettings({ edition, sidebars }: EditionPlan): ItemSetting[] {
  const { config, versions, referencesOf } = edition.sources;
  const items: ItemSetting[] = config.navbar.items ?? [
    ...sidebars
      .filter((sidebar) => firstRoute(sidebar.nodes))
      .map(({ name }): ItemSetting => ({ type: 'docSidebar', sidebarId: name, label: labelOfSidebar(name) })),
    ...referencesOf(config.locales[0] ?? edition.locale).map(({ settings, pages }) => ({
      to: pages[0]?.route ?? settings.route,
      label: settings.title ?? pages[0]?.title ?? 'API',
    })),
  ];
  const choices = { docsVersionDropdown: versions.length, localeDropdown: config.locales.length };
  const menus = (['docsVersionDropdown', 'localeDropdown'] as const).filter(
    (type) => !items.some((item) => item.type === type),
  );
  const all = [...items, ...menus.map((type): ItemSetting => ({ type, position: 'right' }))];
  return all.filter(({ type }) => (type !== 'docsVersionDropdown' && type !== 'localeDropdown') || choices[type] > 1);
}

/** `apiSidebar` is "API", and `userGuide` is "User guide". */
function labelOfSidebar(name: string): string {
  const words = name
    .replace(/(?<=.)[-_ ]?sidebar$/i, '')
    .replace(/(?<=\p{Ll})\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/[-_]/g, ' ');
  return words.replace(/^./, (letter) => letter.toUpperCase()).replace(/\bapi\b/gi, 'API');
}

function docsUrl(item: DocsSetting, { edition, guides, sidebars }: EditionPlan): string | undefined {
  const route =
    item.type === 'doc'
      ? guides.find((guide) => guide.id === item.docId && !guide.omitted)?.route
      : firstRoute(sidebars.find(({ name }) => name === item.sidebarId)?.nodes ?? []);
  return route && edition.urls.page(route);
}

/** Only the current guides are checked, since an old version may lack a guide that the navbar names. */
function checkDocs(item: DocsSetting, { edition, sidebars, find }: EditionPlan, diagnostics: Diagnostic[]): void {
  const { locate } = edition.sources;
  const names = sidebars.map(({ name }) => name);
  if (edition.version.name !== undefined) return;
  if (item.type === 'doc') find(item.docId, locate(['navbar'], item.docId));
  else if (!names.includes(item.sidebarId)) {
    const remedy = suggest(item.sidebarId, names, `The sidebars are ${names.join(', ')}.`);
    diagnostics.push(
      error('unknown-id', locate(['navbar'], item.sidebarId), `No sidebar is named "${item.sidebarId}".`, remedy),
    );
  }
}

/** An edition's navbar items. `editionPlans` are all the versions of its locale. */
export function planNavbar(
  editionPlan: EditionPlan,
  editionPlans: EditionPlan[],
  links: ChromeLinks,
  diagnostics: Diagnostic[],
): NavbarItem[] {
  function linksOf(item: LinkSetting | DocsSetting): NavbarLink[] {
    if (!('docId' in item || 'sidebarId' in item)) return links.link(item);
    checkDocs(item, editionPlan, diagnostics);
    const url = docsUrl(item, editionPlan);
    if (!url) return [];
    const versions = editionPlans.map((other) => [versionName(other.edition), docsUrl(item, other) ?? url]);
    const versionUrls = editionPlans.length > 1 ? Object.fromEntries(versions) : undefined;
    return [
      { ...links.look(item), url, versionUrls, sidebar: item.type === 'docSidebar' ? item.sidebarId : undefined },
    ];
  }
  const menuOf = (items: (LinkSetting | DocsSetting | HtmlSetting)[] = []): MenuItem[] =>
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
    return [{ type: 'dropdown', position, ...links.look(item), items: menuOf(settings) }];
  }
  return itemSettings(editionPlan).flatMap(itemsOf);
}
