import { LocaleMenu } from './LocaleMenu.tsx';
import { TableOfContents } from './TableOfContents.tsx';
import { ThemeSwitch } from './ThemeSwitch.tsx';

/** The theme's islands. They are small and on nearly every page, so they are fetched together. */
export const islands = { LocaleMenu, TableOfContents, ThemeSwitch };
