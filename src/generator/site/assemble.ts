import type { SiteView } from '../../theme/model.ts';
import { checkDatasets } from '../datasets/index.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import type { OutputFile } from '../output/file.ts';
import type { LoadedTheme } from '../render/theme.ts';
import type { Sources } from '../sources/load.ts';
import type { Shelf } from '../sources/scan.ts';
import { planChrome, searchFolder } from './chrome.ts';
import { type Edition, listEditions } from './editions.ts';
import { createFramer } from './frame.ts';
import { createAssets } from './links/assets.ts';
import type { LinkSite } from './links/resolve.ts';
import type { PagePlan } from './pages/plan.ts';
import { planReferences } from './pages/reference.ts';
import { listRedirects, type SettledRedirect, settleRedirects } from './redirects.ts';
import { createRouteTable, type RouteTable } from './routes.ts';
import { createSettler, type SettledPage } from './settle.ts';
import { planVolume, type Volume } from './volume.ts';

/** One locale of the site, ready to be rendered. */
export interface LocalSite {
  /** The latest version's, which also holds the references. */
  edition: Edition;
  view: SiteView;
  pages: SettledPage[];
  notFound: SettledPage;
  redirects: SettledRedirect[];
  /** Each version's search index: where it goes, and its pages. */
  searches: { folder: string; pages: SettledPage[] }[];
}

export interface Site {
  locales: LocalSite[];
  /** The files of `static/`, and those that pages link to. */
  assets: OutputFile[];
  diagnostics: Diagnostic[];
}

interface LocalePlan {
  volumes: Volume[];
  latest: Volume;
  table: RouteTable;
  home: string;
}

function planLocale(sources: Sources, locale: string, diagnostics: Diagnostic[]): LocalePlan {
  const volumes = listEditions(sources, locale).map((edition) => planVolume(edition, diagnostics));
  const latest = volumes.find(({ edition }) => edition.segment === '') as Volume;
  const references = planReferences(latest.edition);
  const pages = [...volumes.flatMap((volume) => volume.pages), ...references];
  const home = pages.some((page) => page.route === '/') ? '/' : (latest.start ?? references[0]?.route ?? '/');
  if (pages.length === 0 && diagnostics.length + sources.diagnostics.length === 0) {
    const remedy = `Add a Markdown file to ${sources.config.contentDir}/ or a spec to specs/, or run "gatefold init".`;
    diagnostics.push(error('empty-site', { file: sources.config.contentDir }, 'The site has no pages.', remedy));
  }
  return { volumes, latest, home, table: createRouteTable(pages, listRedirects(sources, home), diagnostics) };
}

function planNotFound(edition: Edition): PagePlan {
  const view = { kind: 'not-found' } as const;
  const source = { file: 'theme' };
  return {
    ...view,
    edition,
    route: '/404.html',
    identity: '',
    source,
    title: '',
    noindex: true,
    anchors: [],
    references: [],
    key: () => view,
    view: () => view,
  };
}

function settleLocale(
  { volumes, latest, table, home }: LocalePlan,
  site: LinkSite,
  theme: LoadedTheme,
  diagnostics: Diagnostic[],
): LocalSite {
  const { edition } = latest;
  const frameOf = createFramer(volumes, home, edition.sources.config.locales);
  const settlers = new Map(
    volumes.map((volume) => [
      volume.edition,
      createSettler(
        volume,
        planChrome(volume, { volumes, home }, site, theme, diagnostics),
        frameOf,
        site,
        diagnostics,
      ),
    ]),
  );
  const settle = (plan: PagePlan): SettledPage => settlers.get(plan.edition)?.(plan) as SettledPage;
  const pages = [...table.pages.values()].map(settle);
  const notFound = settle(planNotFound(edition));
  const searches = volumes.map((volume) => ({
    folder: searchFolder(volume),
    pages: pages.filter(
      ({ plan }) => plan.search && !plan.noindex && (plan.edition === volume.edition || plan.kind === 'reference'),
    ),
  }));
  return {
    edition,
    view: notFound.site,
    pages,
    notFound,
    redirects: settleRedirects(table, { site, edition }, diagnostics),
    searches,
  };
}

/** Turns the sources into pages. All routes and anchors are known before any link is resolved and checked. */
export function assemble(sources: Sources, theme: LoadedTheme): Site {
  const { config, shelves } = sources;
  const diagnostics = checkDatasets(sources.specsOf(shelves[0] as Shelf, config.locales[0] as string).specs, config);
  const plans = config.locales.map((locale) => planLocale(sources, locale, diagnostics));
  const guides = plans[0]?.volumes.flatMap((volume) => volume.guides) ?? [];
  const site: LinkSite = {
    tables: new Map(plans.map(({ latest, table }) => [latest.edition.locale, table])),
    guides: new Map(guides.map((guide) => [guide.original.file, guide])),
    assets: createAssets(sources.folder),
  };
  for (const file of sources.statics) site.assets.add(file);
  const locales = plans.map((plan) => settleLocale(plan, site, theme, diagnostics));
  return { locales, assets: site.assets.all(), diagnostics };
}
