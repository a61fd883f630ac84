import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Diagnostic } from '../../diagnostics.ts';
import { packageFile } from '../../package.ts';
import { realPath } from '../../paths.ts';
import { releasesFolder } from '../../releases/layout.ts';
import { openFolder } from '../../sources/folder.ts';
import { type Contents, finishWriting, writeAll } from '../write.ts';

/** npm leaves a file named `.gitignore` out of a package. */
const renamed: Record<string, string> = { gitignore: '.gitignore' };

/** Copies the starter site into a folder. A file that is already there is kept. */
export async function init(folder: string): Promise<{ created: string[]; kept: string[]; diagnostics: Diagnostic[] }> {
  const root = realPath(resolve(folder));
  const starter = openFolder(packageFile('src/generator/commands/init/starter'), []);
  const earlier = await finishWriting(root);
  const contents: Contents = new Map();
  const kept: string[] = [];
  // The starter's releases are imaginary, and must not become the history of a real API.
  const hasOwnApi = existsSync(join(root, 'specs'));
  for (const file of starter.list('.').files) {
    const name = renamed[file] ?? file;
    if (hasOwnApi && file.startsWith(releasesFolder)) continue;
    if (existsSync(join(root, name))) kept.push(name);
    else contents.set(name, readFileSync(join(starter.root, file)));
  }
  const diagnostics = earlier.diagnostics.length > 0 ? earlier.diagnostics : await writeAll(root, contents);
  return { created: [...contents.keys()], kept, diagnostics };
}
