import type { Notice, Page, VersionChoice } from '../../theme/model.ts';
import { defaultSet, type GuideSet } from '../config/sets.ts';
import { literal } from '../markdown/write.ts';
import type { EditionPlan } from './edition-plan.ts';
import { versionLabel, versionName } from './editions.ts';
import type { PagePlan } from './pages/plan.ts';
import { referenceOwner } from './version-routes.ts';

/** The theme names no set for the default one. */
export const setName = ({ id }: GuideSet): string | undefined => (id === defaultSet ? undefined : id);

/** The published versions of one set. */
export function versionsOf(set: GuideSet, editionPlans: EditionPlan[]): EditionPlan[] {
  return editionPlans.filter(({ edition }) => edition.version.set === set);
}

/** For each page: its version menu, and what it must say of its version. `pages` are all those of one locale. */
export function createVersioner(
  editionPlans: EditionPlan[],
  pages: PagePlan[],
  home: string,
): (page: PagePlan) => { versions: VersionChoice[]; notices: Notice[] } {
  const routes = new Map(editionPlans.map(({ edition }) => [edition, new Map<string, string>()]));
  for (const page of editionPlans.length > 1 ? pages : []) {
    if (!page.unversioned) routes.get(page.edition)?.set(page.identity, page.route);
  }

  /** Whether a version that has no reference of its own uses this one. */
  function shares({ edition }: EditionPlan, page: PagePlan): boolean {
    const owner = page.specsFrom;
    return owner !== undefined && owner !== edition.version && referenceOwner(edition) === owner;
  }

  function choice(other: EditionPlan, page: PagePlan): VersionChoice {
    const { edition, start } = other;
    const route = page.unversioned ? undefined : routes.get(edition)?.get(page.identity);
    const isShared = page.unversioned || page.kind === 'not-found' || shares(other, page);
    // A shared reference is no part of the version that happens to frame it.
    const isSame = route !== undefined && !isShared;
    const isHosted = page.specsFrom === edition.version;
    return {
      name: versionName(edition),
      set: setName(edition.version.set),
      label: versionLabel(edition),
      url: edition.urls.page(isSame ? route : (start ?? home)),
      current: edition === page.edition,
      page: isSame ? 'same' : isShared || isHosted ? 'shared' : 'absent',
    };
  }

  return (page) => {
    const { version } = page.edition;
    const all = versionsOf(version.set, editionPlans);
    const versions = all.length > 1 ? all.map((other) => choice(other, page)) : [];
    const notices: Notice[] = [];
    if (version.banner !== 'none' && !page.unversioned && page.kind !== 'not-found') {
      const latest = version.isLatest ? undefined : versions[all.findIndex(({ edition }) => edition.version.isLatest)];
      const type = version.banner === 'unreleased' ? 'unreleased' : 'old-version';
      notices.push({ type, version: versionLabel(page.edition), latest });
    }
    const sharers = all.filter((other) => shares(other, page)).map(({ edition }) => versionLabel(edition));
    if (sharers.length > 0) notices.push({ type: 'shared-reference', versions: sharers });
    const own = all.find(({ edition }) => edition === page.edition);
    if (all.length > 1 && page.route === own?.start && !page.unversioned)
      notices.push({ type: 'absent', version: versionLabel(page.edition) });
    return { versions, notices };
  };
}

/** What a Markdown twin, which has no menu and no banner, says of its version. */
export function versionNote(
  { unversioned }: PagePlan,
  { versions, notices }: Pick<Page, 'versions' | 'notices'>,
  strings: Record<string, string>,
): string {
  const fill = (key: string, value: string): string => (strings[key] ?? '').replace(/\{versions?\}/, () => value);
  const lines = notices.flatMap((notice) => {
    if (notice.type === 'shared-reference') return fill('notice.sharedReference', notice.versions.join(', '));
    if (notice.type === 'old-version') return fill('notice.oldVersion', notice.version);
    return notice.type === 'unreleased' ? fill('notice.unreleased', notice.version) : [];
  });
  const own = unversioned ? undefined : versions.find(({ current }) => current);
  if (own && lines.length === 0) lines.push(`${strings['nav.version']}: ${own.label}`);
  return lines.map((line) => `> ${literal(line)}\n\n`).join('');
}
