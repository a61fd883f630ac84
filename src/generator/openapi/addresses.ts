import { posix } from 'node:path';
import { perObject, remember } from '../../shared/memo.ts';
import { decodePercents } from '../../shared/openapi.ts';
import { withFragment } from '../urls.ts';
import type { Item, OperationItem, SchemaItem } from './contents.ts';
import type { ApiSpec } from './spec.ts';

export interface Address {
  route: string;
  fragment?: string;
}

const routes = perObject((_spec: ApiSpec) => new Map<string, string>());

export function routeOf(spec: ApiSpec, page = ''): string {
  return remember(routes(spec), page, () => posix.join('/', spec.settings.route ?? '', page));
}

function hasPages(spec: ApiSpec): boolean {
  return spec.contents().layout === 'pages';
}

/** Where a tag, an operation or a schema is shown, or the anchor `fragment` within it. */
export function addressOf(spec: ApiSpec, item: Item, fragment?: string): Address {
  return hasPages(spec)
    ? { route: routeOf(spec, item.page), fragment }
    : { route: routeOf(spec), fragment: fragment ?? item.id };
}

export function operationPrefix(spec: ApiSpec, item: OperationItem): string {
  return hasPages(spec) ? '' : item.prefix;
}

export function schemaPrefix(spec: ApiSpec, item: SchemaItem): string {
  return hasPages(spec) ? 'field/' : `${item.id}/`;
}

/** For each fragment of `single`, the page that has it in `pages` and what its inner anchors start with there. */
export const forwardsOf = perObject((spec: ApiSpec): Map<string, [page: string, prefix: string]> => {
  const { tags, operations, schemas } = spec.contents();
  const forwards = new Map<string, [string, string]>();
  for (const { prefix, page } of operations) forwards.set(prefix.slice(0, -1), [page, '']);
  for (const { id, aliases, page } of operations) for (const each of [id, ...aliases]) forwards.set(each, [page, '']);
  for (const { id, page } of tags) forwards.set(id, [page, `${id}/`]);
  for (const { id, page } of schemas.values()) forwards.set(id, [page, 'field/']);
  return forwards;
});

function forward(spec: ApiSpec, fragment: string): Address | undefined {
  const steps = fragment.split('/');
  for (let length = steps.length; length > 0; length--) {
    const [page, prefix] = forwardsOf(spec).get(steps.slice(0, length).join('/')) ?? [];
    const rest = steps.slice(length).join('/');
    if (page) return { route: routeOf(spec, page), fragment: rest && prefix + rest };
  }
  return undefined;
}

/** A URL of the spec's, made to mean the same on every page that shows its text. */
export function rebase(spec: ApiSpec, url: string): string {
  const { route, linkBase } = spec.settings;
  if (url === '' || /^([a-z][a-z\d+.-]*:|\/\/)/i.test(url)) return url;
  const based = (): string => (URL.canParse(url, linkBase) ? new URL(url, linkBase).href : url);
  if (url.startsWith('#')) {
    const moved = forward(spec, decodePercents(url.slice(1)));
    if (linkBase && !moved && !url.startsWith('#section/')) return based();
    if (route === undefined || !hasPages(spec)) return route === undefined ? url : encodeURI(routeOf(spec)) + url;
    if (!moved) return encodeURI(routeOf(spec)) + url;
    return withFragment(encodeURI(moved.route), moved.fragment);
  }
  if (linkBase) return based();
  const isRoute = route !== undefined && !/^[/@?]|^[^?#]*\.\w+([?#]|$)/.test(url);
  return isRoute ? posix.join(encodeURI(routeOf(spec)).replace(/[^/]*$/, ''), url) : url;
}
