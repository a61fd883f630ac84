import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isHidden } from '../../gate/names.ts';
import { openFolder } from '../../sources/folder.ts';
import { cleanRoute, decode, routeKey } from '../../urls.ts';
import { idsOf, type Tag, tagsOf } from './html.ts';

/** An address that an earlier site answered. */
export interface OldUrl {
  /** From the host's root, unencoded. */
  path: string;
  anchors: string[];
  /** The absolute path of the file that shows it. */
  file: string;
}

/** What a generator writes for browsers, crawlers and hosts. Nobody links to these, and their names change. */
const machinery = [
  /^(?:[\w-]+\/)?(?:assets|search-index)\//,
  /^(?:[\w-]+\/)?(?:404\.html|sw\.js|opensearch\.xml|sitemap(?:-\d+)?\.xml|(?:search|lunr)-[\w-]+\.json)$/,
  /(?:^|\/)(?:atom|rss)\.(?:css|xsl)$/,
  /^_(?:redirects|headers)$/,
  // A redirect to the not-found page, which `createRedirects` makes along with the rest.
  /\/404\.html\/index\.html$/,
];

/** Pages and feeds, which are each locale's own. */
const generated = /(?:\.html|(?:atom|rss)\.xml|feed\.json)$/;

/** Ids that a theme or a library makes up. Docusaurus ends a footnote's with a hash of the file. */
const madeUp = /^(?:__docusaurus|user-content-fn)/;

/** A page's anchors are the ids of its headings and `<a>` tags, and any other that it links to itself. */
function anchorsOf(tags: Tag[]): string[] {
  const linked = new Set(
    tags.flatMap(({ name, attributes }) => {
      const [, fragment] = (name === 'a' && attributes.get('href')?.split('#')) || [];
      return fragment ? decode(fragment) : [];
    }),
  );
  const ids = tags.flatMap((tag) => idsOf(tag).filter((id) => /^(?:h[1-6]|a)$/.test(tag.name) || linked.has(id)));
  return [...new Set(ids)].filter((id) => !madeUp.test(id));
}

/** The path that the folder was served under, if this page's canonical link tells. */
function baseOf(file: string, tags: Tag[]): string | undefined {
  if (tags.some(({ attributes }) => attributes.get('http-equiv')?.toLowerCase() === 'refresh')) return undefined;
  const href = tags.find(({ attributes }) => attributes.get('rel') === 'canonical')?.attributes.get('href') ?? '';
  if (!URL.canParse(href)) return undefined;
  const [url, route] = [decode(new URL(href).pathname), `/${file}`].map((path) => cleanRoute(path).replace(/\/$/, ''));
  return url?.endsWith(route ?? '') ? `${url.slice(0, url.length - (route?.length ?? 0))}/` : undefined;
}

/** Every page and file of a built site. `base` is where it was served, unless its pages say otherwise. */
export function readOldBuild(root: string, base: string, locales: string[]): OldUrl[] {
  const folder = openFolder(root, []);
  const all = folder.list('.', (name) => isHidden(`static/${name}`) || name === '.nojekyll').files;
  // Docusaurus builds each locale as a site of its own, with its scripts and all of static/ again.
  const repeating = locales.filter((locale) => folder.names(`${locale}/assets/js`).length > 0);
  const isRepeat = (file: string): boolean => {
    const [first = '', ...rest] = file.split('/');
    // The locale's build takes the place of static/<locale>/, so only the repeat of that folder is left.
    const hasOriginal = rest[0] === first || folder.isFile(rest.join('/'));
    return repeating.includes(first) && !generated.test(file) && hasOriginal;
  };
  let served: string | undefined;
  const found = all
    .filter((file) => !machinery.some((pattern) => pattern.test(file)) && !isRepeat(file))
    .map((file) => {
      const absolute = folder.find(file).absolute ?? join(root, file);
      if (!file.endsWith('.html')) return { path: file, anchors: [], file: absolute };
      const tags = tagsOf(readFileSync(absolute, 'utf8'));
      served ??= baseOf(file, tags);
      return { path: file.replace(/(?<=^|\/)index\.html$/, ''), anchors: anchorsOf(tags), file: absolute };
    });
  return found.map((url) => ({ ...url, path: routeKey((served ?? base) + url.path) }));
}
