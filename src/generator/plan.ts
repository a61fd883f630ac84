import { existsSync, statSync } from 'node:fs';
import { chooseViewer } from './config/audiences.ts';
import { loadConfig } from './config/load.ts';
import { including } from './config/sets.ts';
import { type Diagnostic, error } from './diagnostics.ts';
import { viewerOf, type Wanted } from './gate/audiences.ts';
import type { PublicFile } from './gate/output.ts';
import { withComponents } from './load/components.ts';
import { checkLocaleNames } from './load/locale-names.ts';
import { createRunner, type Runner } from './load/runner.ts';
import { openSite } from './load/site-folder.ts';
import { loadSources, type Sources } from './load/sources.ts';
import { siteFiles } from './output/files.ts';
import type { Progress } from './progress.ts';
import { findCustomisation } from './render/customisation.ts';
import { type LoadedTheme, loadTheme } from './render/theme.ts';
import { fromSlot, type Session } from './session.ts';
import { assemble, type Site } from './site/assemble.ts';
import { type Widen, withoutHidden } from './site/hidden.ts';
import { checkStillPublished } from './site/still-published/index.ts';
import { withoutUnreadEmbeds } from './site/unread-specs.ts';
import { checkPending } from './sources/pending.ts';

/** A site that is parsed, assembled and link-checked. Its files are rendered when they are asked for. */
export interface Plan {
  sources: Sources;
  theme: LoadedTheme;
  site: Site;
  /** All but the search indexes. */
  files: PublicFile[];
  runner: Runner;
  /** The names of the site's own components and islands. */
  components: string[];
}

export interface PlanOptions {
  session: Session;
  progress?: Progress;
  dev?: boolean;
  /** With none, the plan is of the public site. */
  audiences?: Wanted;
  /** A version to plan even if the settings leave it out: that of one set of guides, or of all. */
  include?: { name: string; setId?: string };
  /** What other builds of the site have reported, which this one need not repeat. */
  reported?: Diagnostic[];
}

/** The stages that `build`, `check` and `dev` share. `root` is a real path. Severities are not yet decided. */
export async function planSite(
  root: string,
  { session, progress = () => {}, dev = false, audiences, include, reported = [] }: PlanOptions,
): Promise<{ plan?: Plan; diagnostics: Diagnostic[] }> {
  if (!existsSync(root) || !statSync(root).isDirectory()) {
    return {
      diagnostics: [
        error(
          'missing-site',
          { file: '.' },
          'The site folder does not exist.',
          'Correct the path, or run "gatefold init".',
        ),
      ],
    };
  }
  const unfinished = checkPending(root);
  if (unfinished.length > 0) return { diagnostics: unfinished };
  progress('Reading');
  const { loaded, diagnostics: inConfig } = await loadConfig(root, session);
  if (!loaded) return { diagnostics: inConfig };
  const { viewer, diagnostics: undeclared } = chooseViewer(loaded, audiences, dev);
  if (undeclared.length > 0) return { diagnostics: undeclared };
  if (include) loaded.config = including(loaded.config, include.name, include.setId);
  const { variables, fastParser, search, remarkPlugins, rehypePlugins } = loaded.config;
  const folder = openSite(root, loaded.config);
  const { custom, diagnostics: inParts } = findCustomisation(folder, loaded.config);
  const components = Object.keys({ ...custom.components, ...custom.islands });
  const runner = createRunner(
    folder,
    { variables, fastParser, search: search !== false, components, remarkPlugins, rehypePlugins, viewer },
    loaded.module,
    session,
    loaded.config.cachePlugins,
  );

  const [sources, { theme, diagnostics: inTheme }] = await Promise.all([
    loadSources(folder, loaded, { session, runner, progress, dev, viewer }),
    loadTheme(folder, loaded.config, custom, session),
  ]);
  for (const [key, { entry }] of session.scripts) if (entry) runner.used.set(key, entry);
  const misnamed = [...sources.versions, ...sources.standalone.sets].flatMap((version) =>
    checkLocaleNames(folder, version, loaded.config.locales),
  );
  const stillPublished = await checkStillPublished(sources, runner, session);
  const diagnostics = [...inParts, ...inTheme, ...sources.diagnostics, ...misnamed, ...stillPublished];
  if (!theme) return { diagnostics };

  progress('Checking links');
  const own = assemble(await withComponents(sources, theme, session.cache, runner.used), theme);
  const widen: Widen = async (more) => {
    const wider = viewerOf(loaded.config.audiences, [...viewer.audiences, ...more]);
    const cache = new Map([...session.cache, ...runner.used]);
    const slots = fromSlot(session, `audiences ${wider.audiences}`, '', () => new Map());
    const options = { session: { ...session, cache, slots }, runner: runner.forViewer(wider, cache), viewer: wider };
    const read = await loadSources(folder, loaded, { ...options, progress: () => {}, dev: false, validate: false });
    return assemble(await withComponents(read, theme, cache, runner.used), theme);
  };
  const others = loaded.config.audiences.filter((name) => !viewer.audiences.includes(name));
  const site = await withoutHidden(own, { others, listed: loaded.config.publicFiles, widen, reported });
  const files = siteFiles(site, theme, diagnostics);
  return {
    plan: { sources, theme, site, files, runner, components },
    diagnostics: [...diagnostics, ...withoutUnreadEmbeds(site.diagnostics, sources)],
  };
}
