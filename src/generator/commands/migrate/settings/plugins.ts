import { isAbsolute, join } from 'node:path';
import { carryModule } from '../files/code.ts';
import { type Move, note, pathFrom, placeOf } from '../move.ts';
import { findPackage, packageOf } from '../old/resolve.ts';
import { asList, asOptions, type Options } from '../old/values.ts';
import { Imported } from './print.ts';

/** Those that are carried over, or whose work Gatefold does anyway. */
const handled =
  /^(?:content-(?:docs|blog|pages)|theme-classic|client-redirects|google-(?:gtag|tag-manager)|redocusaurus|redoc|openapi-docs|mermaid|sitemap|debug|svgr|ideal-image|sass|css-cascade-layers)$/;

export const isSearch = (name: string): boolean => /search/.test(name);

export function noteUnknownPlugins(move: Move): void {
  const { plugins, root, themeConfig } = move.old;
  for (const { name, typed } of plugins.filter(({ name }) => !handled.test(name) && !isSearch(name))) {
    const shown = isAbsolute(typed) ? pathFrom(root, typed) : typed;
    const remedy = /llms/.test(name)
      ? 'Gatefold writes llms.txt and Markdown twins itself.'
      : 'Gatefold runs no Docusaurus plugins. Add any pages, files or tags that it made.';
    note(move, undefined, `The plugin "${shown}" is left out.`, remedy);
  }
  if (themeConfig.algolia || plugins.some(({ name }) => isSearch(name))) {
    note(
      move,
      undefined,
      "Gatefold's own search takes the place of the site's.",
      'Stop any crawler. /search leads to the home page.',
    );
  }
}

/** Their syntax is built in. */
const builtIn = /npm2yarn|tab-blocks|remark-gfm/;

function markdownPlugin(move: Move, entry: unknown): { key: string; value: unknown }[] {
  const { root, file, scripts } = move.old;
  const [plugin, ...options] = asList(entry);
  const { from, members = [] } = scripts.originOf(plugin) ?? {};
  if (from && builtIn.test(from)) return [];
  const isOwn = from !== undefined && isAbsolute(from) && from !== join(root, file);
  if (!from || (!isOwn && !findPackage(root, packageOf(from)))) {
    const message =
      from && !isAbsolute(from)
        ? `The Markdown plugin "${from}" is not installed`
        : 'A Markdown plugin is written in the config';
    note(
      move,
      undefined,
      `${message}, so it is left out.`,
      'Add it to "remarkPlugins" or "rehypePlugins" in site.config.ts.',
    );
    return [];
  }
  if (!isOwn) move.packages.set(packageOf(from), join(root, file));
  const imported = new Imported(isOwn ? `./${placeOf(move, carryModule(move, from))}` : from, members[0] ?? 'default');
  return [{ key: `${from} ${imported.member}`, value: options.length > 0 ? [imported, ...options] : imported }];
}

/** Docusaurus has a list for each plugin, and Gatefold one for the site. */
export function markdownSettings(move: Move): Options {
  const content = move.old.plugins
    .filter(({ name }) => name.startsWith('content-'))
    .map(({ options }) => asOptions(options));
  const listOf = (keys: string[]): unknown[] => {
    const entries = keys.flatMap((key) => content.flatMap((options) => asList(options[key])));
    return [
      ...new Map(
        entries.flatMap((entry) => markdownPlugin(move, entry)).map(({ key, value }) => [key, value]),
      ).values(),
    ];
  };
  return {
    remarkPlugins: listOf(['beforeDefaultRemarkPlugins', 'remarkPlugins']),
    rehypePlugins: listOf(['beforeDefaultRehypePlugins', 'rehypePlugins']),
  };
}
