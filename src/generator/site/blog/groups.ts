import { addTo } from '../../../shared/groups.ts';
import type { Linker } from '../../content.ts';
import { isRestricted } from '../../gate/marks.ts';
import type { PagePlan } from '../pages/plan.ts';
import { authorLinks, authorView, knownAuthors } from './authors.ts';
import { type ListHead, planListing, planPaged } from './lists.ts';
import type { Author, BlogContext, Post, Tag } from './types.ts';

// The pages that group the listed posts: by tag, by author and by year.

function headOf(path: string, key: string, { data, routeOf, strings }: BlogContext): ListHead {
  return { route: routeOf(path), title: strings[key] ?? '', source: { file: data.home } };
}

export function planTagPages(posts: Post[], context: BlogContext): PagePlan[] {
  const groups = new Map<Tag, Post[]>();
  for (const post of posts) for (const tag of post.tags) addTo(groups, tag, post);
  if (groups.size === 0) return [];
  const head = headOf(context.settings.tagsBasePath, 'page.tags', context);
  const parent = { label: head.title, route: head.route };
  const sorted = [...groups].sort(([a], [b]) => (a.route < b.route ? -1 : 1));
  const tags = (linker: Linker) =>
    sorted.map(([{ label, route, description }, own]) => ({
      label,
      url: linker.url(route),
      description,
      count: own.length,
    }));
  return [
    planListing(head, (linker) => ({ type: 'tags', tags: tags(linker) }), context),
    ...sorted.flatMap(([{ label: title, description, route, at: source }, own]) =>
      planPaged({ route, title, description, source, parent }, own, context),
    ),
  ];
}

export function planAuthorPages(posts: Post[], context: BlogContext): PagePlan[] {
  const groups = new Map<string | undefined, Post[]>();
  for (const post of posts) for (const { key } of post.authors) addTo(groups, key, post);
  // An author of nothing but an audience's posts would say that they exist.
  const { guides } = context.edition.sources;
  const marked = context.data.posts.filter(({ file }) => isRestricted(guides.get(file)?.outline.frontMatter.audience));
  const hidden = new Set(marked.flatMap(({ authors }) => authors.map(({ key }) => key)));
  const known = [...knownAuthors(context)].filter(([key]) => groups.has(key) || !hidden.has(key));
  if (known.length === 0) return [];
  const head = headOf(context.settings.authorsBasePath, 'blog.authors', context);
  const parent = { label: head.title, route: head.route };
  const authors = (linker: Linker) =>
    known.map(([key, author]) => ({ ...authorView(author, linker), count: groups.get(key)?.length ?? 0 }));
  const pagesOf = ([key, author]: [string, Author]): PagePlan[] => {
    const { route, name: title = key, description, at: source } = author;
    return route
      ? planPaged({ route, title, description, source, parent, author }, groups.get(key) ?? [], context)
      : [];
  };
  const index = planListing(head, (linker) => ({ type: 'authors', authors: authors(linker) }), context);
  return [{ ...index, references: known.flatMap(([, author]) => authorLinks(author)) }, ...known.flatMap(pagesOf)];
}

export function planArchive(posts: Post[], context: BlogContext): PagePlan[] {
  const path = context.settings.archiveBasePath;
  if (path === null) return [];
  const groups = new Map<string, Post[]>();
  for (const post of posts) addTo(groups, post.date?.slice(0, 4) ?? '', post);
  const years = (linker: Linker) =>
    [...groups].map(([year, own]) => ({
      year,
      posts: own.map(({ guide, date }) => ({
        label: guide.title,
        url: linker.url(guide.route),
        date: date === undefined ? undefined : { time: date, label: context.formatDate(date) },
      })),
    }));
  const page = planListing(
    headOf(path, 'blog.archive', context),
    (linker) => ({ type: 'archive', years: years(linker) }),
    context,
  );
  return [{ ...page, anchors: [...groups.keys()].filter(Boolean) }];
}
