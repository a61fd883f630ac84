import { posix } from 'node:path';
import type { GuideView } from '../../theme/model.ts';
import type { Diagnostic } from '../diagnostics.ts';
import { isReactFile, standaloneTranslation } from '../sources/standalone.ts';
import { planBlog } from './blog/index.ts';
import type { ThemeAssets } from './chrome.ts';
import type { Edition } from './editions.ts';
import type { Guide } from './guides.ts';
import { type GuideContext, planGuide } from './pages/guide.ts';
import type { PagePlan } from './pages/plan.ts';
import { standaloneContext, standaloneGuide, standaloneText } from './standalone-guide.ts';

export interface StandalonePlan {
  /** Drafts too, so that a link to one is reported as that. */
  guides: Guide[];
  pages: PagePlan[];
}

/** `pages/a/b.tsx` is at `/a/b`, and `pages/a/index.tsx` at `/a/`. */
function addressOf(file: string, { sources: { config } }: Edition): Parameters<typeof standaloneGuide>[1] {
  const slug = file.slice('pages'.length).replace(/(?:(?<=\/)index)?\.\w+$/i, '');
  return { base: (config.pages || undefined)?.routeBasePath ?? '/', slug, name: posix.basename(slug) };
}

/** Such a page has no date or edit link at its foot. */
function planPage(guide: Guide, context: GuideContext, more: Partial<GuideView> = {}): PagePlan {
  const plan = planGuide(guide, context);
  const own = { lastUpdated: undefined, editUrl: undefined, ...more };
  return {
    ...plan,
    title: plan.title || context.edition.translateSite(context.edition.sources.config.title),
    key: (linker) => [plan.key(linker), more],
    view: (linker) => ({ ...(plan.view(linker) as GuideView), ...own }),
  };
}

function planReactPage(file: string, context: GuideContext): PagePlan | [] {
  const { edition, diagnostics } = context;
  const { sources, locale } = edition;
  if (!sources.reactPage) return [];
  const translation = standaloneTranslation(file, locale);
  const isTranslated = locale !== sources.config.locales[0] && sources.folder.isFile(translation);
  const { source, settings, head, hasMain } = sources.reactPage(isTranslated ? translation : file, locale, diagnostics);
  const text = {
    original: source,
    shown: source,
    frontMatter: source.outline.frontMatter,
    omitted: false,
    hidden: false,
  };
  const guide = standaloneGuide(text, addressOf(file, edition), diagnostics);
  const { layout = 'wide', className, noindex, footer } = settings;
  const plan = planPage(guide, context, { layout, react: { className, head, hasMain } });
  // It translates its own text, so nothing tells whether it is untranslated.
  return { ...plan, identity: `/${file}`, notices: [], textLocale: undefined, noindex, footer };
}

/** The pages of `pages/` and of the blogs, in one locale. */
export function planStandalone(edition: Edition, theme: ThemeAssets, diagnostics: Diagnostic[]): StandalonePlan {
  const { sources, locale } = edition;
  const { pages: files, blogs: data } = sources.standalone;
  const context = standaloneContext(edition, diagnostics);
  const guides = files.flatMap((file) => {
    const text = isReactFile(file) ? undefined : standaloneText(edition, file, diagnostics);
    return text ? standaloneGuide(text, addressOf(file, edition), diagnostics) : [];
  });
  const blogs = data.map((blog) =>
    planBlog(blog, context, { ...theme.themeStrings(locale), ...sources.stringsOf(locale) }),
  );
  const pages = [
    ...guides.filter((guide) => !guide.omitted).map((guide) => planPage(guide, context)),
    ...files.filter(isReactFile).flatMap((file) => planReactPage(file, context)),
    ...blogs.flatMap((blog) => blog.pages),
  ];
  return {
    guides: [...guides, ...blogs.flatMap((blog) => blog.guides)],
    pages: pages.map((page) => ({ ...page, unversioned: true })),
  };
}
