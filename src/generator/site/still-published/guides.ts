import { currentVersion, including } from '../../config/sets.ts';
import { viewerOf } from '../../gate/audiences.ts';
import { maySee, pageMarks } from '../../gate/marks.ts';
import { type GuideSource, readGuides } from '../../load/guides.ts';
import type { Runner } from '../../load/runner.ts';
import { scan, type VersionFiles } from '../../load/scan.ts';
import { readSidebars, type SidebarSources } from '../../load/sidebars.ts';
import type { Sources } from '../../load/sources.ts';
import type { Session } from '../../session.ts';
import { createInheritance, mayPass } from '../sidebars/audiences.ts';
import { identify } from '../slugs.ts';
import type { StillPublished } from './finding.ts';

/** One version's guides, by file, with the sidebars that may mark them. */
interface ParsedVersion {
  version: VersionFiles;
  guides: Map<string, GuideSource>;
  sidebars: SidebarSources;
}

interface MarkedGuide {
  path: string;
  id: string;
  source: GuideSource;
  /** The audiences that the page is for, if the viewer is none of them. */
  onlyFor?: readonly string[];
  isHidden: boolean;
}

function markGuides({ version, guides, sidebars }: ParsedVersion, { viewer }: Sources): MarkedGuide[] {
  const inherited = createInheritance(sidebars, viewer);
  return version.guides.flatMap((path) => {
    const source = guides.get(version.content + path);
    if (!source) return [];
    const { frontMatter } = source.outline;
    const { id } = identify(path, frontMatter);
    const chain = inherited({ id, path });
    const onlyFor = [...chain, frontMatter.audience].find((audiences) => !maySee(viewer, { audiences }));
    return { path, id, source, onlyFor, isHidden: !maySee(viewer, pageMarks(frontMatter)) || !mayPass(viewer, chain) };
  });
}

/** A marked guide may not be in the build, and its marks still count. */
async function parseUnpublished(
  sources: Sources,
  { set }: VersionFiles,
  runner: Runner,
  session: Session,
): Promise<ParsedVersion> {
  const { folder, config } = sources;
  const { versions } = await scan(folder, { ...sources, config: including(config, currentVersion, set.id) });
  const all = versions.find((version) => version.set.id === set.id) as VersionFiles;
  const mayBeMarked = (path: string): boolean =>
    config.audiences.length > 0 || /draft/i.test(folder.read(all.content + path).text ?? '');
  const version = { ...all, guides: all.guides.filter(mayBeMarked) };
  const { guides } = await readGuides(folder, [version], [], runner, () => {});
  return { version, guides, sidebars: await readSidebars(folder, version, sources, session) };
}

/** The paragraphs, headings, list items and table rows of a guide, however their lines are wrapped. */
function paragraphsOf(guide: GuideSource | undefined): Set<string> {
  const twin = (guide?.twin() ?? []).map((part) => (typeof part === 'string' ? part : '')).join('');
  const paragraphs = twin.replace(/^[ \t>]+/gm, '').split(/\n\n|\n(?=[-*+] |\d+[.)] |\|)/);
  const bare = paragraphs.map((text) =>
    text
      .replace(/^\s*(?:[-*+]|\d+[.)]|#+) /, '')
      .replace(/\s+/g, ' ')
      .trim(),
  );
  return new Set(bare.filter((text) => /[\p{L}\p{N}]/u.test(text)));
}

/** A text that the frozen guide shows, and that today's has only in its hidden blocks. */
function firstHiddenText(frozen: GuideSource, today: GuideSource, whole: GuideSource | undefined): string | undefined {
  const [shown, old] = [paragraphsOf(today), paragraphsOf(frozen)];
  return [...paragraphsOf(whole)].find((text) => !shown.has(text) && old.has(text));
}

export async function guidesStillPublished(
  sources: Sources,
  snapshots: VersionFiles[],
  runner: Runner,
  session: Session,
): Promise<StillPublished[]> {
  const { folder, guides, sidebarsOf, config } = sources;
  const parsed = (version: VersionFiles): ParsedVersion => ({ version, guides, sidebars: sidebarsOf(version) });
  const found: StillPublished[] = [];
  for (const today of sources.versions.filter(({ name }) => name === undefined)) {
    const own = snapshots.filter(({ set }) => set === today.set);
    if (own.length === 0) continue;
    const read = today.isPublished ? parsed(today) : await parseUnpublished(sources, today, runner, session);
    const all = markGuides(read, sources);
    const marked = all.filter(({ isHidden, source }) => isHidden || source.outline.hidden);
    if (marked.length === 0) continue;

    const withBlocks = { ...today, guides: marked.flatMap(({ isHidden, path }) => (isHidden ? [] : path)) };
    const forAll = runner.forViewer(viewerOf(config.audiences, config.audiences), session.cache);
    const whole = (await readGuides(folder, [withBlocks], [], forAll, () => {})).guides;
    // A draft may wait beside the page that it will replace, with the same id.
    const shownIds = new Set(all.flatMap(({ isHidden, id }) => (isHidden ? [] : id)));
    const byId = new Map(
      marked.flatMap((guide) => (guide.isHidden && shownIds.has(guide.id) ? [] : [[guide.id, guide]])),
    );
    const byPath = new Map(marked.map((guide) => [guide.path, guide]));
    for (const snapshot of own) {
      for (const frozen of markGuides(parsed(snapshot), sources).filter(({ isHidden }) => !isHidden)) {
        const now = byPath.get(frozen.path) ?? byId.get(frozen.id);
        const finding = now && compare(frozen.source, now, whole.get(now.source.file));
        const at = { file: frozen.source.file, line: 1 };
        if (finding) found.push({ snapshot, id: `content/${frozen.path}`, at, hiddenIn: now.source.file, ...finding });
      }
    }
  }
  return found;
}

function compare(
  frozen: GuideSource,
  { source, isHidden, onlyFor }: MarkedGuide,
  whole: GuideSource | undefined,
): Pick<StillPublished, 'what' | 'howToHide' | 'onlyWarns'> | undefined {
  if (onlyFor) return { what: 'this page', howToHide: `Add "audience: ${onlyFor.join(', ')}" to its front matter.` };
  // A draft is as often the unfinished rewrite of a page that was right for its release.
  if (isHidden) return { what: 'this page', howToHide: 'Add "draft: true" to its front matter.', onlyWarns: true };
  const text = firstHiddenText(frozen, source, whole);
  if (text === undefined) return undefined;
  const what = `the text "${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
  return { what, howToHide: 'Put it in the same "only" block here.' };
}
