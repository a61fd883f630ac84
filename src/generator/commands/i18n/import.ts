import { basename, dirname, parse, relative, resolve } from 'node:path';
import { addTo } from '../../../shared/groups.ts';
import { type Diagnostic, error, hasErrors, unreadableFile, warning } from '../../diagnostics.ts';
import { comparable } from '../../i18n/catalogue.ts';
import { codesOf, damageOf, joinPieces, type Piece } from '../../i18n/units/pieces.ts';
import type { Unit } from '../../i18n/units/unit.ts';
import { realPath } from '../../paths.ts';
import { mapCounting, type Progress } from '../../progress.ts';
import { openFolder } from '../../sources/folder.ts';
import { finishWriting, writeAll } from '../write.ts';
import { type LocaleReview, reviewSite, type SiteReview } from './review-site.ts';
import { type Returned, readXliff } from './xliff-read.ts';

export interface Imported {
  written: string[];
  /** How many units were new or changed. */
  applied: number;
  /** A warning for each unit that was not applied. */
  diagnostics: Diagnostic[];
  /** How the translations then stand. */
  after?: SiteReview;
}

const textOf = (pieces: Piece[] | undefined): string | undefined => pieces && comparable(joinPieces(pieces));

/** Tools write `ja-JP` or `ja_jp` for `ja`. */
function findLocale(locales: LocaleReview[], typed: string): LocaleReview | undefined {
  const code = typed.toLowerCase().replaceAll('_', '-');
  const fitting = locales.filter(({ locale }) => `${code}-`.startsWith(`${locale.toLowerCase()}-`));
  return fitting.sort((a, b) => b.locale.length - a.locale.length)[0];
}

/** The new translations among the returned units, by id. */
function collect(file: string, returned: Returned[], units: Unit[], diagnostics: Diagnostic[]): Map<string, string> {
  const byId = new Map(units.map((unit) => [unit.id, unit]));
  const bySource = new Map<string | undefined, Unit[]>();
  for (const unit of units) addTo(bySource, textOf(unit.source), unit);
  const given = new Map<string, string>();
  // Thousands of cells may have one source, so those that are done are not looked at again.
  const open = new Map<Unit[], Unit[]>();
  const stillOpen = (same: Unit[]): Unit[] => {
    const left = (open.get(same) ?? same).filter((unit) => unit.state !== 'current' && !given.has(unit.id));
    open.set(same, left);
    return left;
  };
  for (const { id, line, state = '', source, target } of returned) {
    const refuse = (message: string, remedy: string): void => {
      diagnostics.push(warning('translation-refused', { file, line }, message, remedy));
    };
    // A tool that numbers the units afresh still has their source.
    const found = byId.get(id);
    const same = found ? [found] : (bySource.get(comparable(source([]))) ?? []);
    if (same.length === 0 && target([]) !== '') {
      refuse(
        `The source of this unit has changed since it was exported: ${JSON.stringify(source([]).slice(0, 60))}.`,
        'Export again.',
      );
    }
    for (const unit of same.length === 1 ? same : stillOpen(same)) {
      const text = target(codesOf(unit.source));
      const isUnfinished =
        /^(new|needs-)/.test(state) && [unit.source, unit.translation].some((one) => textOf(one) === comparable(text));
      if (text === '' || isUnfinished || (unit.state === 'current' && textOf(unit.translation) === comparable(text)))
        continue;
      const damage = damageOf(unit.source, text);
      if (damage) refuse(`This translation ${damage}.`, 'Give it the placeholders of its source, and import again.');
      else given.set(unit.id, text);
    }
  }
  return given;
}

/** Puts an XLIFF file's translations into the site's guides and catalogues. */
export async function importTranslations(path: string, site: string, progress: Progress): Promise<Imported> {
  const [root, absolute] = [realPath(resolve(site)), realPath(resolve(path))];
  const file = relative(root, absolute);
  const failed = (diagnostics: Diagnostic[]): Imported => ({ written: [], applied: 0, diagnostics });
  progress('Reading');
  const source = openFolder(dirname(absolute), []).read(basename(absolute));
  if (source.text === undefined) return failed([unreadableFile({ file }, source)]);
  const { units: returned, diagnostics } = readXliff(file, source.text);
  const earlier = await finishWriting(root);
  const review = await reviewSite(root, progress);
  diagnostics.push(...earlier.diagnostics, ...review.diagnostics);
  if (hasErrors(diagnostics)) return failed(diagnostics);

  const byLocale = new Map<LocaleReview, Returned[]>();
  for (const unit of returned) {
    const language = unit.language ?? parse(path).name;
    const locale = findLocale(review.locales, language);
    const remedy = `Give the file one of these as its target language: ${review.locales.map((one) => one.locale).join(', ')}.`;
    if (!locale)
      return failed([
        error('invalid-xliff', { file, line: unit.line }, `The site is not translated into "${language}".`, remedy),
      ]);
    addTo(byLocale, locale, unit);
  }
  let applied = 0;
  const changes = [...byLocale].flatMap(([{ reviews }, own]) => {
    const units = new Map(mapCounting('Comparing', reviews, progress, (one) => [one, one.units()]));
    const given = collect(file, own, [...units.values()].flat(), diagnostics);
    return mapCounting('Updating', reviews, progress, (one) => {
      const rewritten = given.size > 0 ? one.rewrite({ given, diagnostics }) : [];
      if (rewritten.length > 0) applied += units.get(one)?.filter(({ id }) => given.has(id)).length ?? 0;
      return rewritten;
    }).flat();
  });
  const failures = changes.length > 0 ? await writeAll(root, new Map(changes)) : [];
  return failures.length > 0
    ? failed(failures)
    : { written: changes.map(([name]) => name), applied, diagnostics, after: review.again() };
}
