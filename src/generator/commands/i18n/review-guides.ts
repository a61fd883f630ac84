import { lazy } from '../../../shared/memo.ts';
import { type Diagnostic, warning } from '../../diagnostics.ts';
import { withSourceHash } from '../../i18n/front-matter.ts';
import { sourceHash } from '../../i18n/source-hash.ts';
import { type CutGuide, cutGuide, isParallel } from '../../i18n/units/guide.ts';
import { compareGuide } from '../../i18n/units/translation.ts';
import type { SiteFolder } from '../../sources/folder.ts';
import type { Folders } from '../../sources/frozen-paths.ts';
import { findInHistory, readTranslatedGuide, translatedFiles } from './guide-files.ts';
import type { Change, Finding, Review } from './review.ts';

export interface GuideContext {
  folder: SiteFolder;
  locale: string;
  folders: Folders;
  components: string[];
  cutOriginal(path: string, text: string): CutGuide;
}

/** `needed` are the paths below the content folder that readers see. */
export function reviewGuides(context: GuideContext, needed: string[]): Review[] {
  const shown = new Set(needed);
  const paths = new Set([...needed, ...translatedFiles(context.folder, context.locale, context.folders)]);
  return [...paths].map((path) => reviewGuide(context, path, shown.has(path)));
}

function reviewGuide(context: GuideContext, path: string, isShown: boolean): Review {
  const { folder, locale, folders, components, cutOriginal } = context;
  const { content } = folders;
  const stored = readTranslatedGuide(folder, locale, folders, path);
  const { file, text, original, recorded, copyFile } = stored;
  const finding = (state: Finding['state']): Finding[] => [{ state, locale, file }];
  if (original === undefined) return { file, findings: finding('orphaned'), units: () => [], rewrite: () => [] };
  const isCurrent = recorded === sourceHash(original);
  const cut = (one: string): CutGuide => cutGuide(path, one, components);
  const today = lazy(() => cutOriginal(path, original));
  // A translation that records nothing is new, and so was made from today's text.
  const earlier = lazy(() =>
    recorded ? (stored.earlier ?? findInHistory(folder.root, content + path, recorded)) : original,
  );
  const compared = lazy(() => {
    const [before, translation] = [earlier(), text].map((one) =>
      one === undefined ? one : one === original ? today() : cut(one),
    );
    return compareGuide({ file: content + path, today: today(), earlier: before, translation });
  });
  const isUnfinished = text === undefined || (stored.isDraft && isShown);

  function changes(translation: string, madeFrom: string): Change[] {
    const hash = sourceHash(madeFrom);
    const all: Change[] = [
      [file, translation === text && hash === recorded ? text : withSourceHash(translation, hash)],
      [copyFile, madeFrom],
    ];
    return all.filter(([name, content]) => content !== (name === file ? text : stored.copy));
  }

  function refuse(diagnostics: Diagnostic[], message: string, remedy: string): [] {
    diagnostics.push(warning('translation-refused', { file }, message, remedy));
    return [];
  }

  return {
    file,
    findings: isUnfinished ? finding('missing') : isCurrent ? [] : finding('stale'),
    units() {
      if (!isShown) return [];
      const { units, isFreeForm } = compared();
      // Its paragraphs cannot be paired with their sources, but as a whole it is up to date.
      return isFreeForm && isCurrent ? units.map((unit) => ({ ...unit, state: 'current' })) : units;
    },
    rewrite({ accept, given, diagnostics = [] }) {
      const isGiven = given && isShown && compared().units.some(({ id }) => given.has(id));
      if (stored.hasFaults || (text === undefined && !isGiven)) return [];
      if (!isGiven && text !== undefined) {
        if (accept || !recorded || isCurrent) return changes(text, original);
        // A change to code, or a deleted paragraph, needs no translator.
        const needsNobody =
          earlier() && !compared().isFreeForm && compared().units.every(({ state }) => state === 'current');
        if (!needsNobody) return [];
      }
      const { units, isFreeForm, apply } = compared();
      if (isFreeForm && !units.every(({ id, line }) => line === undefined || given?.has(id))) {
        const message = 'This translation has other paragraphs than its original, so it can only be replaced whole.';
        return refuse(diagnostics, message, 'Translate every unit of the guide, or edit the file itself.');
      }
      const applied = apply(given ?? new Map());
      if (isParallel(today(), cut(applied.text))) return changes(applied.text, applied.madeFrom);
      const message = 'The new text would change the structure of this guide, so it is left as it was.';
      return given ? refuse(diagnostics, message, 'Look for Markdown or HTML that the source does not have.') : [];
    },
  };
}
