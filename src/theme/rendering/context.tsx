import { type Context, createContext, useContext } from 'react';
import type { Page, SiteView } from '../model.ts';
import { type Strings, themeStrings } from '../strings/index.ts';

/** A tree with one step for each prop's name and value. It holds an object no longer than the build does. */
export interface HtmlCache {
  html?: string;
  byObject?: WeakMap<object, HtmlCache>;
  byValue?: Map<unknown, HtmlCache>;
}

/** What a component can read besides its props. All but `current` is shared by the pages of one edition. */
export interface Scope {
  site: SiteView;
  strings: Strings;
  cache: HtmlCache;
  /** The page being rendered. A cached component has none, so its HTML cannot depend on one. */
  current?: {
    page: Page;
    /** How many times the page has used each of the things that must be counted. */
    counts: Map<string, number>;
  };
}

export const ScopeContext: Context<Scope | undefined> = createContext<Scope | undefined>(undefined);

export function createScope(site: SiteView): Scope {
  return { site, strings: { ...themeStrings(site.locale), ...site.strings }, cache: {} };
}

export function useScope(): Scope {
  const scope = useContext(ScopeContext);
  if (!scope) throw new Error('An island cannot read the page or the site. Pass what it needs as props.');
  return scope;
}

export function useStrings(): Strings {
  return useScope().strings;
}

export function useSite(): SiteView {
  return useScope().site;
}

export function usePage(): Page {
  const { current } = useScope();
  if (!current) throw new Error('A cached component cannot read the page. Pass what it needs as props.');
  return current.page;
}

/** Counts one use of `name` on the page, and gives the number of earlier uses. */
export function countUse({ current }: Scope, name: string): number {
  const earlier = current?.counts.get(name) ?? 0;
  current?.counts.set(name, earlier + 1);
  return earlier;
}
