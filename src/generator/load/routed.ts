import { existsSync } from 'node:fs';
import type { OpenApiDocument } from '../../shared/openapi.ts';
import { chooseViewer } from '../config/audiences.ts';
import { loadConfig } from '../config/load.ts';
import { type Diagnostic, error, hasErrors } from '../diagnostics.ts';
import { documentOf, readSpec } from '../openapi/read/index.ts';
import { createSession } from '../session.ts';
import { scan } from './scan.ts';
import { openSite } from './site-folder.ts';

/** Today's specs that have a reference. No guide is read, so a fault in one does not matter. */
export async function readRoutedSpecs(
  root: string,
  audiences: readonly string[] = [],
): Promise<{ documents: OpenApiDocument[]; diagnostics: Diagnostic[] }> {
  const refuse = (code: string, message: string, remedy: string) => ({
    documents: [],
    diagnostics: [error(code, { file: '.' }, message, remedy)],
  });
  if (!existsSync(root)) return refuse('missing-site', 'The site folder does not exist.', 'Correct the path.');
  const { loaded, diagnostics: inConfig } = await loadConfig(root, createSession());
  if (!loaded) return { documents: [], diagnostics: inConfig };
  const { viewer, diagnostics: undeclared } = chooseViewer(loaded, audiences);
  if (undeclared.length > 0) return { documents: [], diagnostics: undeclared };
  const folder = openSite(root, loaded.config);
  const { specs: settings, diagnostics: inFolder } = await scan(folder, loaded);
  const routed = Object.values(settings).filter(({ route }) => route !== undefined);
  const options = { read: folder.read, variables: loaded.config.variables, viewer };
  const specs = routed.map(({ file }) => readSpec(file, options));
  if (specs.every(({ onlyFor }) => onlyFor) && !hasErrors(inFolder)) {
    const [audience] = specs[0]?.onlyFor ?? [];
    const remedy = audience
      ? `Every spec is for an audience. Add "--audience ${audience}".`
      : 'Put an OpenAPI file in specs/, or give one a route in the "specs" setting.';
    return refuse('no-spec', 'The site has no API reference to answer from.', remedy);
  }
  return {
    documents: specs.flatMap((spec) => documentOf(spec) ?? []),
    diagnostics: [...inFolder, ...specs.flatMap((spec) => spec.diagnostics)],
  };
}
