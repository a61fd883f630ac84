import { type Level, levels } from '../../shared/changes.ts';
import { type Comparison, diffFiles, diffFolder, type SiteSpecs } from '../commands/diff/diff.ts';
import { changesAsAnnotations, changesAsJson, changesAsMarkdown, changesAsText, tallyChanges } from './changes.ts';
import { tuneForOneRun } from './engine.ts';
import { withProgress } from './progress.ts';
import { type Format, printable, printDiagnostics } from './report.ts';

interface DiffOptions {
  base?: string;
  format: Format | 'markdown';
  failOn?: Level;
  audience?: string[];
}

/** With `second`, both are spec files. Without, `first` is a site. */
export async function diffCommand(
  first: string,
  second: string | undefined,
  { base, format, failOn, audience: audiences = [] }: DiffOptions,
): Promise<number> {
  if (second !== undefined && base !== undefined) {
    console.error('--base compares a site with a git ref. Leave it out to compare two files.');
    return 2;
  }
  tuneForOneRun();
  const root = second === undefined ? first : '.';
  const { changes, specs, diagnostics }: Comparison & { specs?: SiteSpecs } = await withProgress((progress) =>
    second === undefined
      ? diffFolder(first, { base, audiences }, progress)
      : diffFiles(first, second, audiences, progress),
  );
  printDiagnostics(diagnostics, root, format === 'github' ? format : 'text');
  if (!changes) return 1;

  const total = `Found ${tallyChanges(changes, specs?.base && printable(specs.base))}.\n`;
  if (format === 'markdown') {
    const guides =
      specs &&
      (await withProgress(async (progress) =>
        (await import('../commands/diff/guides.ts')).affectedGuides(specs, changes, audiences, progress),
      ));
    process.stdout.write(changesAsMarkdown(changes, root, specs?.base, guides));
  } else if (format === 'json') process.stdout.write(changesAsJson(changes));
  else process.stdout.write((format === 'github' ? changesAsAnnotations : changesAsText)(changes, root) + total);
  return failOn && changes.some(({ level }) => levels.indexOf(level) <= levels.indexOf(failOn)) ? 1 : 0;
}
