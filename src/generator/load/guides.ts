import type { Root } from 'hast';
import type { Diagnostic } from '../diagnostics.ts';
import type { Body, Outline, TwinPart } from '../markdown/document.ts';
import type { Progress } from '../progress.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { type Job, textOf } from './jobs.ts';
import type { Runner } from './runner.ts';
import { type GuideFiles, translationRoot } from './scan.ts';

/** One parsed file. Every edition that shows it shares this. */
export interface GuideSource {
  file: string;
  outline: Outline;
  /** Changes whenever the parse result may have. */
  hash: string;
  /** What a translation of this text records as its `source_hash`. */
  sourceHash?: string;
  /** The files that it was read from: itself, and what it imports. */
  files: string[];
  body(): Omit<Body, 'twin'>;
  /** The same as JSON. */
  bodyText(): string;
  twin(): TwinPart[];
  search(): string;
  /** If it has components of the site. It is then not for publishing until `inLocale` has rendered them. */
  tree?(): Root;
}

export function guideSource(
  { file, outline, hash, sourceHash, files }: Pick<GuideSource, 'file' | 'outline' | 'hash' | 'sourceHash' | 'files'>,
  [body, twin, search, tree]: Uint8Array[],
): GuideSource {
  return {
    file,
    outline,
    hash,
    sourceHash,
    files,
    body: () => JSON.parse(textOf(body)),
    bodyText: () => textOf(body),
    twin: () => JSON.parse(textOf(twin)),
    search: () => textOf(search),
    tree: tree && (() => JSON.parse(textOf(tree))),
  };
}

/** The parsing of one version's guides and their translations. */
export function guideJobs(folder: SiteFolder, version: GuideFiles, locales: string[]): (Job & { task: 'guide' })[] {
  const job = { task: 'guide' as const, folders: version.folders, variables: version.frozen?.variables };
  const originals = version.guides.map((path) => ({ ...job, file: version.content + path }));
  const translations = locales.slice(1).flatMap((locale) => {
    const roots: [string, string] = [translationRoot(version, locale), version.content];
    const files = version.guides.map((path) => roots[0] + path).filter(folder.isFile);
    return files.map((file) => ({ ...job, file, roots }));
  });
  return [...originals, ...translations];
}

/** Parses every guide and translation in one batch, and gives them by file. */
export async function readGuides(
  folder: SiteFolder,
  versions: GuideFiles[],
  locales: string[],
  runner: Runner,
  progress: Progress,
  background = false,
): Promise<{ guides: Map<string, GuideSource>; diagnostics: Diagnostic[] }> {
  const jobs = versions.flatMap((version) => guideJobs(folder, version, locales));
  const results = await runner.run(jobs, { background, onProgress: (done, total) => progress('Parsing', done, total) });
  const guides = new Map<string, GuideSource>();
  results.forEach(({ head: { outline, sourceHash }, parts, hash, reads }, index) => {
    const files = reads.map(([read]) => read);
    const file = jobs[index]?.file;
    if (outline && file) guides.set(file, guideSource({ file, outline, hash, sourceHash, files }, parts));
  });
  return { guides, diagnostics: results.flatMap((result) => result.head.diagnostics) };
}
