import type { ComponentType, ReactElement } from 'react';
import { parts } from '../custom/server.ts';
import type { Page, SiteView } from '../model.ts';
import type { partNames } from '../parts.ts';
import type { Strings } from '../strings/index.ts';
import { useScope } from './context.tsx';

export type PartName = (typeof partNames)[number];

/** What a site's `theme/<Name>.tsx` receives. */
export interface PartProps {
  site: SiteView;
  page: Page;
  strings: Strings;
  /** The theme's own part, which takes no props. */
  Default: ComponentType;
}

export function isReplaced(name: PartName): boolean {
  return name in parts;
}

function Nothing(): null {
  return null;
}

export function Part({ name, Default = Nothing }: { name: PartName; Default?: ComponentType }): ReactElement {
  const { site, page, strings } = useScope();
  const Replacement = parts[name] as ComponentType<PartProps> | undefined;
  return Replacement ? <Replacement site={site} page={page} strings={strings} Default={Default} /> : <Default />;
}
