import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Diagnostic, error } from '../../diagnostics.ts';
import { realPath } from '../../paths.ts';
import type { Progress } from '../../progress.ts';
import { finishWriting, writeAll } from '../write.ts';
import { convert } from './convert.ts';
import { createMove, type Move, pathFrom, toJson } from './move.ts';
import { UnreadableFile } from './old/read.ts';
import { isFolder } from './old/resolve.ts';
import { readOldSite } from './old/site.ts';
import type { Options } from './old/values.ts';
import { noteLeftOut, repair, repairLoading } from './repair.ts';
import { groupNotes, printReport, reportName } from './report.ts';
import { Imported, printConfig } from './settings/print.ts';
import { listRedirects } from './settings/redirects.ts';
import type { Spec } from './specs/listed.ts';
import { openTrial } from './trial.ts';

export interface Migration {
  /** Why nothing was written. Files are from the old site's folder, as in `notes`. */
  refusals: Diagnostic[];
  /** What was not carried over. */
  notes: Diagnostic[];
  /** What `check` says of the new site. */
  diagnostics: Diagnostic[];
  pages: number;
}

/** A repair can bring the next fault to light, but a chain of them is short. */
const mostRounds = 12;

/** A longer list gets a file of its own. */
const mostRedirectsInConfig = 20;

/** Tries the site and repairs it until it builds, or nothing more can be done. */
async function makeItBuild(
  move: Move,
  settings: Options,
  specs: Spec[],
): Promise<Pick<Migration, 'diagnostics' | 'pages'>> {
  const trial = openTrial(move);
  const loadFault = async (without: string[]): Promise<Diagnostic | undefined> => {
    const code = [...move.files].filter(([place]) => !without.includes(place) && !/\.mdx?$/.test(place));
    return (await trial.run(new Map(code))).diagnostics.find(({ file }) => file === 'theme');
  };
  try {
    for (let round = 1, hasRedirects = false; ; round++) {
      move.files.set('site.config.ts', printConfig(settings));
      const { plan, diagnostics } = await trial.run();
      const outcome = { diagnostics, pages: plan?.site.locales.flatMap(({ pages }) => pages).length ?? 0 };
      const faults = diagnostics.filter(({ severity }) => severity === 'error');
      // Redirects are made from the routes, and links may rely on them.
      const isSound = faults.every(({ code }) => /^broken-(?:link|anchor)/.test(code));
      if (round === mostRounds) return outcome;
      if (
        !isSound &&
        repair(
          move,
          settings,
          faults.filter(({ code }) => hasRedirects || code !== 'broken-link'),
        )
      )
        continue;
      if (faults.some(({ file }) => file === 'theme') && (await repairLoading(move, loadFault))) continue;
      if (plan && !hasRedirects) {
        hasRedirects = true;
        const redirects = listRedirects(move, specs, plan.site.locales[0]?.pages.map((page) => page.plan.route) ?? []);
        const isLong = redirects.length > mostRedirectsInConfig;
        if (isLong) move.files.set('redirects.json', toJson(redirects));
        if (redirects.length > 0) settings.redirects = isLong ? new Imported('./redirects.json', 'default') : redirects;
        if (redirects.length > 0) continue;
      }
      if (!repair(move, settings, faults)) return outcome;
    }
  } finally {
    trial.close();
  }
}

/** Reads the old site from its own folder, as Docusaurus does: a config may name files from there. */
async function inFolder<T>(folder: string, work: () => Promise<T>): Promise<T> {
  const before = process.cwd();
  process.chdir(folder);
  try {
    return await work();
  } finally {
    process.chdir(before);
  }
}

/** Writes a Gatefold site in the new folder `to` from the Docusaurus site in `from`, which is only read. */
export async function migrate(from: string, to: string, progress: Progress = () => {}): Promise<Migration> {
  const [root, target] = [realPath(resolve(from)), realPath(resolve(to))];
  const refuse = (...refusals: Diagnostic[]): Migration => ({ refusals, notes: [], diagnostics: [], pages: 0 });
  const atTarget = { file: pathFrom(root, target) || '.' };
  const taken = (problem: string): Migration =>
    refuse(error('unsafe-output', atTarget, problem, 'Name a new or empty folder.'));
  if (!isFolder(root))
    return refuse(
      error('missing-site', { file: '.' }, 'This is not a folder.', 'Name the folder that has docusaurus.config.js.'),
    );
  if (existsSync(target) && !isFolder(target)) return taken('This is a file.');
  if (target !== root && (await finishWriting(target)).finished.length > 0)
    return taken('An earlier move into this folder was stopped, and is now complete.');
  if (existsSync(target) && readdirSync(target).some((name) => !name.startsWith('.')))
    return taken('This folder is not empty.');

  return inFolder(root, async () => {
    progress('Reading the site');
    const old = await readOldSite(root);
    if ('severity' in old) return refuse(old);
    const move = createMove(old, target, progress);
    const { settings, specs } = await convert(move);
    progress('Trying the new site');
    const outcome = await makeItBuild(move, settings, specs);
    noteLeftOut(move, outcome.diagnostics);
    const notes = groupNotes(move.notes);
    move.files.set(reportName, printReport(notes, outcome.diagnostics));
    // A repository's own dot files, such as .gitignore, stay as they are.
    for (const place of move.files.keys()) if (existsSync(join(target, place))) move.files.delete(place);
    progress('Writing');
    const failures = await writeAll(target, move.files);
    return failures.length > 0
      ? refuse(...failures.map((each) => ({ ...each, ...atTarget })))
      : { ...outcome, refusals: [], notes };
  }).catch((cause) => {
    if (!(cause instanceof UnreadableFile)) throw cause;
    return refuse({ ...cause.diagnostic, file: pathFrom(root, cause.diagnostic.file) });
  });
}
