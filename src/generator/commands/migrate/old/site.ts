import { join } from 'node:path';
import { type Diagnostic, error } from '../../../diagnostics.ts';
import { UnreadableFile } from './read.ts';
import { isFile, specifierOf } from './resolve.ts';
import { createScripts, type Scripts } from './scripts.ts';
import { asList, asOptions, asText, isOptions, type Options } from './values.ts';

/** A plugin, a theme or a preset. */
export interface Plugin {
  /** With no prefix: `content-docs` for `@docusaurus/plugin-content-docs`. */
  name: string;
  /** As the config names it. */
  typed: string;
  options: Options;
}

/** A Docusaurus site, as its config describes it. */
export interface OldSite {
  root: string;
  /** The config's file name. */
  file: string;
  config: Options;
  themeConfig: Options;
  /** The classic preset is spelled out as its plugins. */
  plugins: Plugin[];
  scripts: Scripts;
}

function pluginOf(entry: unknown, scripts: Scripts): Plugin {
  const [module, options] = asList(entry);
  const given = asText(module) ?? scripts.originOf(module)?.from ?? (module as { name?: string }).name;
  const typed = specifierOf(given ?? '') ?? (given || 'a function');
  const name = typed.replace(/^@docusaurus\/(?:plugin|preset|theme)-|^docusaurus-(?:plugin|preset|theme)-/, '');
  // The classic theme and the classic preset share a short name.
  return { name: typed === '@docusaurus/theme-classic' ? 'theme-classic' : name, typed, options: asOptions(options) };
}

/** The plugins of the classic preset, by the key of their options, and whether each is on without any. */
const classic: [key: string, name: string, isOn: boolean][] = [
  ['docs', 'content-docs', true],
  ['blog', 'content-blog', true],
  ['pages', 'content-pages', true],
  ['theme', 'theme-classic', true],
  ['gtag', 'google-gtag', false],
  ['googleTagManager', 'google-tag-manager', false],
  ['googleAnalytics', 'google-analytics', false],
];

function spellOut(preset: Plugin): Plugin[] {
  if (preset.name !== 'classic') return [preset];
  return classic
    .filter(([key, , isOn]) => preset.options[key] ?? isOn)
    .map(([key, name]) => ({ name, typed: name, options: asOptions(preset.options[key]) }));
}

/** Runs the config. As in Docusaurus, the current folder must be the site's. */
export async function readOldSite(root: string): Promise<OldSite | Diagnostic> {
  const names = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'].map((extension) => `docusaurus.config.${extension}`);
  const file = names.find((name) => isFile(join(root, name)));
  if (!file) {
    const remedy = 'Name the folder that has one. It is often "website".';
    return error('missing-site', { file: '.' }, 'This folder has no docusaurus.config file.', remedy);
  }
  const scripts = createScripts();
  try {
    const exported = scripts.run(join(root, file));
    const config: unknown = await (typeof exported === 'function' ? exported() : exported);
    if (!isOptions(config) || Object.keys(config).length === 0) throw new Error('It exports no settings');
    const pluginsIn = (key: string): Plugin[] =>
      asList(config[key])
        .filter((entry) => entry && asList(entry)[0])
        .map((entry) => pluginOf(entry, scripts));
    const plugins = [...pluginsIn('presets').flatMap(spellOut), ...pluginsIn('plugins'), ...pluginsIn('themes')];
    return { root, file, config, themeConfig: asOptions(config.themeConfig), plugins, scripts };
  } catch (cause) {
    if (cause instanceof UnreadableFile) throw cause;
    const remedy = "Install the site's packages and set its environment variables, as for a Docusaurus build.";
    return error('invalid-config', { file }, `Running the file failed: ${(cause as Error)?.message ?? cause}`, remedy);
  }
}

export const pluginsNamed = ({ plugins }: OldSite, name: string): Options[] =>
  plugins.filter((plugin) => plugin.name === name).map(({ options }) => options);

/** What an instance of a plugin adds to the name of its folder of translations. */
export const suffixOf = ({ id = 'default' }: Options): string => (id === 'default' ? '' : `-${id}`);
