import { withHelpers } from '../../shared/component-site.ts';
import type { ComponentSite } from '../../theme/model.ts';
import type { OutputFile } from '../output-file.ts';
import { createUrls } from '../urls.ts';
import type { VersionFiles } from './scan.ts';
import type { Sources } from './sources.ts';

/** What the site's own React gets from `useGatefold`. Each text that it translates is noted in `texts`. */
export function componentSite({ config, versions, translate }: Sources, locale: string): ComponentSite {
  const urls = createUrls(config, locale);
  const { trailingSlash } = config;
  const site = withHelpers({ locale, baseUrl: urls.file(''), localeUrl: urls.page('/'), trailingSlash, texts: {} });
  return {
    ...site,
    translate(text) {
      site.texts[text] = translate(versions[0] as VersionFiles, locale, text);
      return site.translate(text);
    },
  };
}

/** An image that a component imports is among the theme's files, so it needs no check. */
export function withThemeFiles(html: string, files: OutputFile[]): string {
  return html.replace(/(?<= (?:src|href|poster)=")[^"]*\/(assets\/theme\/[^"/]+)/g, (typed, path) =>
    files.some((file) => file.path === path) ? `pathname:///${path}` : typed,
  );
}
