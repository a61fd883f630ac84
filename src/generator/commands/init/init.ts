import { constants, copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packageFile } from '../../package.ts';
import { openFolder } from '../../sources/folder.ts';

/** npm leaves a file named `.gitignore` out of a package. */
const renamed: Record<string, string> = { gitignore: '.gitignore' };

/** Copies the starter site into a folder. A file that is already there is kept. */
export function init(folder: string): { created: string[]; kept: string[] } {
  const starter = openFolder(packageFile('src/generator/commands/init/starter'), []);
  const result = { created: [] as string[], kept: [] as string[] };
  for (const file of starter.list('.').files) {
    const name = renamed[file] ?? file;
    const target = join(folder, name);
    const exists = existsSync(target);
    result[exists ? 'kept' : 'created'].push(name);
    if (exists) continue;
    mkdirSync(dirname(target), { recursive: true });
    copyFileSync(join(starter.root, file), target, constants.COPYFILE_EXCL);
  }
  return result;
}
