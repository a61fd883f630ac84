import { posix } from 'node:path';
import { type Diagnostic, error, type Location } from '../diagnostics.ts';
import { isRestricted, maySee, pageMarks } from '../gate/marks.ts';
import type { GuideSource } from '../load/guides.ts';
import { translationRoot } from '../load/scan.ts';
import type { FrontMatter } from '../markdown/document.ts';
import { guideRoute } from '../urls.ts';
import type { Edition } from './editions.ts';
import { createInheritance, mayPass } from './sidebars/audiences.ts';
import { type Identity, identify } from './slugs.ts';
import { shownTranslation } from './translated.ts';

/** A guide in one edition. Its address and place come from the original, and its words from the text shown. */
export interface Guide extends Identity {
  /** Below the content folder. */
  path: string;
  route: string;
  original: GuideSource;
  /** The translation, or else the original. */
  shown: GuideSource;
  frontMatter: FrontMatter;
  title: string;
  description: string;
  label: string;
  /** A draft, or a page for an audience that the build is not for. */
  hidden: boolean;
  /** It is hidden, or a README beside an index page: it has no page. */
  omitted: boolean;
  /** Those whom it is for, by its own mark or else by that of its folder or sidebar item. */
  audiences?: readonly string[];
}

export function keyLocation({ original }: Guide, key: string): Location {
  return { file: original.file, line: original.outline.keyLines[key] ?? 1 };
}

/** The file that has a page's address, the file whose words are shown, and whether there is a page at all. */
export type GuideText = Pick<Guide, 'original' | 'shown' | 'frontMatter' | 'omitted' | 'hidden' | 'audiences'>;

/** `chain` holds the audiences of what the page lies in. */
export function chooseText(
  { sources, locale }: Edition,
  parsed: GuideSource,
  translatedFile: string,
  chain: ReturnType<ReturnType<typeof createInheritance>>,
  diagnostics: Diagnostic[],
): GuideText {
  const { viewer } = sources;
  const { frontMatter } = parsed.outline;
  const omitted = !maySee(viewer, pageMarks(frontMatter)) || !mayPass(viewer, chain);
  const marks = { omitted, hidden: omitted, audiences: [...chain, frontMatter.audience].findLast(isRestricted) };
  const found = sources.guides.get(translatedFile);
  const translation = omitted ? undefined : shownTranslation(sources, parsed, found, diagnostics);
  const render = (guide: GuideSource, as: string): GuideSource =>
    omitted ? guide : sources.inLocale(guide, as, diagnostics);
  const original = render(parsed, translation ? (sources.config.locales[0] ?? locale) : locale);
  const shown = translation ? render(translation, locale) : original;
  // A translation may be unlisted on its own.
  const listing = shown.outline.frontMatter.unlisted ? { ...frontMatter, unlisted: true } : frontMatter;
  return { original, shown, frontMatter: listing, ...marks };
}

/** What a page is called and described as. `name` is its title of last resort. */
export function namesOf({ outline }: GuideSource, name: string): Pick<Guide, 'title' | 'label' | 'description'> {
  const { frontMatter, heading, summary } = outline;
  const title = frontMatter.title ?? heading ?? name;
  return { title, label: frontMatter.sidebar_label ?? title, description: frontMatter.description ?? summary };
}

export function checkSlug(guide: Guide, diagnostics: Diagnostic[]): void {
  if (!/[?#\\\p{Cc}]/u.test(guide.slug)) return;
  const remedy = 'Set a "slug" with no "?", "#" or backslash.';
  diagnostics.push(
    error('invalid-slug', keyLocation(guide, 'slug'), `"${guide.slug}" is not a valid URL path.`, remedy),
  );
}

export function collectGuides(edition: Edition, diagnostics: Diagnostic[]): Guide[] {
  const { sources, version, locale } = edition;
  const inherited = createInheritance(sources.sidebarsOf(version), sources.viewer);
  const guides = version.guides.flatMap((path): Guide[] => {
    const parsed = sources.guides.get(version.content + path);
    if (!parsed) return [];
    const identity = identify(path, parsed.outline.frontMatter);
    const chain = inherited({ id: identity.id, path });
    const text = chooseText(edition, parsed, translationRoot(version, locale) + path, chain, diagnostics);
    const route = guideRoute(version, identity.slug);
    return [{ ...identity, ...text, ...namesOf(text.shown, posix.basename(identity.id)), path, route }];
  });

  const indexRoutes = new Set(
    guides.filter((guide) => guide.indexRank === 1 && !guide.omitted).map((guide) => guide.route),
  );
  const byId = new Map<string, Guide>();
  for (const guide of guides) {
    if (guide.indexRank === 2 && guide.frontMatter.slug === undefined && indexRoutes.has(guide.route))
      guide.omitted = true;
    if (guide.omitted) continue;
    const other = byId.get(guide.id);
    byId.set(guide.id, guide);
    // Two guides on one route are reported as that.
    if (other && other.route !== guide.route) {
      const message = `The id "${guide.id}" is also that of ${other.original.file}.`;
      diagnostics.push(error('duplicate-id', keyLocation(guide, 'id'), message, 'Give one of them another "id".'));
    }
    checkSlug(guide, diagnostics);
  }
  return guides;
}
