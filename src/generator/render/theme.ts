import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Theme } from '../../theme/model.ts';
import { hashInputs, importCode } from '../config/module.ts';
import type { Config } from '../config/schema.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import { fingerprint, fingerprintOf } from '../hash.ts';
import { fileOf, type OutputFile } from '../output-file.ts';
import { buildId } from '../package.ts';
import type { Session } from '../session.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { bundleStyles, bundleTheme, type Customisation } from './bundle.ts';
import { defaultServer, readDefaultTheme } from './default-theme.ts';

export interface LoadedTheme extends Theme {
  /** Changes whenever the same page might render differently. */
  key: string;
  files: OutputFile[];
  /** The output paths that every page loads. */
  styles: string[];
  scripts: string[];
  /** Whether the site's own code runs while a page renders. */
  customised: boolean;
}

interface Outcome {
  theme?: LoadedTheme;
  diagnostics: Diagnostic[];
}

export async function loadTheme(
  folder: SiteFolder,
  config: Config,
  custom: Customisation,
  session: Session,
): Promise<Outcome> {
  const sheets = [...config.customCss, ...(folder.isFile('theme/custom.css') ? ['theme/custom.css'] : [])];
  const keyOf = (inputs: string[]): string =>
    fingerprintOf(custom, sheets, config.colors, config.baseUrl, hashInputs(inputs));
  const known = session.slots.get('theme');
  const last = known?.value as { theme: LoadedTheme; inputs: string[] } | undefined;
  if (last && known?.key === keyOf(last.inputs)) return { theme: last.theme, diagnostics: [] };

  const customised = Object.values(custom).some((files) => Object.keys(files).length > 0);
  const [bundled, own] = await Promise.all([
    customised ? bundleTheme(folder.root, custom, config.baseUrl) : undefined,
    sheets.length > 0 ? bundleStyles(folder.root, sheets, config.baseUrl) : undefined,
  ]);
  const diagnostics = [...(bundled?.diagnostics ?? []), ...(own?.diagnostics ?? [])];
  if (diagnostics.length > 0) return { diagnostics };
  const server = bundled?.theme?.server;
  let module: Theme;
  try {
    module = await (server ? importCode<Theme>(server) : import(pathToFileURL(defaultServer).href));
  } catch (cause) {
    if (!server) throw cause;
    const remedy = 'Components also run at build time: use "window" and "document" only in effects and handlers.';
    return {
      diagnostics: [
        error('invalid-script', { file: 'theme' }, `Loading the site's components failed: ${cause}`, remedy),
      ],
    };
  }

  const base = bundled?.theme ?? readDefaultTheme();
  const css = [base.css, module.colorStyles(config.colors), own?.styles?.css ?? ''].join('');
  const sheet = fileOf(`assets/theme/site-${fingerprint(css).slice(0, 10)}.css`, css);
  const assets = new Map(
    [...base.assets, ...(own?.styles?.assets ?? [])].map(({ name, bytes }) => [`assets/theme/${name}`, bytes]),
  );
  const theme: LoadedTheme = {
    ...module,
    key: fingerprintOf(buildId, server),
    files: [sheet, ...Array.from(assets, ([path, bytes]) => fileOf(path, bytes))],
    styles: [sheet.path],
    scripts: [...assets.keys()].filter((path) => /^assets\/theme\/main-\w+\.js$/.test(path)),
    customised,
  };
  const inputs = [...base.inputs, ...(own?.styles?.inputs ?? [])].map((input) => resolve(folder.root, input));
  session.slots.set('theme', { key: keyOf(inputs), value: { theme, inputs } });
  return { theme, diagnostics };
}
