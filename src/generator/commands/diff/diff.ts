import { existsSync, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { chooseViewer } from '../../config/audiences.ts';
import { loadConfig } from '../../config/load.ts';
import { type Diagnostic, error, hasErrors } from '../../diagnostics.ts';
import { diffSpecs, emptySide, type LocatedChange, type Side } from '../../diff/index.ts';
import { diffSite, type SpecPair } from '../../diff/site.ts';
import type { Wanted } from '../../gate/audiences.ts';
import { realPath } from '../../paths.ts';
import type { Progress } from '../../progress.ts';
import { releasesFolder } from '../../releases/layout.ts';
import { readReleases } from '../../releases/read.ts';
import { createSession } from '../../session.ts';
import { checkPending } from '../../sources/pending.ts';
import type { ReadFile } from '../../sources/read.ts';
import { committedSides, plainReader, readSide, recordedSides } from './sides.ts';

export interface Comparison {
  /** Absent after an error. */
  changes?: LocatedChange[];
  diagnostics: Diagnostic[];
}

export interface SiteOptions {
  /** A git ref. By default, the last release. */
  base?: string;
  audiences?: Wanted;
}

export interface SiteSpecs {
  root: string;
  /** Those with a route first. */
  pairs: SpecPair[];
  /** What they are compared with: a release's name or a git ref. Absent before the first release. */
  base?: string;
}

/** Today where the command runs, as YYYY-MM-DD. */
export function today(): string {
  return new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Paths are from the current folder. */
export function diffFiles(oldFile: string, newFile: string, audiences: string[], progress: Progress): Comparison {
  progress('Reading');
  const diagnostics: Diagnostic[] = [];
  const options = { read: plainReader(), variables: {}, viewer: { drafts: false, audiences } };
  const [old, now] = [oldFile, newFile].map((file) => readSide(file.replaceAll(sep, '/'), options, diagnostics));
  progress('Comparing');
  // A spec that is wholly for another audience has no document.
  return {
    changes: hasErrors(diagnostics) ? undefined : diffSpecs(old ?? emptySide, now ?? emptySide, today()),
    diagnostics,
  };
}

/** Pairs today's specs with those of the last release, or of a git ref. */
export async function readSiteSpecs(
  site: string,
  { base, audiences }: SiteOptions,
  diagnostics: Diagnostic[],
): Promise<SiteSpecs | undefined> {
  const root = realPath(resolve(site));
  if (!existsSync(root) || !statSync(root).isDirectory()) {
    diagnostics.push(
      error('missing-site', { file: '.' }, 'This is not a folder.', 'Name a site folder, or two spec files.'),
    );
    return undefined;
  }
  const [{ scan }, { openSite }] = await Promise.all([
    import('../../load/scan.ts'),
    import('../../load/site-folder.ts'),
  ]);
  const { loaded, diagnostics: inConfig } = await loadConfig(root, createSession());
  diagnostics.push(...checkPending(root), ...inConfig);
  if (!loaded) return undefined;
  const { viewer, diagnostics: undeclared } = chooseViewer(loaded, audiences);
  const folder = openSite(root, loaded.config);
  const { specs: settings, diagnostics: inFiles } = await scan(folder, loaded);
  const { releases, diagnostics: inRecords } = readReleases(folder, viewer);
  diagnostics.push(...undeclared, ...inFiles, ...(base === undefined ? inRecords : []));

  const specs = Object.entries(settings).sort(([, a], [, b]) => Number(!a.route) - Number(!b.route));
  const files = new Map(specs.map(([id, { file }]) => [id, file]));
  const options = { variables: loaded.config.variables, viewer };
  const parts: string[] = [];
  const read: ReadFile = (file) => {
    parts.push(file);
    return folder.read(file);
  };
  const inSpecs: Diagnostic[] = [];
  const nows = new Map([...files].map(([id, file]) => [id, readSide(file, { ...options, read }, inSpecs)]));
  const last = releases[0]?.name;
  const olds =
    base === undefined
      ? last
        ? recordedSides(folder, last, viewer, diagnostics)
        : new Map<string, Side>()
      : committedSides(folder, base, { files, parts }, options, diagnostics);
  diagnostics.push(...inSpecs);
  const fresh = [...files.keys()].filter((id) => !olds.has(id));
  const gone = [...olds.keys()].filter((id) => !files.has(id));
  // One id that went and one that came are one spec under a new name.
  const renamed = fresh.length === 1 && gone.length === 1 ? gone.pop() : undefined;
  const pairs = [...nows].map(([id, now]): SpecPair => {
    const old = olds.get(id) ?? olds.get(renamed ?? '');
    // What is gone is shown at its place in today's files, which are the ones under review.
    return { id, old: old && { document: old.document }, now };
  });
  pairs.push(...gone.map((id) => ({ id, old: olds.get(id) })));
  return hasErrors(diagnostics) ? undefined : { root, pairs, base: base ?? last };
}

export async function diffFolder(
  site: string,
  options: SiteOptions,
  progress: Progress,
): Promise<Comparison & { specs?: SiteSpecs }> {
  progress('Reading');
  const diagnostics: Diagnostic[] = [];
  const specs = await readSiteSpecs(site, options, diagnostics);
  if (specs && specs.base === undefined) {
    const remedy = 'Record one with "gatefold release NAME", or compare with a git ref: "--base main".';
    return {
      diagnostics: [error('no-release', { file: releasesFolder }, 'The site has no release to compare with.', remedy)],
    };
  }
  progress('Comparing');
  return { specs, changes: specs && diffSite(specs.pairs, today()), diagnostics };
}
