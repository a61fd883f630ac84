import { lazy } from '../../shared/memo.ts';
import type { OpenApiDocument } from '../../shared/openapi.ts';
import type { Config, SpecConfig } from '../config/schema.ts';
import type { Diagnostic } from '../diagnostics.ts';
import { fingerprintOf } from '../hash.ts';
import type { Translations } from '../i18n/index.ts';
import { type ApiSpec, checkSpec, openSpec } from '../openapi/index.ts';
import { linkFinder } from '../openapi/link-lines.ts';
import { documentOf, locator, type ReadSpec } from '../openapi/read/index.ts';
import type { Progress } from '../progress.ts';
import { markReleases } from '../releases/marks.ts';
import { fromSlot, type Session } from '../session.ts';
import type { SiteFolder } from '../sources/folder.ts';
import type { Cached } from './cached.ts';
import { type Job, textOf } from './jobs.ts';
import type { Releases } from './releases.ts';
import type { Result, Runner } from './runner.ts';
import type { VersionFiles } from './scan.ts';
import { type StoredPage, storedPages } from './stored-pages.ts';
import type { Placing } from './thread-pages.ts';

/** One version's specs in one locale, by id. `key` changes whenever any of them does. */
export interface SpecSet {
  specs: Map<string, ApiSpec>;
  key: string;
}

/** A spec that has a route. */
export interface SpecPages {
  id: string;
  settings: SpecConfig;
  /** The files that it was read from. */
  files: string[];
  key: string;
  pages: StoredPage[];
}

export type ReadSpecs = Map<string, Result<'spec'>>;

/** One for each file. */
export function specJobs(versions: VersionFiles[]): (Job & { task: 'spec' })[] {
  const jobs = versions.flatMap(({ specs, frozen }) =>
    Object.values(specs).map(({ file }) => ({ task: 'spec' as const, file, variables: frozen?.variables })),
  );
  return [...new Map(jobs.map((job) => [job.file, job])).values()];
}

export async function readSpecs(versions: VersionFiles[], runner: Runner): Promise<ReadSpecs> {
  const jobs = specJobs(versions);
  const results = await runner.run(jobs);
  return new Map(jobs.map(({ file }, index) => [file, results[index] as Result<'spec'>]));
}

/** Only today's specs are validated: a snapshot's cannot be corrected. It runs beside the rest of the build. */
export async function validateSpecs(version: VersionFiles, read: ReadSpecs, runner: Runner): Promise<Diagnostic[]> {
  const results = Object.values(version.specs).flatMap(({ file }) => read.get(file) ?? []);
  // Copies, or a thread would be sent the whole cache that they are views of.
  const jobs = results.flatMap(({ hash, parts }) =>
    parts.map((part) => ({ task: 'validate' as const, hash, spec: new Uint8Array(part) })),
  );
  return (await runner.run(jobs, { background: true })).flatMap(({ head }) => head.diagnostics);
}

export interface SpecContext {
  folder: SiteFolder;
  session: Session;
  runner: Runner;
  cached: Cached;
  read: ReadSpecs;
  recorded: Releases;
  config: Config;
  progress: Progress;
  translations?: Translations;
  strings: Placing['strings'];
}

export type ModelledSpecs = SpecSet & { references: SpecPages[]; diagnostics: Diagnostic[] };

export async function modelSpecs(
  version: VersionFiles,
  locale: string,
  context: SpecContext,
  translate: (text: string) => string,
): Promise<ModelledSpecs> {
  const { folder, session, runner, read, config, progress, translations, recorded, strings } = context;
  const { fastParser, url, baseUrl, locales, trailingSlash } = config;
  const placing = { settings: { url, baseUrl, locales, trailingSlash }, locale, strings };
  const { cache, pool } = session;
  const store = { cache, used: runner.used, pool, placing, search: config.search !== false, progress };
  const opened = new Map<string, () => ApiSpec>();
  const references: Promise<SpecPages>[] = [];
  const diagnostics = [...recorded.diagnostics];
  const keys = Object.entries(version.specs).map(([id, given]) => {
    const result = read.get(given.file);
    if (!result?.parts[0]) return id;
    const settings = {
      ...given,
      title: given.title && translate(given.title),
      notice: given.notice && translate(given.notice),
    };
    const key = fingerprintOf(id, result.hash, settings, fastParser, translations?.specsKey, recorded.key);
    const model = (): ApiSpec => {
      const { source, original } = fromSlot(session, `spec ${given.file}`, result.hash, () => {
        const source: ReadSpec = JSON.parse(textOf(result.parts[0]));
        return { source, original: documentOf(source) as OpenApiDocument };
      });
      const translated = translations?.translateSpec(original, id);
      const locate = locator(source, folder.read);
      const pinpoint = linkFinder(folder.read);
      return openSpec({
        id,
        document: markReleases(translated?.document ?? original, id, recorded.releases),
        original,
        settings,
        fastParser,
        locate: (path, url) => pinpoint(translated?.locate(path) ?? locate(path), url),
      });
    };
    // A model knows no URL, so the locales that translate nothing of a spec share one.
    const isTranslated = translations?.specsKey || settings.title !== given.title || settings.notice !== given.notice;
    const slot = `model ${version.prefix} ${isTranslated ? locale : ''} ${id}`;
    // It is opened only when something needs it, which a warm build seldom does.
    const spec = lazy(() => fromSlot(session, slot, key, model));
    opened.set(id, spec);
    // A snapshot's spec was checked before it was frozen.
    if (version.name === undefined) diagnostics.push(...context.cached(`faults ${key}`, () => checkSpec(spec())));
    if (settings.route === undefined) return key;
    const files = result.reads.map(([file]) => file);
    const stored = storedPages(spec, key, { ...store, source: result.parts[0] });
    references.push(stored.then((pages) => ({ id, settings, files, key, pages })));
    return key;
  });
  const specs = lazy(() => new Map([...opened].map(([id, spec]) => [id, spec()])));
  return {
    get specs() {
      return specs();
    },
    references: await Promise.all(references),
    diagnostics,
    key: fingerprintOf(keys),
  };
}
