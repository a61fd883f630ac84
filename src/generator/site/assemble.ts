import type { SiteView } from '../../theme/model.ts';
import { checkDatasets } from '../datasets/check.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import { fingerprintOf } from '../hash.ts';
import type { RenderedSources } from '../load/components.ts';
import type { VersionFiles } from '../load/scan.ts';
import { isDefault } from '../load/versions.ts';
import { planChrome, searchFolder, type ThemeAssets } from './chrome.ts';
import { type EditionPlan, planEdition } from './edition-plan.ts';
import { type Edition, listEditions } from './editions.ts';
import { createFramer } from './frame.ts';
import type { Guide } from './guides.ts';
import { refuseHiddenImports } from './hidden-imports.ts';
import { type Asset, createAssets } from './links/assets.ts';
import { reportSpecLinks } from './links/report.ts';
import type { LinkSite } from './links/resolve.ts';
import type { PagePlan } from './pages/plan.ts';
import { planReferences } from './pages/reference.ts';
import { listRedirects, type ResolvedRedirect, resolveRedirects } from './redirects.ts';
import { createPageResolver, type ResolvedPage } from './resolve-page.ts';
import { createRouteTable, type RouteTable } from './routes.ts';
import { planStandalone } from './standalone.ts';
import { addLastingRoutes, keepPlainDownloads, referenceOwner, referenceOwners } from './version-routes.ts';
import { createVersioner } from './versions.ts';

/** One locale of the site, ready to be rendered. */
export interface LocalSite {
  /** The latest version of the default set. */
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
  /** The sources of the second kind. */
  linked: Set<string>;
  unchecked: LinkSite['unchecked'];
  linkedFiles: LinkSite['linkedFiles'];
  specLinks: LinkSite['specLinks'];
  diagnostics: Diagnostic[];
}

interface LocalePlan {
  editionPlans: EditionPlan[];
  latest: EditionPlan;
  table: RouteTable;
  home: string;
  /** The Markdown of `pages/` and `blog/`. */
  standalone: Guide[];
}

/** The latest version's come first. If it froze none, it frames today's. */
function planAllReferences(editionPlans: EditionPlan[], latest: Edition): PagePlan[] {
  const owner = referenceOwner(latest);
  const others = editionPlans
    .map(({ edition }) => edition)
    .filter(({ version }) => isDefault(version) && version !== owner && version !== latest.version);
  return [...planReferences(latest, owner), ...others.flatMap((edition) => planReferences(edition, edition.version))];
}

/** A search covers its own version, the latest of every other set, and the pages outside all versions. */
function isSearchedFrom(edition: Edition, plan: PagePlan): boolean {
  const { version } = plan.edition;
  if (!plan.search || plan.noindex) return false;
  if (plan.specsFrom) return plan.specsFrom === referenceOwners(edition)[0];
  return plan.unversioned || (version.set === edition.version.set ? version === edition.version : version.isLatest);
}

function planLocale(
  sources: RenderedSources,
  locale: string,
  theme: ThemeAssets,
  diagnostics: Diagnostic[],
): LocalePlan {
  const editionPlans = listEditions(sources, locale).map((edition) => planEdition(edition, diagnostics));
  const latest = editionPlans.find(({ edition }) => edition.version.isLatest) as EditionPlan;
  const references = planAllReferences(editionPlans, latest.edition);
  const pages = [...editionPlans.flatMap((editionPlan) => editionPlan.pages), ...references];
  keepPlainDownloads(pages, latest.edition.version);
  addLastingRoutes(pages);
  const standalone = planStandalone(latest.edition, theme, diagnostics);
  pages.push(...standalone.pages);
  diagnostics.push(...refuseHiddenImports(editionPlans, standalone.guides));
  const [start] = [
    ...[latest, ...editionPlans.filter(({ edition }) => edition.version.isLatest)].map((one) => one.start),
    ...[references[0], standalone.pages[0]].map((page) => page?.route),
  ].filter(Boolean);
  const home = pages.some((page) => page.route === '/') ? '/' : (start ?? '/');
  if (pages.length === 0 && diagnostics.length + sources.diagnostics.length === 0) {
    const remedy = `Add a Markdown file to ${sources.config.contentDir}/ or a spec to specs/, or run "gatefold init".`;
    diagnostics.push(error('empty-site', { file: sources.config.contentDir }, 'The site has no pages.', remedy));
  }
  return {
    editionPlans,
    latest,
    home,
    standalone: standalone.guides,
    table: createRouteTable(pages, listRedirects(sources, home), diagnostics),
  };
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
  const frameOf = createFramer(
    createVersioner(editionPlans, [...table.pages.values()], home),
    home,
    edition.sources.config.locales,
  );
  const resolvers = new Map(
    editionPlans.map((editionPlan) => {
      const { edition: own, start } = editionPlan;
      // The config's text is today's in every version, and the logo stays in the version that is being read.
      const framed = { ...editionPlan, edition: { ...own, translate: own.translateSite } };
      const logo = own.version.isLatest ? home : (start ?? home);
      const chrome = planChrome(framed, { editionPlans, home: logo }, site, theme, diagnostics);
      return [own, createPageResolver(editionPlan, chrome, frameOf, site, diagnostics)];
    }),
  );
  const resolve = (plan: PagePlan): ResolvedPage => resolvers.get(plan.edition)?.(plan) as ResolvedPage;
  const pages = [...table.pages.values()].map(resolve);
  const notFound = resolve(planNotFound(edition));
  // The latest versions of all sets share one index.
  const searched = editionPlans.filter((one) => one === latest || !one.edition.version.isLatest);
  const searches = searched.map((editionPlan) => ({
    folder: searchFolder(editionPlan),
    pages: pages.filter(({ plan }) => isSearchedFrom(editionPlan.edition, plan)),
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
  const todays = sources.specsOf(versions[0] as VersionFiles, config.locales[0] as string);
  const datasetsKey = fingerprintOf(todays.key, config.datasets, config.requireDatasets);
  const diagnostics = [...sources.cached(`datasets ${datasetsKey}`, () => checkDatasets(todays.specs, config))];
  const plans = config.locales.map((locale) => planLocale(sources, locale, theme, diagnostics));
  const guides = plans[0]?.editionPlans.flatMap((editionPlan) => editionPlan.guides) ?? [];
  const site: LinkSite = {
    tables: new Map(plans.map(({ latest, table }) => [latest.edition.locale, table])),
    guides: new Map([...guides, ...(plans[0]?.standalone ?? [])].map((guide) => [guide.original.file, guide])),
    brokenLinks: 0,
    unchecked: new Map(),
    linkedFiles: new Map(),
    specLinks: new Map(),
    assets: createAssets(sources, diagnostics),
  };
  const locales = plans.map((plan) => resolveLocale(plan, site, theme, diagnostics));
  return {
    locales,
    assets: site.assets.all(),
    linked: site.assets.linked,
    unchecked: site.unchecked,
    linkedFiles: site.linkedFiles,
    specLinks: site.specLinks,
    diagnostics: [...diagnostics, ...reportSpecLinks(site)],
  };
}
