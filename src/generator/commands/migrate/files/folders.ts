import { readFileSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { isGuideFile } from '../../../sources/layout.ts';
import { carry, copy, importedPlace, listFiles, type Move, pathFrom, placeOf } from '../move.ts';
import { asOptions, asText, asTexts, type Options } from '../old/values.ts';
import { matchesGlob } from './paths.ts';

/** The site's locales, with the default first. */
export function localesOf({ old }: Move): string[] {
  const i18n = asOptions(old.config.i18n);
  return [...new Set([asText(i18n.defaultLocale) ?? 'en', ...asTexts(i18n.locales)])];
}

/** The folder that has a locale's translations. */
export function translationsOf({ old }: Move, locale: string): string {
  const i18n = asOptions(old.config.i18n);
  const own = asText(asOptions(asOptions(i18n.localeConfigs)[locale]).path);
  return resolve(old.root, asText(i18n.path) ?? 'i18n', own ?? locale);
}

const isReactPage = (path: string): boolean => /\.[jt]sx?$/.test(path) && !/(?:^|\/)_|\.(?:test|d)\.\w+$/.test(path);

/** Docusaurus gives each page the site's config as a prop, which sites from its first version still read. */
const readsConfigProp = /\bprops\.config\b|\{\s*config\b[^{}]*\}\s*=\s*(?:this\.)?props\b|\(\s*\{\s*config\b/;

function moveReactPage(move: Move, file: string): void {
  const place = placeOf(move, file);
  move.entries.set(place, { source: file });
  if (readsConfigProp.test(readFileSync(file, 'utf8'))) {
    const inner = `_${posix.basename(place)}`;
    move.places.set(file, posix.join(place, '..', inner));
    move.files.set(
      place,
      `import useDocusaurusContext from '@docusaurus/useDocusaurusContext';
import Page from './${inner}';

export default function PageWithConfig() {
  return <Page config={useDocusaurusContext().siteConfig} />;
}
`,
    );
  }
  carry(move, file);
}

export interface Folder {
  from: string;
  to: string;
  /** The plugin's, for `include` and `exclude`. */
  options: Options;
  /** The path of its translations below a locale's folder, and where those go. */
  translated: [from: string, to: (locale: string) => string];
}

/** Moves a folder of guides, posts or pages, with its translations. */
export function moveFolder(move: Move, { from, to, options, translated }: Folder): void {
  const [include, exclude] = [asTexts(options.include), asTexts(options.exclude)];
  const [main = '', ...others] = localesOf(move);
  // The default locale's "translations" take the place of the originals.
  const folders = [
    [from, to],
    [join(translationsOf(move, main), translated[0]), to],
    ...others.map((locale) => [join(translationsOf(move, locale), translated[0]), translated[1](locale)]),
  ] as [string, string][];
  for (const [folder, place] of folders) {
    move.places.set(folder, place);
    for (const file of listFiles(move, folder)) {
      const path = pathFrom(folder, file);
      const isPage = (isGuideFile(path) && !/(?:^|\/)_/.test(path)) || (/^pages(?:\/|$)/.test(to) && isReactPage(path));
      const matches = (glob: string): boolean => matchesGlob(path, glob);
      // What Docusaurus did not publish must not become a page. It moves only if a page imports it.
      if (isPage && (exclude.some(matches) || (include.length > 0 && !include.some(matches)))) {
        move.places.set(file, importedPlace(move, file));
      } else if (move.replaced.has(file)) continue;
      else if (isGuideFile(path)) carry(move, file);
      else if (isPage) moveReactPage(move, file);
      else copy(move, file);
    }
  }
}

export function moveStaticFiles(move: Move): void {
  const { root, config } = move.old;
  for (const name of asTexts(config.staticDirectories ?? 'static').toReversed()) {
    const folder = resolve(root, name);
    move.places.set(folder, 'static');
    for (const file of listFiles(move, folder, true)) copy(move, file);
  }
}
