import { type ComponentType, type ReactElement, useMemo } from 'react';
import { type SiteData, withHelpers } from '../../shared/component-site.ts';
import { ComponentSiteContext } from '../public.ts';

/** A React page as an island. It takes the site as a prop, so that `useGatefold` works in the browser too. */
export function withSite(Page: ComponentType): ComponentType<Record<string, unknown>> {
  return function PageIsland({ site }): ReactElement {
    const value = useMemo(() => withHelpers(site as SiteData), [site]);
    return (
      <ComponentSiteContext value={value}>
        <Page />
      </ComponentSiteContext>
    );
  };
}
