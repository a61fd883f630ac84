import { perObject } from '../../../shared/memo.ts';
import type { Byline, GuideView } from '../../../theme/model.ts';
import type { Linker } from '../../content.ts';
import { literal, paragraphs } from '../../markdown/write.ts';
import { editUrlOf, planGuide } from '../pages/guide.ts';
import type { Neighbour, PagePlan } from '../pages/plan.ts';
import { authorLinks, authorView } from './authors.ts';
import type { BlogContext, Post } from './types.ts';

/** At 200 words a minute. Chinese and Japanese have no spaces, so there two characters count as a word. */
const minutesOf = perObject(({ guide }: Post): number => {
  const text = guide.shown.twin().filter((part) => typeof part === 'string');
  const words = text
    .join(' ')
    .match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,2}|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+/gu);
  return Math.max(1, Math.ceil((words?.length ?? 0) / 200));
});

/** All that a list shows of a post, but for what comes of its text. */
export function postKey({ guide, date, authors, tags }: Post, linker: Linker): unknown {
  const people = authors.map((author) => authorView(author, linker));
  return [
    guide.shown.hash,
    guide.title,
    linker.url(guide.route),
    date,
    people,
    tags.map(({ label, route }) => [label, route]),
  ];
}

export function bylineOf(post: Post, linker: Linker, { formatDate, settings }: BlogContext): Byline {
  return {
    date: post.date === undefined ? undefined : { time: post.date, label: formatDate(post.date) },
    minutes: settings.showReadingTime ? minutesOf(post) : undefined,
    authors: post.authors.map((author) => authorView(author, linker)),
  };
}

export function planPost(post: Post, [before, after]: (Post | undefined)[], context: BlogContext): PagePlan {
  const { guide, date, authors, tags } = post;
  const { settings } = context;
  const plan = planGuide(guide, context);
  const neighbour = (other: Post | undefined): Neighbour | undefined =>
    other && { label: other.guide.title, route: other.guide.route };
  const editUrl = editUrlOf(guide, settings.editUrl);
  const names = authors.flatMap(({ name }) => name ?? []).join(', ');
  const updated = guide.shown.outline.frontMatter.last_update;
  return {
    ...plan,
    lastModified: updated?.date ?? date?.slice(0, 10),
    previous: neighbour(before),
    next: neighbour(after),
    trail: [
      { label: context.title, route: context.routeOf() },
      { label: guide.title, route: guide.route },
    ],
    references: [...plan.references, ...authors.flatMap(authorLinks)],
    key: (linker) => [plan.key(linker), postKey(post, linker), settings],
    view(linker) {
      const view = plan.view(linker) as GuideView;
      return {
        ...view,
        byline: bylineOf(post, linker, context),
        tags: tags.map(({ label, route }) => ({ label, url: linker.url(route) })),
        // The day of a commit beside the day of a post would only confuse.
        lastUpdated: updated && view.lastUpdated,
        editUrl,
      };
    },
    markdown: (linker, strings) =>
      paragraphs([literal([date?.slice(0, 10), names].filter(Boolean).join(' · ')), plan.markdown?.(linker, strings)]),
  };
}
