import { remember } from '../../../shared/memo.ts';
import { currentVersion } from '../../config/sets.ts';
import { applyPolicy, type Diagnostic, hasErrors } from '../../diagnostics.ts';
import { readCatalogues } from '../../i18n/catalogue.ts';
import { type Prose, proseOf, withAllTags } from '../../i18n/prose.ts';
import { readTerms, type Terms } from '../../i18n/terms.ts';
import { readUiEntries } from '../../i18n/ui.ts';
import { type CutGuide, cutGuide } from '../../i18n/units/guide.ts';
import { guideJobs } from '../../load/guides.ts';
import type { GuideFiles, VersionFiles } from '../../load/scan.ts';
import { openSite } from '../../load/site-folder.ts';
import { readSpec } from '../../openapi/read/index.ts';
import { type Plan, planSite } from '../../plan.ts';
import type { Progress } from '../../progress.ts';
import { createSession } from '../../session.ts';
import type { SiteFolder } from '../../sources/folder.ts';
import { isGuideFile } from '../../sources/layout.ts';
import { openCache } from '../../tasks/cache.ts';
import type { Review } from './review.ts';
import { codeReviewer } from './review-code.ts';
import { reviewGuides } from './review-guides.ts';
import { reviewSpecs } from './review-specs.ts';
import { reviewUi, type UiNeeds } from './review-ui.ts';

export interface LocaleReview {
  locale: string;
  reviews: Review[];
  terms: Terms;
}

export interface SiteReview {
  /** The default locale. */
  language: string;
  /** Those after the default. */
  locales: LocaleReview[];
  /** Errors that make the review impossible. */
  diagnostics: Diagnostic[];
  /** The review once translations have been written. The originals are not read again. */
  again(): SiteReview;
}

/** With one of these, a text that could not be read would pass for one that is gone. */
const blocking = /^(unreadable-file|misnamed-translation|invalid-(config|sidebar|yaml|json|catalogue))$/;

/** Compares each locale's translations with today's guides, labels and specs, for every audience. Snapshots are frozen, and left alone. */
export async function reviewSite(root: string, progress: Progress): Promise<SiteReview> {
  const planned = await planSite(root, {
    session: createSession(openCache(root).entries),
    progress,
    include: { name: currentVersion },
    audiences: 'all',
  });
  const { plan } = planned;
  const refuse = (diagnostics: Diagnostic[]): SiteReview => ({
    language: '',
    locales: [],
    diagnostics: applyPolicy(diagnostics, {}, true),
    again: () => refuse(diagnostics),
  });
  if (!plan) return refuse(planned.diagnostics);
  const { config, versions, viewer } = plan.sources;
  const today = versions[0] as VersionFiles;
  const faults = planned.diagnostics.filter(({ code, severity }) => severity === 'error' && blocking.test(code));

  const specs = new Map<string, Prose[]>();
  for (const [id, { file }] of Object.entries(today.specs)) {
    // Catalogues hold texts with their {{variables}}, so that a new value makes nothing stale.
    const { document, diagnostics } = await readSpec(file, { read: plan.sources.folder.read, variables: {}, viewer });
    if (document) specs.set(id, proseOf(withAllTags(document)));
    if (hasErrors(diagnostics)) faults.push(...diagnostics.filter(({ severity }) => severity === 'error'));
  }
  const sets = await Promise.all(
    [...versions, ...plan.sources.standalone.sets]
      .filter(({ name }) => name === undefined)
      .map(async (set) => ({ folders: set.folders, shown: await shownFiles(plan, set) })),
  );
  const [language = '', ...others] = config.locales;
  // Every locale has the same originals.
  const cuts = new Map<string, CutGuide>();
  const cutOriginal = (path: string, text: string): CutGuide =>
    remember(cuts, `${path}\n${text}`, () => cutGuide(path, text, plan.components));

  const review = (folder: SiteFolder): SiteReview => {
    const reviewCode = config.docusaurus && codeReviewer(folder, language, faults);
    const locales = others.flatMap((locale) => {
      const file = `locales/${locale}/ui.json`;
      const ui = readUiEntries(file, folder.read(file).text ?? '');
      const catalogues = readCatalogues(folder, `locales/${locale}`);
      const terms = readTerms(folder, locale);
      const code = reviewCode ? [reviewCode(locale)] : [];
      // Even a warning counts: of a repeated key, one translation would be lost.
      faults.push(...[ui, terms, ...catalogues].flatMap((part) => part.diagnostics));
      if (faults.length > 0) return [];
      const reviews = [
        reviewUi(locale, file, ui, uiNeeds(plan, locale)),
        ...code,
        ...sets.flatMap(({ folders, shown }) =>
          reviewGuides({ folder, locale, folders, components: plan.components, cutOriginal }, shown),
        ),
        ...reviewSpecs(locale, specs, catalogues),
      ];
      return { locale, reviews, terms };
    });
    return faults.length > 0
      ? refuse(faults)
      : { language, locales, diagnostics: [], again: () => review(openSite(root, config)) };
  };
  return review(plan.sources.folder);
}

/** The published guides and the partials that they import, below the content folder. */
async function shownFiles({ sources, runner }: Plan, version: GuideFiles): Promise<string[]> {
  const { content } = version;
  const published = guideJobs(sources.folder, version, []).filter(
    ({ file }) => !sources.guides.get(file)?.outline.frontMatter.draft,
  );
  const results = await runner.run(published);
  const read = new Set(results.flatMap((result) => result.reads.map(([file]) => file)));
  const shown = [...read].filter(
    (file) => file.startsWith(content) && isGuideFile(file) && sources.folder.isFile(file),
  );
  return shown.map((file) => file.slice(content.length)).sort();
}

function uiNeeds({ sources, theme }: Plan, locale: string): UiNeeds {
  const [english, own] = [theme.themeStrings('en'), theme.themeStrings(locale)];
  const keys = Object.keys(english);
  const shipped = /^en\b/i.test(locale) || keys.some((key) => own[key] !== english[key]);
  const worded = [...sources.labels].filter((text) => /\p{L}/u.test(text.replace(/\{\{.*?\}\}/g, '')));
  return {
    strings: { needed: shipped ? [] : keys, known: new Set(keys), sources: english },
    labels: { needed: worded, known: sources.labels },
  };
}
