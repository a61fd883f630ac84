import { posix } from 'node:path';
import { type Diagnostic, error, type Location } from '../diagnostics.ts';
import { maySee, pageMarks } from '../gate/marks.ts';
import type { GuideSource } from '../load/guides.ts';
import { translationRoot } from '../load/scan.ts';
import type { FrontMatter } from '../markdown/document.ts';
import { guideRoute } from '../urls.ts';
import type { Edition } from './editions.ts';
import { type Identity, identify } from './slugs.ts';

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
  /** A draft, or a README beside an index page: it has no page. */
  omitted: boolean;
}

export function keyLocation({ original }: Guide, key: string): Location {
  return { file: original.file, line: original.outline.keyLines[key] ?? 1 };
}

export function collectGuides(edition: Edition, diagnostics: Diagnostic[]): Guide[] {
  const { sources, version, locale } = edition;
  const { viewer } = sources;
  const guides = version.guides.flatMap((path): Guide[] => {
    const parsed = sources.guides.get(version.content + path);
    if (!parsed) return [];
    const { frontMatter } = parsed.outline;
    const omitted = !maySee(viewer, pageMarks(frontMatter));
    const found = sources.guides.get(translationRoot(version, locale) + path);
    const translation = found && maySee(viewer, pageMarks(found.outline.frontMatter)) ? found : undefined;
    const render = (guide: GuideSource, as: string): GuideSource =>
      omitted ? guide : sources.inLocale(guide, as, diagnostics);
    const original = render(parsed, translation ? (sources.config.locales[0] ?? locale) : locale);
    const shown = translation ? render(translation, locale) : original;
    const words = shown.outline;
    const identity = identify(path, frontMatter);
    const title = words.frontMatter.title ?? words.heading ?? posix.basename(identity.id);
    const description = words.frontMatter.description ?? words.summary;
    const label = words.frontMatter.sidebar_label ?? title;
    const route = guideRoute(version, identity.slug);
    // A translation may be unlisted on its own.
    const listing = words.frontMatter.unlisted ? { ...frontMatter, unlisted: true } : frontMatter;
    return [{ ...identity, path, route, original, shown, frontMatter: listing, title, description, label, omitted }];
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
    if (/[?#\\\p{Cc}]/u.test(guide.slug)) {
      const message = `"${guide.slug}" is not a valid URL path.`;
      diagnostics.push(
        error('invalid-slug', keyLocation(guide, 'slug'), message, 'Set a "slug" with no "?", "#" or backslash.'),
      );
    }
  }
  return guides;
}
