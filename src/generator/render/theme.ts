import { resolve } from 'node:path';
import type { Renderer, Theme } from '../../theme/model.ts';
import { hashInputs } from '../config/module.ts';
import type { Config } from '../config/schema.ts';
import { type Diagnostic, error, hasErrors } from '../diagnostics.ts';
import { fingerprint, fingerprintOf } from '../hash.ts';
import { fileOf, type OutputFile } from '../output-file.ts';
import { buildId } from '../package.ts';
import type { Session } from '../session.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { createUrls } from '../urls.ts';
import { bundleScript, bundleStyles, bundleTheme } from './bundle.ts';
import { type Customisation, checkExports } from './customisation.ts';
import { readDefaultTheme } from './default-theme.ts';
import { importTheme } from './import-theme.ts';
import { reviewInputs } from './inputs.ts';

/** The theme's code and files, which `dev` keeps from one build to the next. */
interface BundledTheme extends Theme {
  /** Changes whenever the same page might render differently. */
  key: string;
  files: OutputFile[];
  /** The output paths that every page loads. */
  styles: string[];
  earlyScript: string;
  scripts: string[];
  /** Whether the site's own code runs while a page renders. */
  customised: boolean;
  /** The code of a customised theme, for other threads to run. */
  server?: string;
  /** The React pages that also run in the browser. */
  hydratedPages: string[];
}

export type LoadedTheme = BundledTheme & Renderer;

/** Each build has its own renderer, and so its own cache of HTML. */
const forBuild = (theme: BundledTheme): LoadedTheme => ({ ...theme, ...theme.createRenderer() });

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
  const modules = config.docusaurus && (await import('./docusaurus.ts')).docusaurusModules(folder, config);
  const inModules = modules?.diagnostics ?? [];
  if (hasErrors(inModules)) return { diagnostics: inModules };
  const keyOf = (inputs: string[]): string =>
    fingerprintOf(custom, sheets, config.colors, config.baseUrl, modules?.key, hashInputs(inputs));
  const known = session.slots.get('theme');
  const last = known?.value as { theme: BundledTheme; inputs: string[] } | undefined;
  if (last && known?.key === keyOf(last.inputs)) return { theme: forBuild(last.theme), diagnostics: inModules };

  const customised = Object.values(custom).some((files) => Object.keys(files).length > 0);
  const allSheets = [...((!customised && modules?.sheets) || []), ...sheets];
  const [bundled, own, script] = await Promise.all([
    customised
      ? bundleTheme(folder.root, custom, config.baseUrl, createUrls(config, '').file('assets/theme'), modules)
      : undefined,
    allSheets.length > 0 ? bundleStyles(folder.root, allSheets, config.baseUrl, modules?.plugins) : undefined,
    modules?.script ? bundleScript(folder.root, modules.script, modules.plugins) : undefined,
  ]);
  const further = [...(own?.styles?.inputs ?? []), ...(script?.inputs ?? [])];
  const review = reviewInputs(folder, [...(bundled?.theme?.inputs ?? []), ...further], config.publicFiles);
  const diagnostics = [bundled, own, script, review].flatMap((part) => part?.diagnostics ?? []);
  if (diagnostics.length > 0) return { diagnostics };
  const server = bundled?.theme?.server;
  let module: Theme;
  try {
    module = await importTheme(server);
  } catch (cause) {
    if (!server) throw cause;
    const remedy = 'Components also run at build time: use "window" and "document" only in effects and handlers.';
    return {
      diagnostics: [
        error('invalid-script', { file: 'theme' }, `Loading the site's components failed: ${cause}`, remedy),
      ],
    };
  }

  const unusable = checkExports(custom, module.custom);
  if (unusable.length > 0) return { diagnostics: unusable };

  const base = bundled?.theme ?? readDefaultTheme();
  const css = [base.css, module.colorStyles(config.colors), own?.styles?.css ?? ''].join('');
  const sheet = fileOf(`assets/theme/site-${fingerprint(css).slice(0, 10)}.css`, css);
  const assets = new Map(
    [...base.assets, ...(own?.styles?.assets ?? []), ...(script?.assets ?? [])].map(({ name, bytes }) => [
      `assets/theme/${name}`,
      bytes,
    ]),
  );
  const scriptsNamed = (name: string): string[] =>
    [...assets.keys()].filter((path) => path.startsWith(`assets/theme/${name}-`) && path.endsWith('.js'));
  const theme: BundledTheme = {
    ...module,
    key: fingerprintOf(buildId, server, review.isVolatile && Math.random()),
    files: [sheet, ...Array.from(assets, ([path, bytes]) => fileOf(path, bytes))],
    styles: [sheet.path],
    earlyScript: scriptsNamed('early')[0] as string,
    scripts: ['main', 'clientModules'].flatMap(scriptsNamed),
    customised,
    server,
    hydratedPages: base.hydratedPages ?? [],
  };
  const inputs = [...base.inputs, ...further].map((input) => resolve(folder.root, input));
  // A missing package is none of the inputs, so it is looked for again in each build.
  if (!inModules.some(({ code }) => code === 'missing-package'))
    session.slots.set('theme', { key: keyOf(inputs), value: { theme, inputs } });
  return { theme: forBuild(theme), diagnostics: inModules };
}
