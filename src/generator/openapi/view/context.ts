import { remember } from '../../../shared/memo.ts';
import type { Linker } from '../../content.ts';
import { withFragment } from '../../urls.ts';
import { addressOf, prefixOf, routeOf } from '../addresses.ts';
import type { AuthoredLink, Link } from '../model/types.ts';
import { type ApiSpec, cached } from '../spec.ts';

/** What turns a model's links into URLs, for one page or one twin. */
export interface LinkContext {
  spec: ApiSpec;
  linker: Linker;
  /** Links to an anchor of this route are only a fragment. */
  route?: string;
  /** The ids of the named schemas that an embed shows itself, by pointer. */
  local?: Map<string, string>;
  /** The views, or the Markdown, of the parts that pages share. */
  shared: Map<object, unknown>;
  /** How many links have been met that may lead elsewhere from another page. */
  relative: number;
}

const storeOf = cached((_spec, _key: string) => new Map<object, unknown>());

/** Linkers that agree on one route agree on all, so the pages of a reference share what is made for any of them. */
export function linkContext(spec: ApiSpec, linker: Linker, output: string): LinkContext {
  const hasPages = spec.contents().layout === 'pages';
  const shared = hasPages ? storeOf(spec, `${output} ${linker.url(routeOf(spec, 'tags'))}`) : new Map();
  return { spec, linker, shared, relative: 0 };
}

export function pageContext(spec: ApiSpec, linker: Linker, route: string): LinkContext {
  return { ...linkContext(spec, linker, 'page'), route };
}

export function targetOf(link: AuthoredLink, context: LinkContext): ReturnType<Linker['resolve']> {
  if (!/^https?:/.test(link.url)) context.relative++;
  return context.linker.resolve(link);
}

/** Nothing for a broken link, or a schema that no page shows. */
export function urlOf(link: Link | undefined, context: LinkContext): string | undefined {
  const { spec, linker, local, route, shared } = context;
  if (!link || link.$ === 'authored') return link && targetOf(link, context).url;
  if (link.$ === 'schema') {
    const id = local?.get(link.pointer);
    if (id !== undefined) return withFragment('', link.path ? `${id}/${link.path}` : id);
    const item =
      spec.settings.route === undefined ? undefined : spec.contents().schemas.get(spec.definitions.at(link.pointer));
    return item && urlOf(addressOf(spec, item, link.path ? prefixOf(spec, item) + link.path : undefined), context);
  }
  if (link.route !== route || !link.fragment) {
    return link.fragment
      ? linker.url(link.route, link.fragment)
      : (remember(shared, link, () => linker.url(link.route)) as string);
  }
  return withFragment('', link.fragment);
}

/** Makes a part once for all pages, so that the theme too can render it once. */
export function share<T>(context: LinkContext, part: object, make: () => T): T {
  const known = context.shared.get(part);
  if (known) return known as T;
  const before = context.relative;
  const made = make();
  // Most parts are on one page only, so the first to ask leaves a mark and the second keeps what it made.
  if (context.relative === before) context.shared.set(part, known === null ? made : null);
  return made;
}
