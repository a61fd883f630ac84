import type { SiteView } from '../../theme/model.ts';
import { checkDatasets } from '../datasets/check.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import type { RenderedSources } from '../load/components.ts';
import type { VersionFiles } from '../load/scan.ts';
import { planChrome, searchFolder, type ThemeAssets } from './chrome.ts';
import { type EditionPlan, planEdition } from './edition-plan.ts';
import { type Edition, listEditions } from './editions.ts';
import { createFramer } from './frame.ts';
import { type Asset, createAssets } from './links/assets.ts';
import { reportSpecLinks } from './links/report.ts';
import type { LinkSite } from './links/resolve.ts';
import type { PagePlan } from './pages/plan.ts';
import { planReferences } from './pages/reference.ts';
import { listRedirects, type ResolvedRedirect, resolveRedirects } from './redirects.ts';
import { createPageResolver, type ResolvedPage } from './resolve-page.ts';
import { createRouteTable, type RouteTable } from './routes.ts';

/** One locale of the site, ready to be rendered. */
export interface LocalSite {
  /** The latest version's, which also holds the references. */
  edition: Edition;
  view: SiteView;
  pages: ResolvedPage[];
  notFound: ResolvedPage;
  redirects: ResolvedRedirect[];
  /** Each version's search index: where it goes, and its pages. */
  searches: { folder: string; pages: ResolvedPage[] }[];
}

export interface Site {
  locales: LocalSite[];
  /** The files of `static/`, and those that pages link to. */
  assets: Asset[];
  unchecked: LinkSite['unchecked'];
  diagnostics: Diagnostic[];
}

interface LocalePlan {
  editionPlans: EditionPlan[];
  latest: EditionPlan;
  table: RouteTable;
  home: string;
}

function planLocale(sources: RenderedSources, locale: string, diagnostics: Diagnostic[]): LocalePlan {
  const editionPlans = listEditions(sources, locale).map((edition) => planEdition(edition, diagnostics));
  const latest = editionPlans.find(({ edition }) => edition.segment === '') as EditionPlan;
  const references = planReferences(latest.edition);
  const pages = [...editionPlans.flatMap((editionPlan) => editionPlan.pages), ...references];
  const home = pages.some((page) => page.route === '/') ? '/' : (latest.start ?? references[0]?.route ?? '/');
  if (pages.length === 0 && diagnostics.length + sources.diagnostics.length === 0) {
    const remedy = `Add a Markdown file to ${sources.config.contentDir}/ or a spec to specs/, or run "gatefold init".`;
    diagnostics.push(error('empty-site', { file: sources.config.contentDir }, 'The site has no pages.', remedy));
  }
  return { editionPlans, latest, home, table: createRouteTable(pages, listRedirects(sources, home), diagnostics) };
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

function resolveLocale(
  { editionPlans, latest, table, home }: LocalePlan,
  site: LinkSite,
  theme: ThemeAssets,
  diagnostics: Diagnostic[],
): LocalSite {
  const { edition } = latest;
  const frameOf = createFramer(editionPlans, home, edition.sources.config.locales);
  const resolvers = new Map(
    editionPlans.map((editionPlan) => [
      editionPlan.edition,
      createPageResolver(
        editionPlan,
        planChrome(editionPlan, { editionPlans, home }, site, theme, diagnostics),
        frameOf,
        site,
        diagnostics,
      ),
    ]),
  );
  const resolve = (plan: PagePlan): ResolvedPage => resolvers.get(plan.edition)?.(plan) as ResolvedPage;
  const pages = [...table.pages.values()].map(resolve);
  const notFound = resolve(planNotFound(edition));
  const searches = editionPlans.map((editionPlan) => ({
    folder: searchFolder(editionPlan),
    pages: pages.filter(
      ({ plan }) => plan.search && !plan.noindex && (plan.edition === editionPlan.edition || plan.kind === 'reference'),
    ),
  }));
  return {
    edition,
    view: notFound.site,
    pages,
    notFound,
    redirects: resolveRedirects(table, { site, edition }, diagnostics),
    searches,
  };
}

/** Turns the sources into pages. All routes and anchors are known before any link is resolved and checked. */
export function assemble(sources: RenderedSources, theme: ThemeAssets): Site {
  const { config, versions } = sources;
  const diagnostics = checkDatasets(
    sources.specsOf(versions[0] as VersionFiles, config.locales[0] as string).specs,
    config,
  );
  const plans = config.locales.map((locale) => planLocale(sources, locale, diagnostics));
  const guides = plans[0]?.editionPlans.flatMap((editionPlan) => editionPlan.guides) ?? [];
  const site: LinkSite = {
    tables: new Map(plans.map(({ latest, table }) => [latest.edition.locale, table])),
    guides: new Map(guides.map((guide) => [guide.original.file, guide])),
    brokenLinks: 0,
    unchecked: new Map(),
    specLinks: new Map(),
    assets: createAssets(sources, diagnostics),
  };
  const locales = plans.map((plan) => resolveLocale(plan, site, theme, diagnostics));
  return {
    locales,
    assets: site.assets.all(),
    unchecked: site.unchecked,
    diagnostics: [...diagnostics, ...reportSpecLinks(site)],
  };
}
