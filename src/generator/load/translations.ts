import { fingerprintOf } from '../hash.ts';
import type { Translations } from '../i18n/index.ts';
import { readTranslations } from '../i18n/index.ts';
import { fromSlot, type Session } from '../session.ts';
import type { SiteFolder } from '../sources/folder.ts';
import type { VersionFiles } from './scan.ts';

/** A version's catalogues in one locale, if it has any. */
export async function loadTranslations(
  folder: SiteFolder,
  version: VersionFiles,
  locale: string,
  variables: Record<string, string>,
  session: Session,
): Promise<Translations | undefined> {
  const path = `${version.prefix}locales/${locale}`;
  const { files } = folder.list(path, (_, child) => !/^(?:specs|ui\.json)/.test(child.slice(path.length + 1)));
  if (files.length === 0) return undefined;
  const key = fingerprintOf(variables, files, files.map(folder.read));
  return fromSlot(session, path, key, () => readTranslations(folder, path, variables));
}
