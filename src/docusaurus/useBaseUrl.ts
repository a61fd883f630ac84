import isInternalUrl from './isInternalUrl.ts';
import { currentLocale } from './locale.tsx';
import { locales, siteConfig } from './site.ts';

type WithBaseUrl = (url: string, options?: { absolute?: boolean }) => string;

/** The root of a locale's pages. */
export const rootOf = (locale: string): string => siteConfig.baseUrl + (locale === locales[0] ? '' : `${locale}/`);

export function useBaseUrlUtils(): { withBaseUrl: WithBaseUrl } {
  const locale = currentLocale();
  const { baseUrl, url: origin = '' } = siteConfig;
  return {
    withBaseUrl(url, { absolute } = {}) {
      if (!url || url.startsWith('#') || !isInternalUrl(url)) return url;
      // A path may have been through here already, or have been built on `siteConfig.baseUrl`.
      const known = [rootOf(locale), baseUrl, '/'].find((start) => url.startsWith(start)) ?? '';
      const path = url.slice(known.length);
      // The files of static/ are shared by all locales.
      const isShared =
        /^[^?#]*\.(?!html\b)[a-z]\w*(?:$|[?#])/i.test(path) || locales.includes(path.split('/')[0] ?? '', 1);
      return (absolute ? origin : '') + (isShared ? baseUrl : rootOf(locale)) + path;
    },
  };
}

export default function useBaseUrl(...args: Parameters<WithBaseUrl>): string {
  return useBaseUrlUtils().withBaseUrl(...args);
}
