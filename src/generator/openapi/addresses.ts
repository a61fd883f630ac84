import { posix } from 'node:path';
import { type Forwards, forwardFragment } from '../../shared/fragments.ts';
import { decodePercents } from '../../shared/openapi.ts';
import { withFragment } from '../urls.ts';
import type { Item, OperationItem, SchemaItem } from './contents.ts';
import { type ApiSpec, cached } from './spec.ts';
import { overviewPage } from './url-patterns.ts';

/** A page of the reference, or one of its downloads. */
export interface Address {
  $: 'address';
  route: string;
  fragment?: string;
}

const pageAddress = cached(
  (spec, page: string): Address => ({
    $: 'address',
    route: posix.join('/', spec.settings.route ?? '', page || overviewPage(spec)),
  }),
);

/** A page or a file below the reference's route. */
export function addressAt(spec: ApiSpec, page = '', fragment?: string): Address {
  return fragment ? { ...pageAddress(spec, page), fragment } : pageAddress(spec, page);
}

export const routeOf = (spec: ApiSpec, page = ''): string => pageAddress(spec, page).route;

const hasPages = (spec: ApiSpec): boolean => spec.contents().layout === 'pages';

/** Where a tag, an operation or a schema is shown, or the anchor `fragment` within it. */
export function addressOf(spec: ApiSpec, item: Item, fragment?: string): Address {
  return hasPages(spec) ? addressAt(spec, item.page, fragment) : addressAt(spec, '', fragment ?? item.id);
}

/** What the anchors of an item's fields start with. */
export function prefixOf(spec: ApiSpec, item: OperationItem | SchemaItem): string {
  if (item.type === 'operation') return hasPages(spec) ? '' : item.prefix;
  return hasPages(spec) ? 'field/' : `${item.id}/`;
}

export const forwardsOf = cached((spec): Forwards => {
  const { tags, operations, schemas } = spec.contents();
  const forwards: Forwards = new Map();
  for (const { prefix, page } of operations) forwards.set(prefix.slice(0, -1), [page, '']);
  for (const { id, aliases, page } of operations) for (const each of [id, ...aliases]) forwards.set(each, [page, '']);
  for (const { id, page } of tags) forwards.set(id, [page, `${id}/`]);
  for (const { id, page } of schemas.values()) forwards.set(id, [page, 'field/']);
  return forwards;
});

/** A URL of the spec's, made to mean the same on every page that shows its text. */
export function rebase(spec: ApiSpec, url: string): string {
  const { route, linkBase } = spec.settings;
  if (url === '' || /^([a-z][a-z\d+.-]*:|\/\/)/i.test(url)) return url;
  const based = (): string => (URL.canParse(url, linkBase) ? new URL(url, linkBase).href : url);
  if (url.startsWith('#')) {
    const moved = forwardFragment(forwardsOf(spec), decodePercents(url.slice(1)));
    if (linkBase && !moved && !url.startsWith('#section/')) return based();
    if (route === undefined) return url;
    if (!moved || !hasPages(spec)) return encodeURI(routeOf(spec)) + url;
    return withFragment(encodeURI(routeOf(spec, moved.page)), moved.fragment);
  }
  if (linkBase) return based();
  const isRoute = route !== undefined && !/^[/@?]|^[^?#]*\.\w+([?#]|$)/.test(url);
  return isRoute ? posix.join(encodeURI(routeOf(spec)).replace(/[^/]*$/, ''), url) : url;
}
