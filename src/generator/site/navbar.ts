import type { Link, NavbarItem, NavbarLink } from '../../theme/model.ts';
import type { Config } from '../config/schema.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import { suggest } from '../nearest.ts';
import type { EditionPlan } from './edition-plan.ts';
import { versionName } from './editions.ts';
import { firstRoute } from './sidebars/places.ts';

type ItemSetting = NonNullable<Config['navbar']['items']>[number];
type DocsSetting = ItemSetting & { type: 'doc' | 'docSidebar' };

export interface LinkSetting {
  label: string;
  to?: string;
  href?: string;
}

/** With no `navbar.items`, each sidebar and each reference gets one. Menus are added wherever there is a choice. */
function itemSettings({ edition, sidebars }: EditionPlan): ItemSetting[] {
  const { config, versions, referencesOf } = edition.sources;
  const items: ItemSetting[] = config.navbar.items ?? [
    ...sidebars
      .filter((sidebar) => firstRoute(sidebar.nodes))
      .map(({ name }): ItemSetting => ({ type: 'docSidebar', sidebarId: name, label: labelOfSidebar(name) })),
    ...referencesOf(config.locales[0] ?? edition.locale).map(({ settings, pages }) => ({
      to: settings.route,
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

/** An edition's navbar items, each with the sidebar that it opens. `editionPlans` are all the versions of its locale. */
export function planNavbar(
  editionPlan: EditionPlan,
  editionPlans: EditionPlan[],
  linkOf: (link: LinkSetting) => Link[],
  diagnostics: Diagnostic[],
): { item: NavbarItem; sidebar?: string }[] {
  const { translate } = editionPlan.edition;
  function linksOf(item: LinkSetting | DocsSetting): NavbarLink[] {
    if (!('docId' in item || 'sidebarId' in item)) return linkOf(item);
    checkDocs(item, editionPlan, diagnostics);
    const url = docsUrl(item, editionPlan);
    if (!url) return [];
    const versions = editionPlans.map((other) => [versionName(other.edition), docsUrl(item, other) ?? url]);
    const versionUrls = editionPlans.length > 1 ? Object.fromEntries(versions) : undefined;
    return [{ label: translate(item.label), url, versionUrls }];
  }
  function itemsOf(item: ItemSetting): NavbarItem[] {
    if (!('label' in item)) {
      const type = item.type === 'localeDropdown' ? item.type : 'versionDropdown';
      return [{ type, position: item.position ?? 'right' }];
    }
    const position = item.position ?? 'left';
    if (!('items' in item && item.items)) return linksOf(item).map((link) => ({ type: 'link', position, ...link }));
    // Pressing a dropdown opens it, so its own link is the first in its list.
    const settings = item.to || item.href ? [item, ...item.items] : item.items;
    return [{ type: 'dropdown', position, label: translate(item.label), items: settings.flatMap(linksOf) }];
  }
  return itemSettings(editionPlan).flatMap((setting) =>
    itemsOf(setting).map((item) => ({ item, sidebar: setting.type === 'docSidebar' ? setting.sidebarId : undefined })),
  );
}
