import { slug } from 'github-slugger';
import { guideRoute } from '../../urls.ts';
import type { Edition } from '../editions.ts';
import { type Guide, keyLocation } from '../guides.ts';
import type { Node } from '../sidebars/resolve.ts';
import { planCards } from './category.ts';
import type { Neighbour, PagePlan } from './plan.ts';

/** Kebab case, as in Docusaurus: `Getting started` and `gettingStarted` are both `getting-started`. */
function tagSlug(tag: string): string {
  const words = tag
    .replace(/(\p{Ll})(\p{Lu})|(\p{L})(\d)|(\d)(\p{L})/gu, '$1$3$5 $2$4$6')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return slug(words?.join(' ') ?? '') || Buffer.from(tag).toString('hex');
}

export function tagsOf(guide: Guide, edition: Edition): Neighbour[] {
  return (guide.frontMatter.tags ?? []).map((tag) => ({
    label: edition.translate(tag),
    route: guideRoute(edition.sources.config, edition.segment, `tags/${tagSlug(tag)}`),
  }));
}

/** A page for each tag, and one that lists the tags unless a guide has its route. */
export function planTags(guides: Guide[], edition: Edition): PagePlan[] {
  const tags = new Map<string, Node & { route: string; items: Node[] }>();
  for (const guide of guides.filter(({ frontMatter }) => !frontMatter.unlisted)) {
    const at = keyLocation(guide, 'tags');
    for (const { label, route } of tagsOf(guide, edition)) {
      const tag = tags.get(route) ?? { label, route, at, items: [] };
      if (tag.items.at(-1)?.guide !== guide) tag.items.push({ label: guide.title, route: guide.route, guide, at });
      tags.set(route, tag);
    }
  }
  const all = [...tags.values()].sort((a, b) => (a.route < b.route ? -1 : 1));
  const pages = all.map(({ label, route, at, items }) =>
    planCards(edition, { route, identity: `tag:${route.split('/').at(-1)}`, source: at, title: label }, items),
  );
  const route = guideRoute(edition.sources.config, edition.segment, 'tags');
  if (!all[0] || guides.some((guide) => guide.route === route || guide.route === `${route}/`)) return pages;
  return [
    ...pages,
    planCards(edition, { route, identity: 'tag:', source: all[0].at, title: edition.translate('Tags') }, all),
  ];
}
