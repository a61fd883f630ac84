import type { Page, SiteView } from '../../theme/model.ts';
import type { Download } from '../content.ts';
import type { Diagnostic } from '../diagnostics.ts';
import { fingerprintOf } from '../hash.ts';
import { absoluteLinker } from '../linker.ts';
import type { GuideParts } from '../load/guide-view.ts';
import type { ViewJob } from '../load/thread-pages.ts';
import { literal } from '../markdown/write.ts';
import type { Thread } from '../tasks/pool.ts';
import type { Chrome } from './chrome.ts';
import { type EditionPlan, indexRoute } from './edition-plan.ts';
import type { createFramer, Frame } from './frame.ts';
import { checkReference, createLinker } from './links/linker.ts';
import type { LinkSite } from './links/resolve.ts';
import type { PagePlan } from './pages/plan.ts';
import { isLarge, sidebarItems } from './sidebars/view.ts';
import { versionNote } from './versions.ts';

/** A page whose links are resolved and checked. */
export interface ResolvedPage {
  plan: PagePlan;
  frame: Frame;
  site: SiteView;
  /** Covers the main text: the twin and the search text. */
  textKey: string;
  /** Covers the whole page. */
  key: string;
  page(): Page;
  /** The same for another thread, which may have the view to make too. */
  pageFor(thread: Thread): Omit<Page, 'view'> & { view: Page['view'] | GuideParts | ViewJob };
  markdown(): string;
  download(file: Download): string;
}

/** Checks the links of an edition's sidebars, and gives the function that resolves its pages. */
export function createPageResolver(
  { edition, sidebars }: EditionPlan,
  chrome: Chrome,
  frameOf: ReturnType<typeof createFramer>,
  site: LinkSite,
  diagnostics: Diagnostic[],
): (plan: PagePlan) => ResolvedPage {
  const rootLinker = createLinker({ site, edition });
  const chromeKey = fingerprintOf(chrome.view);
  const stringsKey = fingerprintOf(chrome.view.strings);
  const sidebarKeys = new Map(
    sidebars.map((sidebar) => {
      for (const { href, at } of sidebar.all) {
        if (href !== undefined) checkReference({ kind: 'link', url: href, ...at }, { site, edition }, diagnostics);
      }
      return [sidebar, fingerprintOf(sidebar.name, sidebarItems(sidebar.nodes, [], rootLinker))];
    }),
  );

  return (plan) => {
    const origin = { site, edition, page: plan };
    const references = plan.image ? [...plan.references, plan.image] : plan.references;
    const targets = new Map(references.map((reference) => [reference, checkReference(reference, origin, diagnostics)]));
    const linker = createLinker(origin, targets);
    const frame = frameOf(plan, chrome, linker);
    const { place } = plan;
    const { url, trailingSlash } = edition.sources.config;
    const textKey = fingerprintOf(
      plan.key(linker),
      [...targets.values()],
      frame.url,
      frame.title,
      frame.description,
      versionNote(plan, frame, chrome.strings),
      url,
      trailingSlash,
      stringsKey,
    );
    const indexUrl = place && isLarge(place.sidebar) ? linker.url(indexRoute(edition, place.sidebar)) : undefined;
    const ownSidebar = plan.sidebar?.(rootLinker);
    const sidebar = (): Page['sidebar'] =>
      place ? sidebarItems(place.sidebar.nodes, place.indexes, rootLinker, indexUrl) : ownSidebar;
    return {
      plan,
      frame,
      site: chrome.view,
      textKey,
      key: fingerprintOf(
        textKey,
        frame,
        chromeKey,
        ownSidebar,
        place && [sidebarKeys.get(place.sidebar), place.indexes],
      ),
      page: () => ({ ...frame, sidebar: sidebar(), view: plan.view(linker) }),
      pageFor: (thread) => ({
        ...frame,
        sidebar: sidebar(),
        view: plan.viewJob?.(linker, thread) ?? plan.view(linker),
      }),
      download: (file) => file.content(absoluteLinker(linker, edition.urls), chrome.strings),
      markdown: () =>
        `# ${literal(plan.title)}\n\n${versionNote(plan, frame, chrome.strings)}${plan.markdown?.(absoluteLinker(linker, edition.urls), chrome.strings).trim() ?? ''}\n`,
    };
  };
}
