import type { ComponentType, ReactElement } from 'react';
import { parts } from '../custom/server.ts';
import type { Page, SiteView } from '../model.ts';
import type { partNames } from '../parts.ts';
import type { Strings } from '../strings/index.ts';
import { usePage, useScope } from './context.tsx';
import { SiteMarkup, ThemeMarkup } from './html.tsx';

export type PartName = (typeof partNames)[number];

/** What a site's `theme/<Name>.tsx` receives. */
export interface PartProps {
  site: SiteView;
  page: Page;
  strings: Strings;
  /** The theme's own part, which takes no props. */
  Default: ComponentType;
}

type NavbarControl = 'MenuButton' | 'Logo' | 'Search' | 'VersionMenu' | 'LocaleMenu' | 'MyDatasets' | 'ThemeSwitch';

/** What `theme/Navbar.tsx` receives. A control takes no props, and shows nothing on a site that has no use for it. */
export interface NavbarProps extends PartProps {
  controls: Record<NavbarControl, ComponentType>;
}

interface Props extends Partial<Pick<NavbarProps, 'Default' | 'controls'>> {
  name: PartName;
}

/** The site's replacement for a part of the theme, or else the theme's own. */
export function Part({ name, Default, ...more }: Props): ReactElement | undefined {
  const { site, strings } = useScope();
  const page = usePage();
  const own = Default && <Default />;
  const Replacement = parts[name] as ComponentType<PartProps> | undefined;
  if (!Replacement) return own;
  return (
    <SiteMarkup>
      <Replacement
        site={site}
        page={page}
        strings={strings}
        Default={() => <ThemeMarkup>{own}</ThemeMarkup>}
        {...more}
      />
    </SiteMarkup>
  );
}
