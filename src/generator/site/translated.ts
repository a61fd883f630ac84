import { type Diagnostic, warning } from '../diagnostics.ts';
import { maySee, pageMarks } from '../gate/marks.ts';
import type { GuideSource } from '../load/guides.ts';
import { marksOfPage } from '../load/page-marks.ts';
import type { Sources } from '../load/sources.ts';
import { mayHoldOnlyBlock } from '../markdown/audiences/stray.ts';
import type { HiddenBlock } from '../markdown/document.ts';
import { sourceCopyOf } from '../sources/layout.ts';

/** Whether a translation's block holds the paragraphs of an original's, counted from the top or from the end. */
function covers(own: HiddenBlock, original: HiddenBlock): boolean {
  const shifts = own.name === original.name ? [0, original.of - own.of] : [];
  return shifts.some((shift) => own.from + shift <= original.from && own.to + shift >= original.to);
}

/** Whether a stale translation is of a text that was for an audience, which today's original may no longer hold. */
function wasHidden({ folder, viewer }: Sources, original: GuideSource, { file, outline }: GuideSource): boolean {
  if (!viewer.declared?.length || outline.frontMatter.source_hash === original.sourceHash) return false;
  const earlier = folder.read(sourceCopyOf(file)).text;
  if (earlier === undefined) return false;
  const lostItsBlocks = mayHoldOnlyBlock(earlier) && !mayHoldOnlyBlock(folder.read(file).text ?? '');
  return lostItsBlocks || !maySee(viewer, { audiences: marksOfPage(file, earlier, viewer).audiences });
}

/**
 * The translation of a page, if the viewer may see it. It is never more public than its original: which of its words
 * stand for a hidden block is known only from its own marks, so without them the original is shown instead.
 */
export function shownTranslation(
  sources: Sources,
  original: GuideSource,
  translation: GuideSource | undefined,
  diagnostics: Diagnostic[],
): GuideSource | undefined {
  const isShown = ({ outline }: GuideSource): boolean => maySee(sources.viewer, pageMarks(outline.frontMatter));
  if (!translation || !isShown(original) || !isShown(translation)) return undefined;
  const withhold = (reason: string, remedy: string): undefined => {
    const message = `This translation ${reason}, so readers outside that audience get the original.`;
    diagnostics.push(warning('translation-withheld', { file: translation.file, line: 1 }, message, remedy));
  };
  if (wasHidden(sources, original, translation))
    return withhold('was made from text that was for an audience', 'Bring it up to date.');
  const { hidden = [] } = translation.outline;
  const lacking = original.outline.hidden?.find((block) => !hidden.some((own) => covers(own, block)));
  if (!lacking) return translation;
  const remedy = 'Run "gatefold i18n sync", or give it the same paragraphs and "only" blocks as its original.';
  return withhold(`does not hide the same paragraphs as an "only" block of ${lacking.name}`, remedy);
}
