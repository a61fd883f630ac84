import { createContext, type ReactNode, useContext } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Page, SiteView } from '../model.ts';
import { type Strings, themeStrings } from '../strings/index.ts';

/** What is worked out once for all pages of an edition. */
export interface Edition {
  site: SiteView;
  strings: Strings;
  /** Markup by name, split at its slots. */
  shells: Map<string | number, string[]>;
  /** By URL. */
  sidebarLinks: Map<string, { label: string; html: string }>;
}

export interface Scope extends Edition {
  page: Page;
  /** Counts a page's islands, to keep their `useId` values apart. */
  islands: { count: number };
}

const editions = new WeakMap<SiteView, Edition>();
const ScopeContext = createContext<Scope | undefined>(undefined);

export function editionOf(site: SiteView): Edition {
  let edition = editions.get(site);
  if (!edition) {
    edition = {
      site,
      strings: { ...themeStrings(site.locale), ...site.strings },
      shells: new Map(),
      sidebarLinks: new Map(),
    };
    editions.set(site, edition);
  }
  return edition;
}

export function scopeOf(page: Page, site: SiteView): Scope {
  return { ...editionOf(site), page, islands: { count: 0 } };
}

/** Renders to HTML. React allows this inside a component, but no hook of that component may follow it. */
export function toHtml(scope: Scope, node: ReactNode): string {
  return renderToStaticMarkup(<ScopeContext value={scope}>{node}</ScopeContext>);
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
