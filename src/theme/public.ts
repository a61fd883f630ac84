// What a site's own components import, as `gatefold/theme`.

import { type Context, createContext, useContext } from 'react';
import type { ComponentSite } from './model/prose.ts';

export type { ComponentSite };

export const ComponentSiteContext: Context<ComponentSite | undefined> = createContext<ComponentSite | undefined>(
  undefined,
);

/** The locale, the base URL and a link helper, for a component in a guide. */
export function useGatefold(): ComponentSite {
  const site = useContext(ComponentSiteContext);
  if (!site) throw new Error('useGatefold works only in a component of a guide. Give an island or a part props.');
  return site;
}
