import type { NavbarLink } from '../../theme/model.ts';
import { defaultSet } from '../config/sets.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import { isDefault } from '../load/versions.ts';
import { suggest } from '../nearest.ts';
import type { EditionPlan } from './edition-plan.ts';
import { versionName } from './editions.ts';
import { firstRoute } from './sidebars/places.ts';
import { setName, versionsOf } from './versions.ts';

// The navbar's items that lead into a set of guides.

export type DocsItem = { docsPluginId?: string } & (
  | { type: 'doc'; docId: string }
  | { type: 'docSidebar'; sidebarId: string }
);

/** For each set, the version that an edition's navbar leads into: its own, and the latest of the others. */
function shownVersions(own: EditionPlan, all: EditionPlan[]): EditionPlan[] {
  const { set } = own.edition.version;
  return all.filter((one) =>
    one.edition.version.set === set ? one.edition.version === own.edition.version : one.edition.version.isLatest,
  );
}

/** `apiSidebar` is "API", and `userGuide` is "User guide". */
function labelOf(name: string): string {
  const words = name
    .replace(/(?<=.)[-_ ]?sidebar$/i, '')
    .replace(/(?<=\p{Ll})\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/[-_]/g, ' ');
  return words
    .replace(/^./, (letter) => letter.toUpperCase())
    .replace(/\b(?:api|sdk|cli)\b/gi, (word) => word.toUpperCase());
}

/** An item for each sidebar. Another set's only sidebar is named after the set. */
export function sidebarItemsOf(own: EditionPlan, all: EditionPlan[]): (DocsItem & { label: string })[] {
  return shownVersions(own, all).flatMap(({ edition: { version }, sidebars }) => {
    const filled = sidebars.filter((sidebar) => firstRoute(sidebar.nodes));
    return filled.map(({ name }) => ({
      type: 'docSidebar',
      sidebarId: name,
      docsPluginId: version.set.id,
      label: labelOf(isDefault(version) || filled.length > 1 ? name : version.set.id),
    }));
  });
}

/** The version of the set that an item names, or nothing if there is no such set. */
export function findSet(
  id: string | undefined,
  own: EditionPlan,
  all: EditionPlan[],
  diagnostics: Diagnostic[],
): EditionPlan | undefined {
  const shown = shownVersions(own, all);
  const ids = shown.map(({ edition }) => edition.version.set.id);
  const found = shown[ids.indexOf(id ?? defaultSet)];
  if (found || id === undefined) return found;
  const remedy = suggest(id, ids, `The sets are ${ids.join(', ')}.`);
  const at = own.edition.sources.locate(['navbar'], id);
  diagnostics.push(error('unknown-id', at, `No set of guides has the id "${id}".`, remedy));
  return undefined;
}

function routeOf(item: DocsItem, { guides, sidebars }: EditionPlan): string | undefined {
  return item.type === 'doc'
    ? guides.find((guide) => guide.id === item.docId && !guide.omitted)?.route
    : firstRoute(sidebars.find(({ name }) => name === item.sidebarId)?.nodes ?? []);
}

function urlOf(item: DocsItem, plan: EditionPlan): string | undefined {
  const route = routeOf(item, plan);
  return route && plan.edition.urls.page(route);
}

/** What the page that an item opens is called. */
function pageLabel(item: DocsItem, plan: EditionPlan): string {
  const route = routeOf(item, plan);
  const guide = plan.guides.find((each) => each.route === route && !each.omitted);
  return guide?.label ?? plan.pages.find((page) => page.route === route)?.title ?? '';
}

function check(item: DocsItem, { edition, sidebars, find }: EditionPlan, diagnostics: Diagnostic[]): void {
  const { locate } = edition.sources;
  const names = sidebars.map(({ name }) => name);
  if (item.type === 'doc') find(item.docId, locate(['navbar'], item.docId));
  else if (!names.includes(item.sidebarId)) {
    const remedy = suggest(item.sidebarId, names, `The sidebars are ${names.join(', ')}.`);
    diagnostics.push(
      error('unknown-id', locate(['navbar'], item.sidebarId), `No sidebar is named "${item.sidebarId}".`, remedy),
    );
  }
}

/** Where an item leads from one edition, if its version has the target. `sidebar` is given within its own set alone. */
export function docsTarget(
  item: DocsItem,
  own: EditionPlan,
  all: EditionPlan[],
  diagnostics: Diagnostic[],
): Pick<NavbarLink, 'url' | 'label' | 'versionUrls' | 'set' | 'sidebar'> | undefined {
  const target = findSet(item.docsPluginId, own, all, diagnostics);
  if (!target) return undefined;
  const { set } = target.edition.version;
  const versions = versionsOf(set, all);
  const isOwn = set === own.edition.version.set;
  // Only the newest version is checked, since an old one may lack a guide that the navbar names.
  if (isOwn && target === versions[0]) check(item, target, diagnostics);
  const url = urlOf(item, target);
  if (!url) return undefined;
  const urls = versions.map((other) => [versionName(other.edition), urlOf(item, other) ?? url]);
  const sidebar = isOwn && item.type === 'docSidebar' ? item.sidebarId : undefined;
  const label = pageLabel(item, target);
  return versions.length > 1
    ? { url, label, sidebar, versionUrls: Object.fromEntries(urls), set: setName(set) }
    : { url, label, sidebar };
}
