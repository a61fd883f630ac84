import { existsSync, readFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { type Diagnostic, error, type Location } from '../diagnostics.ts';
import { checkSettings, lineInScript } from './issues.ts';
import type { SiteModule } from './module.ts';
import { type Config, configSchema } from './schema.ts';
import { type LoadedScript, loadScript, type ScriptCache } from './script.ts';

const configFiles = ['site.config.ts', 'site.config.mts', 'site.config.js', 'site.config.mjs'];

export interface LoadedConfig {
  config: Config;
  module?: SiteModule;
  /** Where a setting is written, or where `value` is within it. */
  locate(path: PropertyKey[], value?: string): Location;
}

export async function loadConfig(
  root: string,
  session: ScriptCache,
): Promise<{ loaded?: LoadedConfig; diagnostics: Diagnostic[] }> {
  const file = configFiles.find((name) => existsSync(join(root, name)));
  const script: LoadedScript = file ? await loadScript(root, file, session) : { value: {}, diagnostics: [] };
  if (script.diagnostics.length > 0) return { diagnostics: script.diagnostics };
  const text = file ? readFileSync(join(root, file), 'utf8') : '';
  const locate = (path: PropertyKey[], value?: string): Location =>
    file ? { file, line: lineInScript(text, path, value) } : { file: 'site.config.ts' };

  // Vite and Vitest give BASE_URL=/ to every program that they start, so that value counts only beside SITE_URL.
  const isSet = (name: string): boolean =>
    Boolean(process.env[name] && (process.env[name] !== '/' || process.env.SITE_URL));
  const overrides = Object.entries({ url: 'SITE_URL', baseUrl: 'BASE_URL' }).filter(([, name]) => isSet(name));
  const isObject = typeof script.value === 'object' && script.value !== null && !Array.isArray(script.value);
  const fromEnvironment = Object.fromEntries(overrides.map(([setting, name]) => [setting, process.env[name]]));
  const given = isObject ? { ...(script.value as object), ...fromEnvironment } : script.value;
  const { value, diagnostics } = checkSettings(configSchema, given, 'invalid-config', (path) => {
    const variable = overrides.find(([setting]) => setting === path[0])?.[1];
    return variable ? { file: `$${variable}` } : locate(path);
  });
  if (!value) return { diagnostics };
  const config = normalise(root, value);
  const conflicts = findConflicts(config, locate);
  return conflicts.length > 0
    ? { diagnostics: conflicts }
    : { loaded: { config, module: script.module, locate }, diagnostics };
}

/** One spelling for each path. A path in `url` is the base path, unless `baseUrl` gives one. */
function normalise(root: string, config: Config): Config {
  const url = config.url === undefined ? undefined : new URL(config.url);
  const base = config.baseUrl === '/' && url ? url.pathname : config.baseUrl;
  const inSite = (path: string): string =>
    relative(root, resolve(root, path.replaceAll('\\', '/'))).replaceAll(sep, '/') || '.';
  const specs = Object.entries(config.specs ?? {}).map(([id, spec]) => [id, { ...spec, file: inSite(spec.file) }]);
  return {
    ...config,
    url: url?.origin,
    baseUrl: `/${base}/`.replace(/\/+/g, '/'),
    contentDir: inSite(config.contentDir),
    publicFiles: config.publicFiles.map((path) => inSite(path).normalize()),
    sidebars: typeof config.sidebars === 'string' ? inSite(config.sidebars) : config.sidebars,
    docs: config.docs.map(({ id, path = id, sidebarPath, ...set }) => ({
      ...set,
      id: id.normalize(),
      path: inSite(path).normalize(),
      sidebarPath: sidebarPath && inSite(sidebarPath),
    })),
    specs: config.specs && Object.fromEntries(specs),
  };
}

function findConflicts(config: Config, locate: LoadedConfig['locate']): Diagnostic[] {
  const conflicts: Diagnostic[] = [];
  const report = (setting: string, message: string, remedy: string): void => {
    conflicts.push(error('invalid-config', locate([setting]), message, remedy));
  };
  config.locales.forEach((locale, index) => {
    const first = config.locales.findIndex((other) => other.toLowerCase() === locale.toLowerCase());
    if (first < index) report('locales', `The locale "${locale}" is listed twice.`, 'Remove one.');
    try {
      new Intl.Locale(locale);
    } catch {
      report('locales', `"${locale}" is not a language code.`, 'Use a BCP 47 code, such as "ja" or "pt-BR".');
    }
  });
  if (config.feedback?.analytics && !config.analytics) {
    report('feedback', 'Answers are to go to "analytics", which is not set.', 'Set it, or give "feedback" a "url".');
  }
  config.docs.forEach(({ id, path }, index) => {
    const earlier = config.docs.slice(0, index);
    if (earlier.some((other) => other.id.toLowerCase() === id.toLowerCase()))
      report('docs', `Two sets of guides have the id "${id}".`, 'Give each its own.');
    else if (path === '.' || path === config.contentDir || earlier.some((other) => other.path === path))
      report('docs', `The guides "${id}" have no folder of their own.`, 'Give them another "path".');
  });
  if (config.tableOfContents.minHeadingLevel > config.tableOfContents.maxHeadingLevel) {
    report('tableOfContents', '"minHeadingLevel" is above "maxHeadingLevel".', 'Swap them.');
  }
  return conflicts;
}
