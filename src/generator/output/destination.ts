import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { Config } from '../config/schema.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import { isInside, realPath } from '../paths.ts';
import { siteFolders } from '../sources/layout.ts';
import { isDamaged, manifestName, workName } from './manifest.ts';

/** What a host's empty checkout or a file browser leaves in a folder that is otherwise free. */
const harmless = new Set(['.git', '.gitignore', '.gitkeep', '.nojekyll', 'CNAME', '.DS_Store', 'Thumbs.db', workName]);

/** Refuses an output folder that overlaps the sources, or that holds something other than a built site. */
export function checkDestination(root: string, out: string, config: Config): Diagnostic[] {
  const refuse = (problem: string, remedy: string): Diagnostic[] => [
    error('unsafe-output', { file: relative(root, out) || '.' }, `The output folder ${problem}.`, remedy),
  ];
  const elsewhere = 'Give --out a folder of its own.';
  if (isInside(out, root)) return refuse('holds the site itself', elsewhere);
  const specFiles = Object.values(config.specs ?? {}).map((spec) => spec.file);
  // Guides may lie directly in the site folder, and then `out/` is never read as guides.
  const content = config.contentDir === '.' && out === join(root, 'out') ? [] : [config.contentDir];
  content.push(...config.docs.flatMap(({ path }) => path ?? []));
  for (const source of [...content, ...siteFolders, ...config.specDirs, ...specFiles, '.git', '.gatefold']) {
    const path = realPath(resolve(root, source));
    if (isInside(out, path) || isInside(path, out)) return refuse(`overlaps the sources in "${source}"`, elsewhere);
  }
  if (!existsSync(out)) return [];
  if (!statSync(out).isDirectory()) return refuse('is a file', elsewhere);
  const names = readdirSync(out);
  const other = names.find((name) => !harmless.has(name) && name !== manifestName);
  if (other === undefined) return [];
  if (!names.includes(manifestName)) {
    const problem = `holds "${other}" and no ${manifestName}, so Gatefold did not build it`;
    return refuse(problem, 'Empty it, or give --out another folder.');
  }
  if (!isDamaged(out)) return [];
  // Building on would leave the pages of drafts and deleted guides in place for good.
  const at = { file: relative(root, join(out, manifestName)) };
  const message = `${manifestName} is empty or damaged, so the files of the last build cannot be told from others.`;
  return [error('unsafe-output', at, message, 'Empty the output folder, and build again.')];
}
