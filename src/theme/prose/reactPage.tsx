import type { ComponentType, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { perObject } from '../../shared/memo.ts';
import { pages } from '../custom/server.ts';
import type { ComponentSite, PageSettings, RenderedPage } from '../model.ts';
import { isComponent } from '../parts.ts';
import { ComponentSiteContext, PageMetaContext, type PageMetaProps } from '../public.ts';
import { renderHtml } from '../rendering/html.tsx';
import { asIsland } from '../rendering/island.tsx';
import { withSite } from '../rendering/withSite.tsx';
import { scopeWithoutPage } from './siteComponent.tsx';

/** A module that has thrown is never run again, so its fault is kept for the next locale. */
const outcomeOf = perObject((load: (typeof pages)[string]): { Page?: unknown; fault?: unknown } => {
  try {
    return { Page: load().default };
  } catch (fault) {
    return { fault };
  }
});

function pageOf(file: string): ComponentType {
  const { Page, fault } = outcomeOf(pages[file] as (typeof pages)[string]);
  if (!isComponent(Page)) throw fault ?? new Error('It has no React component as its default export.');
  return Page as ComponentType;
}

/** A hydrated page is an island that is named after its file. */
export function pageIsland(file: string): ComponentType<Record<string, unknown>> | undefined {
  return Object.hasOwn(pages, file) ? asIsland(file, withSite(pageOf(file))) : undefined;
}

/** React puts these tags first, wherever a page renders them. */
const hoisted = /^(?:<title[ >].*?<\/title>|<(?:meta|link) [^>]*>)*/s;

export function renderReactPage(file: string, site: ComponentSite, hydrated: boolean): RenderedPage {
  const Page = pageOf(file);
  const settings: PageSettings = {};
  const heads: ReactNode[] = [];
  function note({ children, ...given }: PageMetaProps): void {
    Object.assign(settings, Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)));
    heads.push(children);
  }
  const inSite = (node: ReactNode): ReactNode => <ComponentSiteContext value={site}>{node}</ComponentSiteContext>;
  const page = inSite(
    <PageMetaContext value={note}>
      <Page />
    </PageMetaContext>,
  );
  const scope = scopeWithoutPage(site);
  // With no scope, an island is an ordinary component, as it is inside a hydrated page.
  const whole = hydrated ? renderToStaticMarkup(page) : renderHtml(scope, page);
  const tags = hoisted.exec(whole)?.[0] ?? '';
  // React's hints for images have URLs that are not yet resolved.
  const head = (tags + renderToStaticMarkup(inSite(heads))).replace(/<link rel="preload" as="image"[^>]*>/g, '');
  const Island = hydrated && pageIsland(file);
  const { link: _, translate: __, ...data } = site;
  return { html: Island ? renderHtml(scope, <Island site={data} />) : whole.slice(tags.length), head, settings };
}
