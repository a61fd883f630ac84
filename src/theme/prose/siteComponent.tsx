import { createElement, Fragment } from 'react';
import { components, islands } from '../custom/server.ts';
import type { ComponentSite, Json, SiteView } from '../model.ts';
import { ComponentSiteContext } from '../public.ts';
import type { Scope } from '../rendering/context.tsx';
import { renderHtml } from '../rendering/html.tsx';

/** For what is rendered before there is a page. Only an island's wrapper reads it, and needs no more than this. */
export function scopeWithoutPage({ locale }: ComponentSite): Scope {
  return { site: { locale } as SiteView, strings: {} as never, cache: {} };
}

/** One of the site's components or islands as HTML, with the text `children` wherever it places them. */
export function renderComponent(
  name: string,
  props: Record<string, Json>,
  children: string | undefined,
  site: ComponentSite,
): string {
  const Component = islands[name] ?? components[name] ?? Fragment;
  const element = createElement(Component, props, ...(children === undefined ? [] : [children]));
  return renderHtml(scopeWithoutPage(site), <ComponentSiteContext value={site}>{element}</ComponentSiteContext>);
}
