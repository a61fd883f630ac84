import { createElement, Fragment } from 'react';
import { components, islands } from '../custom/server.ts';
import type { ComponentSite, Json, SiteView } from '../model.ts';
import { ComponentSiteContext } from '../public.ts';
import { renderHtml } from '../rendering/html.tsx';

/** One of the site's components or islands as HTML, with the text `children` wherever it places them. */
export function renderComponent(
  name: string,
  props: Record<string, Json>,
  children: string | undefined,
  site: ComponentSite,
): string {
  const Component = islands[name] ?? components[name] ?? Fragment;
  // This is rendered before there is a page. Only an island's wrapper reads the scope, and it needs no more than this.
  const scope = { site: { locale: site.locale } as SiteView, strings: {} as never, cache: {} };
  const element = createElement(Component, props, ...(children === undefined ? [] : [children]));
  return renderHtml(scope, <ComponentSiteContext value={site}>{element}</ComponentSiteContext>);
}
