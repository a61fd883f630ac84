import { type Move, note } from '../move.ts';
import { asList, asOptions, asText, type Options, pick } from '../old/values.ts';
import type { DocsSet } from './docs.ts';
import { specsReplacing } from './sidebars.ts';
import type { Spec } from './specs.ts';

const logoKeys = ['src', 'srcDark', 'alt', 'href', 'width', 'height', 'className'];
const linkKeys = ['label', 'html', 'aria-label', 'href', 'className', 'title', 'target', 'rel'];

function linkOf(item: Options): Options {
  // Docusaurus reads `blog` as `/blog`.
  const to = asText(item.to)?.replace(/^(?![\w+.-]+:|[/#])/, '/');
  const link = { ...pick(item, linkKeys), to: item.href ? undefined : to };
  return Object.fromEntries(Object.entries(link).filter(([, value]) => value));
}

export interface Navigation {
  sets: DocsSet[];
  specs: Spec[];
  /** Today's sidebars of each set. */
  sidebars: Map<DocsSet, Options>;
}

function navbarItem(move: Move, navigation: Navigation, item: Options, isTop: boolean): Options[] {
  const { sets, specs, sidebars } = navigation;
  const set = sets.find(({ oldId }) => oldId === (item.docsPluginId ?? 'default'));
  const docsPluginId = set?.id === 'default' ? undefined : set?.id;
  const place = isTop ? pick(item, ['position']) : {};
  const label = item.label ?? item.docId ?? item.sidebarId;
  const links = (list: unknown): Options[] =>
    asList(list).flatMap((each) => navbarItem(move, navigation, asOptions(each), false));
  switch (item.type ?? 'default') {
    case 'doc': {
      const [spec] = set?.versions[0] ? specsReplacing(`${item.docId}`, set, set.versions[0], specs) : [];
      return [
        { ...(spec ? { to: `api:${spec.id}` } : { type: 'doc', docId: item.docId, docsPluginId }), label, ...place },
      ];
    }
    case 'docSidebar': {
      // A sidebar of nothing but references has no guide to open.
      const json = JSON.stringify((set && sidebars.get(set))?.[`${item.sidebarId}`] ?? []);
      const to = /"generated-index"|"type":"doc"|[[,]"[^"]*"[\],]/.test(json)
        ? undefined
        : /"(api:[^"]+)"/.exec(json)?.[1];
      return [{ ...(to ? { to } : { type: 'docSidebar', sidebarId: item.sidebarId, docsPluginId }), label, ...place }];
    }
    case 'docsVersionDropdown': {
      const [dropdownItemsBefore, dropdownItemsAfter] = [item.dropdownItemsBefore, item.dropdownItemsAfter].map(links);
      return [
        { ...pick(item, ['type', 'className']), docsPluginId, dropdownItemsBefore, dropdownItemsAfter, ...place },
      ];
    }
    case 'localeDropdown':
    case 'search':
    case 'html':
      return [{ ...pick(item, ['type', 'value', 'className']), ...place }];
    case 'default':
    case 'dropdown':
      if (item.items)
        return [{ ...linkOf(item.to === '#' ? { ...item, to: undefined } : item), items: links(item.items), ...place }];
      return [{ ...linkOf(item), ...(isTop && pick(item, ['activeBasePath', 'activeBaseRegex'])), ...place }];
    default:
      note(
        move,
        undefined,
        `The navbar item of type "${item.type}" is left out.`,
        'Add a link, or replace the Navbar part.',
      );
      return [];
  }
}

const logoOf = (logo: unknown): Options | undefined => (logo ? pick(asOptions(logo), logoKeys) : undefined);

export function navbarSettings(move: Move, navigation: Navigation): Options {
  const { title, logo, items } = asOptions(move.old.themeConfig.navbar);
  return {
    title: title === move.old.config.title ? undefined : (title ?? (logo ? '' : undefined)),
    logo: logoOf(logo),
    items: asList(items).flatMap((item) => navbarItem(move, navigation, asOptions(item), true)),
  };
}

export function footerSettings({ old }: Move): Options | undefined {
  if (!old.themeConfig.footer) return undefined;
  const { style, logo, links, copyright } = asOptions(old.themeConfig.footer);
  const entries = asList(links).map(asOptions);
  const column = ({ title, className, items }: Options): Options => ({
    title: title || undefined,
    className,
    items: asList(items).map((item) => linkOf(asOptions(item))),
  });
  return {
    style,
    logo: logoOf(logo),
    links: entries.some(({ items, title }) => items || title) ? entries.map(column) : entries.map(linkOf),
    [/[<&]/.test(`${copyright}`) ? 'html' : 'copyright']: copyright || undefined,
  };
}
