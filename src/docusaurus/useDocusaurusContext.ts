import { currentLocale } from './locale.tsx';
import { locales, siteConfig } from './site.ts';
import { rootOf } from './useBaseUrl.ts';

export default function useDocusaurusContext(): object {
  const locale = currentLocale();
  const localeConfigs = Object.fromEntries(
    locales.map((code) => [
      code,
      { label: new Intl.DisplayNames(code, { type: 'language' }).of(code), htmlLang: code },
    ]),
  );
  const i18n = { defaultLocale: locales[0], locales, currentLocale: locale, localeConfigs };
  return { siteConfig: { ...siteConfig, baseUrl: rootOf(locale), i18n }, i18n, siteMetadata: {}, globalData: {} };
}
