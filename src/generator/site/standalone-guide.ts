import { type Diagnostic, error } from '../diagnostics.ts';
import { standaloneTranslation } from '../sources/standalone.ts';
import { joinRoute } from '../urls.ts';
import { dateFormatter } from './edition-plan.ts';
import type { Edition } from './editions.ts';
import { chooseText, type Guide, type GuideText, keyLocation } from './guides.ts';
import type { GuideContext } from './pages/guide.ts';
import { withoutUrlSigns } from './slugs.ts';

/** The Markdown of a page or a post, as this edition's locale shows it. */
export function standaloneText(edition: Edition, file: string, diagnostics: Diagnostic[]): GuideText | undefined {
  const parsed = edition.sources.guides.get(file);
  return parsed && chooseText(edition, parsed, standaloneTranslation(file, edition.locale), [], diagnostics);
}

/** A page or a post is a guide with no sidebar, at `slug` below `base` unless its front matter has another. */
export function standaloneGuide(
  text: GuideText,
  { base, slug: usual, name }: { base: string; slug: string; name: string },
  diagnostics: Diagnostic[],
): Guide {
  const { file } = text.original;
  const words = text.shown.outline;
  const slug = joinRoute(text.frontMatter.slug ?? withoutUrlSigns(usual));
  const title = words.frontMatter.title ?? words.heading ?? name;
  // These name things of the guides.
  const { tags: _, displayed_sidebar: __, ...frontMatter } = text.frontMatter;
  const guide: Guide = {
    ...text,
    frontMatter: { ...frontMatter, pagination_prev: null, pagination_next: null },
    id: `/${file}`,
    path: file,
    slug,
    route: slug === '/' ? joinRoute(base) : joinRoute(base, slug),
    title,
    label: words.frontMatter.sidebar_label ?? title,
    description: words.frontMatter.description ?? words.summary,
  };
  if (!guide.omitted && /[?#\\\p{Cc}]/u.test(slug)) {
    const remedy = 'Set a "slug" with no "?", "#" or backslash.';
    diagnostics.push(error('invalid-slug', keyLocation(guide, 'slug'), `"${slug}" is not a valid URL path.`, remedy));
  }
  return guide;
}

export function standaloneContext(edition: Edition, diagnostics: Diagnostic[]): GuideContext {
  const formatDate = dateFormatter(edition.locale);
  return { edition, sidebars: [], find: () => undefined, tagRoutes: new Map(), published: [], formatDate, diagnostics };
}
