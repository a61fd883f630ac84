import { type Diagnostic, error } from '../diagnostics.ts';
import { nameAudiences, wrapIt } from '../gate/audiences.ts';
import { translationRoot } from '../load/scan.ts';
import type { EditionPlan } from './edition-plan.ts';
import type { Guide } from './guides.ts';

/**
 * Reading refuses the import of a page that is marked itself, but knows nothing of sidebars. This refuses that of a page
 * which one of them hides, by a guide, a page or post that is `standalone`, or a reference.
 */
export function refuseHiddenImports(editionPlans: EditionPlan[], standalone: Guide[]): Diagnostic[] {
  const hidden = new Map<string, readonly string[]>();
  for (const { edition, guides } of editionPlans) {
    const roots = [edition.version.content, translationRoot(edition.version, edition.locale)];
    for (const { path, audiences } of guides.filter((guide) => guide.hidden))
      if (audiences) for (const root of roots) hidden.set(root + path, audiences);
  }
  if (hidden.size === 0) return [];
  // A symbolic link gives a page another name, and so another folder.
  const targetOf = (file: string): string => editionPlans[0]?.edition.sources.folder.targetOf(file) ?? file;
  const pages = [...editionPlans.flatMap(({ guides }) => guides), ...standalone].filter(({ omitted }) => !omitted);
  const references = editionPlans.flatMap(({ edition }) =>
    edition.sources.referencesOf(edition.version, edition.locale),
  );
  const users = [
    ...pages.map(({ shown }) => ({ user: shown.file, files: shown.files, remedy: wrapIt })),
    ...references.map(({ settings, files }) => ({
      user: settings.file,
      files,
      remedy: () => 'Refer to another file.',
    })),
  ];
  return users.flatMap(({ user, files, remedy }) => {
    const file = files.flatMap((one) => [one, targetOf(one)]).find((one) => hidden.has(one));
    const audiences = hidden.get(file ?? '');
    if (!audiences) return [];
    const message = `This takes its text from "${file}", which is only for ${nameAudiences(audiences)}.`;
    return error('audience-link', { file: user }, message, remedy(audiences));
  });
}
