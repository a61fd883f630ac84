import type { BuildFailure, BuildOptions, Metafile, OutputFile } from 'esbuild';
import { type Diagnostic, error } from './diagnostics.ts';

export interface Bundle {
  outputFiles: OutputFile[];
  metafile: Metafile;
}

/** Bundles in memory. A fault in the site's code is a diagnostic, given to `file` when esbuild names no place. */
export async function bundle(
  root: string,
  file: string,
  options: BuildOptions,
): Promise<{ result?: Bundle; diagnostics: Diagnostic[] }> {
  const { build } = require('esbuild') as typeof import('esbuild');
  try {
    const shared = { absWorkingDir: root, bundle: true, format: 'esm', logLevel: 'silent' } as const;
    return { result: await build({ ...shared, ...options, write: false, metafile: true }), diagnostics: [] };
  } catch (cause) {
    const { errors } = cause as Partial<BuildFailure>;
    if (!errors) throw cause;
    const diagnostics = errors.map(({ text, location }) => {
      const inSite = location && !/^(<|gatefold:)/.test(location.file);
      const at = inSite ? { file: location.file, line: location.line, column: location.column + 1 } : { file };
      return error('invalid-script', at, `${text}.`, 'Correct the code, or install what it imports.');
    });
    return { diagnostics };
  }
}
