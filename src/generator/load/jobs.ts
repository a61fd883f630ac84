import { type Diagnostic, error, unreadableFile, warning } from '../diagnostics.ts';
import { viewerOf } from '../gate/audiences.ts';
import { type PageMarks, refusePage, refuseUnfiltered } from '../gate/contents.ts';
import { maySee, type Viewer } from '../gate/marks.ts';
import { isReleaseRecord, type Refusal } from '../gate/names.ts';
import { fingerprint } from '../hash.ts';
import { sourceHash } from '../i18n/source-hash.ts';
import type { Document, MarkdownOptions, Outline, TextSection } from '../markdown/document.ts';
import { parseDocument } from '../markdown/parse.ts';
import { readSpec, validateSpec } from '../openapi/read/index.ts';
import type { Withheld } from '../releases/withheld.ts';
import { prepareSearch } from '../search/prepare.ts';
import type { FrozenFolders } from '../sources/frozen-paths.ts';
import type { FileText, ReadFile } from '../sources/read.ts';
import type { Entry } from '../tasks/cache.ts';
import { marksOfPage } from './page-marks.ts';

/** Work that depends only on these fields, the settings and the files that it reads. */
export type Job =
  | {
      task: 'guide';
      file: string;
      /** A translation's folder and its original's. A partial that is not translated is read from the second. */
      roots?: [translated: string, original: string];
      folders?: FrozenFolders;
      /** A snapshot's own, in place of today's. */
      variables?: Record<string, string>;
    }
  | { task: 'spec'; file: string; variables?: Record<string, string> }
  | { task: 'validate'; hash: string; spec: Uint8Array };

export interface Heads {
  /** Parts: see `guideParts`. */
  guide: { outline?: Outline; sourceHash?: string; diagnostics: Diagnostic[] };
  /** Parts: the `ReadSpec` as JSON, if it could be read. */
  spec: {
    diagnostics: Diagnostic[];
    hasInternalParts?: boolean;
    onlyFor?: readonly string[];
    hiddenParts?: string[];
    withheld?: Withheld;
  };
  validate: { diagnostics: Diagnostic[] };
}

export type Settings = Omit<MarkdownOptions, 'read'> & { search: boolean; viewer: Viewer };

/** `forViewer` says that another viewer may get another result. */
export type JobEntry = Entry & { forViewer?: boolean };

const encoder = new TextEncoder();

export function fingerprintRead(result: FileText): string {
  return fingerprint(result.text ?? `\0${result.problem}${result.remedy}`);
}

export async function runJob(job: Job, settings: Settings, readFile: ReadFile): Promise<JobEntry> {
  const reads = new Map<string, string>();
  const read: ReadFile = (file) => {
    const result = readFile(file);
    reads.set(file, fingerprintRead(result));
    return result;
  };
  // Most files have no mark, so their jobs never ask who is looking, and one result serves every build.
  let forViewer = false;
  const viewer = new Proxy(settings.viewer, {
    get(target, key: keyof Viewer) {
      forViewer ||= key !== 'declared';
      return target[key];
    },
  });
  const [head, ...parts] = await perform(job, { ...settings, viewer }, read);
  return {
    forViewer,
    reads: [...reads].sort(([a], [b]) => (a < b ? -1 : 1)),
    head,
    parts: parts.map((part) => encoder.encode(part)),
  };
}

/** Reads the files that a guide or a spec pulls in, but for those that the gate refuses. */
function guarded(read: ReadFile, refuse: (file: string, text: string) => Refusal | undefined): ReadFile {
  return (file) => {
    if (isReleaseRecord(file) && file.endsWith('/release.yaml'))
      return { problem: `"${file}" has the changes for every audience.`, remedy: 'Show it with "::changelog".' };
    const result = read(file);
    return (result.text !== undefined && refuse(file, result.text)) || result;
  };
}

