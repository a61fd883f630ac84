import { type Diagnostic, error, unreadableFile } from '../diagnostics.ts';
import { hidingMarkIn } from '../gate/contents.ts';
import { isDataName, listIt } from '../gate/names.ts';
import type { SiteFolder } from '../sources/folder.ts';

/** Code that may give another result in the next build, though no file that it imports has changed. */
const readsTheWorld = /["'](?:node:)?(?:fs|child_process)\b|\bprocess\.env\b|\bnew Date\(\)|\bDate\.now\b/;

/** Looks at the site's own files among a bundle's `inputs`, which are paths from the site folder. */
export function reviewInputs(
  folder: SiteFolder,
  inputs: string[],
  publicFiles: string[],
): { isVolatile: boolean; diagnostics: Diagnostic[] } {
  const own = inputs
    .filter(
      (file) => /\.(?:[cm]?[jt]sx?|json|css)$/.test(file) && !/^\.\.|(?:^|\/)node_modules\/|^src\/theme\//.test(file),
    )
    .map((file) => ({ file, ...folder.read(file) }));
  // The bundler would take another encoding for garbage, and publish that.
  const misencoded = own.flatMap((one) =>
    one.text === undefined && one.problem.includes('UTF-8') ? [unreadableFile(one, one)] : [],
  );
  // An island would take the whole file to the browser.
  const marked = own.filter(
    ({ file, text = '' }) => isDataName(file) && !publicFiles.includes(file) && hidingMarkIn(file, text),
  );
  const message = 'A component imports this file, which has a part that is marked "x-internal" or "x-audience".';
  return {
    isVolatile: own.some(({ file, text = '' }) => !isDataName(file) && readsTheWorld.test(text)),
    diagnostics: [
      ...misencoded,
      ...marked.map(({ file }) =>
        error('private-file', { file }, message, `Import a file that holds only public data. ${listIt}`),
      ),
    ],
  };
}
