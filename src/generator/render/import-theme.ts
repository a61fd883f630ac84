import { pathToFileURL } from 'node:url';
import type { Theme } from '../../theme/model.ts';
import { importCode } from '../config/module.ts';
import { packageFile } from '../package.ts';

export const defaultServer: string = packageFile('bin/dist/theme/server.js');

/** Runs the theme's code: the `server` bundle of a site with components of its own, or else the package's. */
export function importTheme(server: string | undefined): Promise<Theme> {
  return server ? importCode<Theme>(server) : import(pathToFileURL(defaultServer).href);
}
