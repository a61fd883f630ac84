import { slug } from 'github-slugger';
import kebabCase from 'lodash-es/kebabCase.js';
import { addTo } from '../../../shared/groups.ts';
import { firstInitials } from '../../../shared/initials.ts';
import { type Diagnostic, warning } from '../../diagnostics.ts';
import { guideRoute } from '../../urls.ts';
import type { Edition } from '../editions.ts';
import { type Guide, keyLocation } from '../guides.ts';
import type { Node } from '../sidebars/resolve.ts';
import { planCards } from './category.ts';
import type { Neighbour, PagePlan } from './plan.ts';

/** The route of each tag of an edition, by the tag as typed. */
export type TagRoutes = Map<string, string>;

const hex = (text: string): string => Buffer.from(text).toString('hex');

/** `Getting started` and `gettingStarted` are both `getting-started`. */
function tagSlug(tag: string): string {
  const words = tag
    .replace(/(\p{Ll})(\p{Lu})|(\p{L})(\d)|(\d)(\p{L})/gu, '$1$3$5 $2$4$6')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return slug(words?.join(' ') ?? '') || hex(tag);
}

const signNames: Record<string, string> = { '+': 'plus', '#': 'sharp', '.': 'dot' };

/** The signs that a slug loses, as a suffix: they are all that tells `C`, `C#` and `C++` apart. */
function signsOf(tag: string): string {
  const signs = tag.match(/[^\p{L}\p{M}\p{N}\s_-]/gu) ?? [];
  return signs.map((sign) => `-${signNames[sign] ?? hex(sign)}`).join('');
}

function tagRoute({ version }: Edition, name: string): string {
  return guideRoute(version, `tags/${name}`);
}

const listed = (guides: Guide[]): Guide[] => guides.filter(({ frontMatter }) => !frontMatter.unlisted);

/** Tags that differ in their signs get a page each. Those that differ only in case or spacing share one, with a warning. */
export function routeTags(guides: Guide[], edition: Edition, diagnostics: Diagnostic[]): TagRoutes {
  const uses = listed(guides).flatMap((guide) => (guide.frontMatter.tags ?? []).map((tag) => ({ tag, guide })));
  const routes: TagRoutes = new Map();
  const owners = new Map<string, string>();
  // The tag with the fewest signs has the plain slug.
  for (const { tag, guide } of uses.toSorted((a, b) => signsOf(a.tag).length - signsOf(b.tag).length)) {
    if (routes.has(tag)) continue;
    const plain = tagSlug(tag);
    const name = signsOf(owners.get(plain) ?? tag) === signsOf(tag) ? plain : plain + signsOf(tag);
    const owner = owners.get(name) ?? tag;
    owners.set(name, owner);
    routes.set(tag, tagRoute(edition, name));
    if (owner.normalize() === tag.normalize()) continue;
    const message = `The tags "${tag}" and "${owner}" have the same URL, so they share a page.`;
    diagnostics.push(warning('merged-tags', keyLocation(guide, 'tags'), message, 'Spell them alike, or rename one.'));
  }
  return routes;
}

export function tagsOf({ frontMatter }: Guide, routes: TagRoutes, edition: Edition): Neighbour[] {
  const tags = frontMatter.unlisted ? [] : (frontMatter.tags ?? []);
  return tags.map((tag) => ({ label: edition.translate(tag), route: routes.get(tag) ?? '' }));
}

/** A page for each tag, and one that lists the tags unless a guide has its route. */
export function planTags(guides: Guide[], routes: TagRoutes, edition: Edition): PagePlan[] {
  const tags = new Map<string, Node & { route: string; items: Node[] }>();
  for (const guide of guides) {
    const at = keyLocation(guide, 'tags');
    for (const { label, route } of tagsOf(guide, routes, edition)) {
      const tag = tags.get(route) ?? { label, route, at, items: [] };
      if (tag.items.at(-1)?.guide !== guide) tag.items.push({ label: guide.title, route: guide.route, guide, at });
      tags.set(route, tag);
    }
  }
  // Docusaurus makes its slugs with lodash, which gives `o-auth-2` for `OAuth2` and `securite` for `Sécurité`.
  const aliases = new Map<string, string[]>();
  for (const [tag, route] of routes) {
    const name = kebabCase(tag);
    if (name) addTo(aliases, route, tagRoute(edition, name));
  }
  const all = [...tags.values()].sort((a, b) => (a.route < b.route ? -1 : 1));
  const pages = all.map(({ label, route, at, items }) => ({
    ...planCards(edition, { route, identity: `tag:${route.split('/').at(-1)}`, source: at, title: label }, items),
    aliases: aliases.get(route),
  }));
  const route = guideRoute(edition.version, 'tags');
  if (!all[0] || guides.some((guide) => guide.route === route || guide.route === `${route}/`)) return pages;
  return [
    ...pages,
    planCards(
      edition,
      { route, identity: 'tag:', source: all[0].at, title: edition.translate('Tags') },
      all,
      firstInitials(all.map(({ label }) => label)),
    ),
  ];
}
