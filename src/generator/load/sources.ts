import { perObject } from '../../shared/memo.ts';
import type { Dataset } from '../../theme/model.ts';
import { themeStrings } from '../../theme/strings/index.ts';
import type { LoadedConfig } from '../config/load.ts';
import { configFor } from '../config/menus.ts';
import type { SpecConfig } from '../config/schema.ts';
import { guideSets } from '../config/sets.ts';
import type { Diagnostic } from '../diagnostics.ts';
import type { Viewer } from '../gate/marks.ts';
import type { Translations } from '../i18n/index.ts';
import type { Progress } from '../progress.ts';
import type { Session } from '../session.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { type History, readHistory } from '../sources/history.ts';
import { standaloneFolders } from '../sources/standalone.ts';
import { fillVariables } from '../variables.ts';
import { type Cached, createCached } from './cached.ts';
import { createCopier, type OpenCopy } from './copies.ts';
import { withFrozenDates } from './frozen-history.ts';
import { type GuideSource, readGuides } from './guides.ts';
import { loadReleases, type Releases } from './releases.ts';
import { jobsPerThread, type Runner } from './runner.ts';
import { scan, type VersionFiles } from './scan.ts';
import { readSidebars, type SidebarSources } from './sidebars.ts';
import { listStatic } from './site-folder.ts';
import {
  type ModelledSpecs,
  modelSpecs,
  type ReadSpecs,
  readSpecs,
  type SpecPages,
  type SpecSet,
  specJobs,
  validateSpecs,
} from './specs.ts';
import { readStandalone, type Standalone } from './standalone.ts';
import { loadTranslations } from './translations.ts';

/** Everything that the site folder says, parsed. Assembly needs nothing else. */
export interface Sources extends LoadedConfig {
  folder: SiteFolder;
  /** In `dev`, drafts are shown and no page view is sent. */
  dev: boolean;
  /** Whom the site is for. Guides' blocks, specs and the config's menus hold only what it may see. */
  viewer: Viewer;
  /** For each set of guides: today's version, then its snapshots. The first is today's of the default set. */
  versions: VersionFiles[];
  /** Today's specs, with the routes that the config gives them. A version's `specs` have the routes that it serves. */
  specSettings: Record<string, SpecConfig>;
  /** By file. */
  guides: Map<string, GuideSource>;
  /** By file, as they were read: not yet translated or modelled. */
  readSpecs: ReadSpecs;
  standalone: Standalone;
  statics: string[];
  /** The only way for a file's bytes to reach the output. */
  openCopy: OpenCopy;
  history: History;
  /** What keeps an unchanged snapshot from being modelled again. */
  cached: Cached;
  /** Each piece of the site's own text that has been asked for, as typed: what `ui.json` can translate. */
  labels: Set<string>;
  translate(version: VersionFiles, locale: string, text: string): string;
  stringsOf(locale: string): Record<string, string>;
  /** Today's, unless a version is given. */
  datasetsOf(locale: string, version?: VersionFiles): Dataset[];
  /** Whether a whole spec is for audiences that the viewer is not among. */
  isWithheld(spec: SpecConfig): boolean;
  releasesOf(version: VersionFiles): Releases;
  sidebarsOf(version: VersionFiles): SidebarSources;
  specsOf(version: VersionFiles, locale: string): SpecSet;
  referencesOf(version: VersionFiles, locale: string): SpecPages[];
  diagnostics: Diagnostic[];
  /** What validating the specs found. It is still running when the sources are ready. */
  validation: Promise<Diagnostic[]>;
}

export interface LoadOptions {
  session: Session;
  runner: Runner;
  progress: Progress;
  dev: boolean;
  viewer: Viewer;
  /** `false` is for sources that are only compared, and never published. */
  validate?: boolean;
}

