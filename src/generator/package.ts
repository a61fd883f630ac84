import { fileURLToPath } from 'node:url';

declare const GATEFOLD_BUILD: string;

/** Changes with Gatefold's code. */
export const buildId: string = GATEFOLD_BUILD;

/** The absolute path of one of Gatefold's own files. All compiled code lies directly in bin/dist. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
