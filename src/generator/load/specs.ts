import type { SpecConfig } from '../config/schema.ts';
import type { Diagnostic } from '../diagnostics.ts';
import type { Viewer } from '../gate/marks.ts';
import { fingerprintOf } from '../hash.ts';
import type { Translations } from '../i18n/index.ts';
import { type ApiSpec, checkSpec, openSpec, type ReferencePage } from '../openapi/index.ts';
import { linkFinder } from '../openapi/link-lines.ts';
import { documentOf, locator, type ReadSpec } from '../openapi/read/index.ts';
import { markReleases } from '../releases/marks.ts';
import { fromSlot, type Session } from '../session.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { textOf } from './jobs.ts';
import { loadReleases } from './releases.ts';
import type { Result, Runner } from './runner.ts';
import type { VersionFiles } from './scan.ts';
import { storedPages } from './stored-pages.ts';

/** One version's specs in one locale, by id. `key` changes whenever any of them does. */
export interface SpecSet {
  specs: Map<string, ApiSpec>;
  key: string;
}

/** A spec that has a route. */
export interface SpecPages {
  settings: SpecConfig;
  /** The files that it was read from. */
  files: string[];
  key: string;
  pages: ReferencePage[];
}

export type ReadSpecs = Map<string, Result<'spec'>>;

export async function readSpecs(versions: VersionFiles[], runner: Runner): Promise<ReadSpecs> {
  const files = [...new Set(versions.flatMap((version) => Object.values(version.specs).map((spec) => spec.file)))];
  const results = await runner.run(files.map((file) => ({ task: 'spec' as const, file })));
  return new Map(results.map((result, index) => [files[index] ?? '', result]));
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
  read: ReadSpecs;
  fastParser: boolean;
  viewer: Viewer;
  translations?: Translations;
}

export type ModelledSpecs = SpecSet & { references: SpecPages[]; diagnostics: Diagnostic[] };

export function modelSpecs(
  version: VersionFiles,
  locale: string,
  context: SpecContext,
  translate: (text: string) => string,
): ModelledSpecs {
  const { folder, session, runner, read, fastParser, translations } = context;
  const specs = new Map<string, ApiSpec>();
  const references: SpecPages[] = [];
  const recorded = loadReleases(folder, version, context.viewer);
  const diagnostics = [...recorded.diagnostics];
  const keys = Object.entries(version.specs).map(([id, given]) => {
    const result = read.get(given.file);
    if (!result?.parts[0]) return id;
    const { source, original } = fromSlot(session, `spec ${given.file}`, result.hash, () => {
      const source: ReadSpec = JSON.parse(textOf(result.parts[0]));
      return { source, original: documentOf(source) };
    });
    if (!original) return id;
    const settings = {
      ...given,
      title: given.title && translate(given.title),
      notice: given.notice && translate(given.notice),
    };
    const key = fingerprintOf(id, result.hash, settings, fastParser, translations?.specsKey, recorded.key);
    const { spec, faults } = fromSlot(session, `model ${version.prefix} ${locale} ${id}`, key, () => {
      const translated = translations?.translateSpec(original, id);
      const locate = locator(source, folder.read);
      const pinpoint = linkFinder(folder.read);
      const spec = openSpec({
        id,
        document: markReleases(translated?.document ?? original, id, recorded.releases),
        original,
        settings,
        fastParser,
        locate: (path, url) => pinpoint(translated?.locate(path) ?? locate(path), url),
      });
      return { spec, faults: checkSpec(spec) };
    });
    specs.set(id, spec);
    diagnostics.push(...faults);
    if (settings.route === undefined) return key;
    const pages = storedPages(spec, `${key} ${locale}`, session.cache, runner.used);
    references.push({ settings, files: result.reads.map(([file]) => file), key, pages });
    return key;
  });
  return { specs, references, diagnostics, key: fingerprintOf(keys) };
}
