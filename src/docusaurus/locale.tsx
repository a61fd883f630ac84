import { type ComponentType, type Context, createContext, type ReactElement, use } from 'react';
import { ComponentSiteContext } from '../theme/public.ts';
import { locales } from './site.ts';

const IslandLocale: Context<string | undefined> = createContext<string | undefined>(undefined);

/** The locale being rendered, or else that of the open page. While a module loads at build time, there is none. */
export function findLocale(): string | undefined {
  try {
    const locale = use(IslandLocale) ?? use(ComponentSiteContext)?.locale;
    if (locale) return locale;
  } catch {
    // `use` throws outside a render, where Docusaurus's `translate` may be called too.
  }
  return globalThis.document?.documentElement.lang;
}

export const currentLocale = (): string => findLocale() ?? locales[0] ?? 'en';

type Props = Record<string, unknown>;

/** An island has no context. So a component gives it the locale as a prop, and it takes that. */
export function giveLocale(Island: ComponentType<Props>): ComponentType<Props> {
  return (props): ReactElement => <Island {...props} siteLocale={currentLocale()} />;
}

export function takeLocale(Component: ComponentType<Props>): ComponentType<Props> {
  return ({ siteLocale, ...props }): ReactElement => (
    <IslandLocale value={siteLocale as string}>
      <Component {...props} />
    </IslandLocale>
  );
}