export async function loadSources(
  folder: SiteFolder,
  whole: LoadedConfig,
  { session, runner, progress, dev, viewer, validate = true }: LoadOptions,
): Promise<Sources> {
  const inMenus: Diagnostic[] = [];
  const loaded = configFor(whole, viewer, inMenus);
  const { config } = loaded;
  const specFiles = Object.values(config.specs ?? {}).map(({ file }) => file);
  session.history ??= readHistory(folder.root, [
    ...guideSets(config).map(({ contentDir }) => contentDir),
    'locales',
    'versions',
    'specs',
    ...standaloneFolders,
    ...config.specDirs,
    ...specFiles,
  ]);
  const { versions, specs: specSettings, diagnostics } = await scan(folder, loaded);
  const today = versions[0] as VersionFiles;
  const statics = listStatic(folder, config);

  const standalone = readStandalone(folder, config);
  const sets = [...versions, ...standalone.sets];
  // A changed spec keeps this thread busy, and starts another to validate it. That one can parse a few guides first.
  const background =
    session.pool !== undefined &&
    config.remarkPlugins.length + config.rehypePlugins.length === 0 &&
    sets.flatMap(({ guides }) => guides).length * config.locales.length < jobsPerThread &&
    specJobs(versions).some(runner.isStale);
  const parsing = readGuides(folder, sets, config.locales, runner, progress, background);
  const read = await readSpecs(versions, runner);
  const validation = validate ? validateSpecs(today, read, runner) : Promise.resolve([]);
  if (!background) await parsing;
  const sidebars = new Map<VersionFiles, SidebarSources>();
  for (const version of versions) sidebars.set(version, await readSidebars(folder, version, loaded, session));

  const cached = createCached(session.cache, runner.used);
  const labels = new Set<string>();
  const translations = new Map<string, Translations>();
  const translate: Sources['translate'] = (version, locale, text) => {
    if (version.name === undefined) labels.add(text);
    const label = translations.get(version.prefix + locale)?.label(text) ?? translations.get(locale)?.label(text);
    return fillVariables(label ?? text, version.frozen?.variables ?? config.variables);
  };
  const releasesOf = perObject((version: VersionFiles) => loadReleases(folder, version, today, viewer, read, cached));
  const modelled = new Map<string, ModelledSpecs>();
  // All of today's sets have the same specs and catalogues.
  for (const version of versions.filter((one) => one === today || one.name !== undefined)) {
    const variables = version.frozen?.variables ?? config.variables;
    const recorded = releasesOf(version);
    for (const locale of config.locales) {
      const own = await loadTranslations(folder, version, locale, variables, session);
      if (own) translations.set(version.prefix + locale, own);
      const strings = { ...themeStrings(locale), ...translations.get(locale)?.strings };
      const context = { folder, session, runner, cached, read, recorded, config, progress, translations: own, strings };
      modelled.set(
        version.prefix + locale,
        await modelSpecs(version, locale, context, (text) => translate(version, locale, text)),
      );
    }
  }
  const specsOf = (version: VersionFiles, locale: string): ModelledSpecs =>
    modelled.get(version.prefix + locale) as ModelledSpecs;

  const parsed = await parsing;
  const found = [
    statics,
    parsed,
    standalone,
    ...sidebars.values(),
    ...translations.values(),
    // A frozen spec's warnings were given before it was frozen.
    ...[...read].map(([file, { head }]) => ({
      diagnostics: head.diagnostics.filter(
        ({ severity }) => severity === 'error' || !versions.some(({ specOrigins }) => file in specOrigins),
      ),
    })),
  ];
  const inSpecs = config.locales.map((locale) => specsOf(today, locale));
  const history = await session.history;
  return {
    ...loaded,
    folder,
    dev,
    viewer,
    versions,
    specSettings,
    guides: parsed.guides,
    readSpecs: read,
    standalone,
    statics: statics.files,
    openCopy: createCopier({ folder, config, versions, statics: statics.files, read, viewer }),
    // A symbolic link has the date of its target.
    history: withFrozenDates((file) => history(folder.targetOf(file) ?? file) ?? history(file), versions),
    cached,
    labels,
    translate,
    stringsOf: (locale) => translations.get(locale)?.strings ?? {},
    datasetsOf: (locale, version = today) =>
      Object.entries(version.frozen?.datasets ?? config.datasets).map(([name, { description, variants }]) => ({
        name,
        variants,
        description: translate(version.frozen ? version : today, locale, description),
      })),
    isWithheld: ({ file }) => read.get(file)?.head.onlyFor !== undefined,
    releasesOf,
    sidebarsOf: (version) => sidebars.get(version) as SidebarSources,
    specsOf,
    referencesOf: (version, locale) => specsOf(version, locale).references,
    diagnostics: [...diagnostics, ...inMenus, ...[...found, ...inSpecs].flatMap((part) => part.diagnostics)],
    validation,
  };
}
