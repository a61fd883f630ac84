import type { Diagnostic } from '../diagnostics.ts';
import { standaloneTranslation } from '../sources/standalone.ts';
import { joinRoute } from '../urls.ts';
import { dateFormatter } from './edition-plan.ts';
import type { Edition } from './editions.ts';
import { checkSlug, chooseText, type Guide, type GuideText, namesOf } from './guides.ts';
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
  const slug = joinRoute(text.frontMatter.slug ?? withoutUrlSigns(usual));
  // These name things of the guides.
  const { tags: _, displayed_sidebar: __, ...frontMatter } = text.frontMatter;
  const guide: Guide = {
    ...text,
    frontMatter: { ...frontMatter, pagination_prev: null, pagination_next: null },
    id: `/${file}`,
    path: file,
    slug,
    route: slug === '/' ? joinRoute(base) : joinRoute(base, slug),
    ...namesOf(text.shown, name),
  };
  if (!guide.omitted) checkSlug(guide, diagnostics);
  return guide;
}

export function standaloneContext(edition: Edition, diagnostics: Diagnostic[]): GuideContext {
  const formatDate = dateFormatter(edition.locale);
  return { edition, sidebars: [], find: () => undefined, tagRoutes: new Map(), published: [], formatDate, diagnostics };
}
