import { slug } from 'github-slugger';
import kebabCase from 'lodash-es/kebabCase.js';
import { addTo } from '../../../shared/groups.ts';
import { firstInitials } from '../../../shared/initials.ts';
import { type Diagnostic, warning } from '../../diagnostics.ts';
import { type Entry, readEntries, textIn } from '../../load/entries.ts';
import { guideRoute } from '../../urls.ts';
import type { Edition } from '../editions.ts';
import { type Guide, keyLocation } from '../guides.ts';
import type { Node } from '../sidebars/resolve.ts';
import { withoutUrlSigns } from '../slugs.ts';
import { planCards } from './category.ts';
import type { Neighbour, PagePlan } from './plan.ts';

interface Tag {
  label: string;
  description?: string;
  route: string;
  /** The routes that lead to its page. */
  aliases: string[];
}

/** Each tag of an edition, by its name as typed. */
export type TagRoutes = Map<string, Tag>;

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

const namesOf = ({ frontMatter: { tags = [], unlisted } }: Guide): string[] =>
  unlisted ? [] : tags.map((tag) => (typeof tag === 'string' ? tag : tag.label));

/** What `tags.yml` says of each tag. A site may have a file of that name for another purpose, so its faults only warn. */
function readTags({ sources, version, locale }: Edition, diagnostics: Diagnostic[]): Map<string, Entry> {
  const translation = `${version.prefix}locales/${locale}/${version.prefix ? 'content' : version.folders.translated}/tags`;
  const faults: Diagnostic[] = [];
  const entries = readEntries(sources.folder, `${version.content}tags`, translation, faults);
  for (const fault of faults) diagnostics.push({ ...fault, severity: 'warning' });
  return entries;
}

/** Tags that differ in their signs get a page each. Those that differ only in case or spacing share one, with a warning. */
export function routeTags(guides: Guide[], edition: Edition, diagnostics: Diagnostic[]): TagRoutes {
  const uses = guides.flatMap((guide) => namesOf(guide).map((tag) => ({ tag, guide })));
  const routes: TagRoutes = new Map();
  if (uses.length === 0) return routes;
  const described = readTags(edition, diagnostics);
  const inline = guides.flatMap(({ frontMatter: { tags = [], unlisted } }) => (unlisted ? [] : tags));
  const permalinks = new Map(inline.flatMap((tag) => (typeof tag === 'string' ? [] : [[tag.label, tag.permalink]])));
  const owners = new Map<string, string>();
  // The tag with the fewest signs has the plain slug.
  for (const { tag, guide } of uses.toSorted((a, b) => signsOf(a.tag).length - signsOf(b.tag).length)) {
    if (routes.has(tag)) continue;
    const plain = tagSlug(tag);
    const name = signsOf(owners.get(plain) ?? tag) === signsOf(tag) ? plain : plain + signsOf(tag);
    const owner = owners.get(name) ?? tag;
    owners.set(name, owner);
    const fields = described.get(tag)?.fields ?? {};
    const permalink = withoutUrlSigns(permalinks.get(tag) ?? textIn(fields.permalink) ?? '').replace(
      /^[./]+|\/+$/g,
      '',
    );
    // Docusaurus makes its slugs with lodash, which gives `o-auth-2` for `OAuth2` and `securite` for `Sécurité`.
    const aliases = [name, kebabCase(tag)].filter(Boolean).map((each) => tagRoute(edition, each));
    const [label = tag, description] = [fields.label, fields.description].map(textIn);
    routes.set(tag, { label, description, route: tagRoute(edition, permalink || name), aliases });
    if (permalink || routes.get(owner)?.route !== routes.get(tag)?.route || owner.normalize() === tag.normalize())
      continue;
    const message = `The tags "${tag}" and "${owner}" have the same URL, so they share a page.`;
    diagnostics.push(warning('merged-tags', keyLocation(guide, 'tags'), message, 'Spell them alike, or rename one.'));
  }
  return routes;
}

export function tagsOf(guide: Guide, routes: TagRoutes, edition: Edition): Neighbour[] {
  return namesOf(guide).map((name) => {
    const { label = name, route = '' } = routes.get(name) ?? {};
    return { label: edition.translate(label), route };
  });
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
  const byRoute = new Map<string, Tag[]>();
  for (const tag of routes.values()) addTo(byRoute, tag.route, tag);
  for (const tag of tags.values()) {
    const { description } = byRoute.get(tag.route)?.[0] ?? {};
    tag.description = description && edition.translate(description);
  }
  const all = [...tags.values()].sort((a, b) => (a.route < b.route ? -1 : 1));
  const pages = all.map(({ label: title, description, route, at: source, items }) => {
    const identity = `tag:${route.slice(tagRoute(edition, '').length)}`;
    const aliases = new Set(byRoute.get(route)?.flatMap((tag) => tag.aliases));
    aliases.delete(route);
    return { ...planCards(edition, { route, identity, source, title, description }, items), aliases: [...aliases] };
  });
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
