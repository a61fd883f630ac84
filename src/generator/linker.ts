import type { Linker } from './content.ts';
import { joinRoute, type Urls, withFragment } from './urls.ts';

/** A linker's `url`. `files` are the routes that are downloads, and not pages. */
export function routeLinker(urls: Urls, files: { has(route: string): boolean } | undefined): Linker['url'] {
  return (typed, fragment) => {
    const route = typed.startsWith('/') ? typed : joinRoute(typed);
    return files?.has(route) ? withFragment(urls.file(urls.localFile(route)), fragment) : urls.page(route, fragment);
  };
}

/** For a Markdown twin, which is read away from the site: URLs have the site's origin, if it has one. */
export function absoluteLinker(linker: Linker, urls: Urls): Linker {
  const absolute = (url: string): string => (/^\/(?!\/)/.test(url) && urls.absolute(url)) || url;
  return {
    ...linker,
    resolve(reference) {
      const target = linker.resolve(reference);
      return target.url === undefined ? target : { ...target, url: absolute(target.url) };
    },
    from: (route) => absoluteLinker(linker.from(route), urls),
    url: (route, fragment) => absolute(linker.url(route, fragment)),
  };
}