async function perform(job: Job, settings: Settings, read: ReadFile): Promise<[Heads[Job['task']], ...string[]]> {
  if (job.task === 'guide') return parseGuide(job, settings, read);
  if (job.task === 'validate') return [{ diagnostics: await validateSpec(JSON.parse(textOf(job.spec)), read) }];
  const { viewer } = settings;
  const variables = job.variables ?? settings.variables;
  const readPart = guarded(read, (file, text) => refusePage(file, text, { viewer, marksOf: marksOfPage }));
  const spec = readSpec(job.file, { read: readPart, variables, viewer });
  let withheld: Withheld | undefined;
  if (spec.onlyFor || spec.hasAudiences) {
    const { withheldFrom } = await import('../releases/withheld.ts');
    const whole = readSpec(job.file, { read, variables, viewer: viewerOf(viewer.declared ?? [], 'all') });
    withheld = whole.document && withheldFrom(whole.document, spec.document);
  }
  const head = {
    withheld,
    diagnostics: spec.diagnostics,
    hasInternalParts: spec.hasInternalParts,
    onlyFor: spec.onlyFor,
    hiddenParts: spec.hiddenParts,
  };
  return spec.document ? [head, JSON.stringify(spec)] : [head];
}

async function parseGuide(
  { file, roots, folders, variables }: Job & { task: 'guide' },
  settings: Settings,
  read: ReadFile,
): Promise<[Heads['guide'], ...string[]]> {
  const source = read(file);
  if (source.text === undefined) return [{ diagnostics: [unreadableFile({ file }, source)] }];
  const originalOf = (path: string): string =>
    roots && path.startsWith(roots[0]) ? roots[1] + path.slice(roots[0].length) : path;
  // A translation is no more public than its original.
  const marksOf: PageMarks = (path) => {
    const all = [...new Set([path, originalOf(path)])].map((one) =>
      marksOfPage(one, read(one).text ?? '', settings.viewer),
    );
    return all.find(({ draft }) => draft) ?? all.find((marks) => !maySee(settings.viewer, marks)) ?? {};
  };
  const judge = { viewer: settings.viewer, marksOf };
  const included = guarded(read, (path, text) => {
    const refusal = refuseUnfiltered(path, text, judge);
    // A page that is not published may import anything.
    return refusal && !refusePage(file, source.text, judge) ? refusal : undefined;
  });
  const readPartial: ReadFile = (path) => {
    const own = included(path);
    return own.text === undefined && originalOf(path) !== path ? included(originalOf(path)) : own;
  };
  const document = await parseDocument(file, source.text, {
    ...settings,
    variables: variables ?? settings.variables,
    read: readPartial,
    folders,
  });
  const { outline, body, tree, diagnostics } = document;
  const isBlank = !tree && body.nodes.every((node) => typeof node === 'string' && node.trim() === '');
  if (isBlank && outline.heading === undefined && !outline.frontMatter.draft && diagnostics.length === 0) {
    const report = outline.frontMatter.title === undefined ? error : warning;
    const [message, remedy] = outline.hidden
      ? ['All that the page has is for an audience.', 'Mark the page itself, with "audience" in its front matter.']
      : ['The page has no content.', 'Write some, or mark it "draft: true".'];
    const isPublished = !outline.hidden || !refusePage(file, source.text, judge);
    if (isPublished) diagnostics.push(report('empty-page', { file, line: 1 }, message, remedy));
  }
  const head = { outline, sourceHash: sourceHash(source.text), diagnostics };
  return [head, ...guideParts(document, settings.search ? prepareSearch : undefined)];
}

/** The body and the twin as JSON, the text prepared for search, and the tree if it has components to render. */
export function guideParts(
  { body, sections, tree }: Document,
  prepare?: (sections: TextSection[]) => string,
): string[] {
  const { twin, ...rest } = body;
  return [
    JSON.stringify(rest),
    JSON.stringify(twin),
    prepare?.(sections) ?? '',
    ...(tree ? [JSON.stringify(tree)] : []),
  ];
}

export function textOf(part: Uint8Array | undefined): string {
  return part ? Buffer.from(part.buffer, part.byteOffset, part.length).toString() : '';
}
