// What a site's own components import, as `gatefold/theme`.

import { type Context, createContext, type ReactNode, useContext } from 'react';
import type { ComponentSite } from './model/prose.ts';

import type { PageSettings } from './model/react-page.ts';

export type { ComponentSite };

export const ComponentSiteContext: Context<ComponentSite | undefined> = createContext<ComponentSite | undefined>(
  undefined,
);

/** The locale, the base URL and helpers for links and texts, for a React page or a component in a guide. */
export function useGatefold(): ComponentSite {
  const site = useContext(ComponentSiteContext);
  if (!site)
    throw new Error('useGatefold works only in a page or a component of a guide. Give an island or a part props.');
  return site;
}

/** `children` are tags for the document's head. */
export type PageMetaProps = PageSettings & { children?: ReactNode };

export const PageMetaContext: Context<(props: PageMetaProps) => void> = createContext((_: PageMetaProps) => {});

/** Gives a React page its title, its layout and its head. It shows nothing, and a later one adds to an earlier. */
export function PageMeta(props: PageMetaProps): null {
  useContext(PageMetaContext)(props);
  return null;
}
