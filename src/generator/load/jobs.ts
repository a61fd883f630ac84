import { type Diagnostic, error, warning } from '../diagnostics.ts';
import { refuseDraft, refuseUnfiltered } from '../gate/contents.ts';
import { fingerprint } from '../hash.ts';
import { sourceHash } from '../i18n/source-hash.ts';
import type { Document, MarkdownOptions, Outline, TextSection } from '../markdown/document.ts';
import type { FileText, ReadFile } from '../sources/read.ts';
import type { Entry } from '../tasks/cache.ts';
import { isDraft } from './drafts.ts';

/** Work that depends only on these fields, the settings and the files that it reads. */
export type Job =
  | {
      task: 'guide';
      file: string;
      /** A translation's folder and its original's. A partial that is not translated is read from the second. */
      roots?: [translated: string, original: string];
    }
  | { task: 'spec'; file: string }
  | { task: 'validate'; hash: string; spec: Uint8Array };

export interface Heads {
  /** Parts: see `guideParts`. */
  guide: { outline?: Outline; sourceHash?: string; diagnostics: Diagnostic[] };
  /** Parts: the `ReadSpec` as JSON, if it could be read. */
  spec: { diagnostics: Diagnostic[]; hasInternalParts?: boolean };
  validate: { diagnostics: Diagnostic[] };
}

export type Settings = Omit<MarkdownOptions, 'read'> & { search: boolean };

const encoder = new TextEncoder();

export function fingerprintRead(result: FileText): string {
  return fingerprint(result.text ?? `\0${result.problem}${result.remedy}`);
}

export async function runJob(job: Job, settings: Settings, readFile: ReadFile): Promise<Entry> {
  const reads = new Map<string, string>();
  const read: ReadFile = (file) => {
    const result = readFile(file);
    reads.set(file, fingerprintRead(result));
    return result;
  };
  const [head, ...parts] = await perform(job, settings, read);
  return {
    reads: [...reads].sort(([a], [b]) => (a < b ? -1 : 1)),
    head,
    parts: parts.map((part) => encoder.encode(part)),
  };
}

/** Reads the files that a guide or a spec pulls in, but for those that the gate refuses. */
function guarded(read: ReadFile, refuse: typeof refuseDraft): ReadFile {
  return (file) => {
    const result = read(file);
    return (result.text !== undefined && refuse(file, result.text, isDraft)) || result;
  };
}

async function perform(job: Job, settings: Settings, read: ReadFile): Promise<[Heads[Job['task']], ...string[]]> {
  if (job.task === 'guide') return parseGuide(job, settings, read);
  const { readSpec, validateSpec } = await import('../openapi/read/index.ts');
  if (job.task === 'validate') return [{ diagnostics: await validateSpec(JSON.parse(textOf(job.spec)), read) }];
  const spec = readSpec(job.file, { read: guarded(read, refuseDraft), variables: settings.variables });
  const head = { diagnostics: spec.diagnostics, hasInternalParts: spec.hasInternalParts };
  return spec.document ? [head, JSON.stringify(spec)] : [head];
}

async function parseGuide(
  { file, roots }: Job & { task: 'guide' },
  settings: Settings,
  read: ReadFile,
): Promise<[Heads['guide'], ...string[]]> {
  const source = read(file);
  if (source.text === undefined)
    return [{ diagnostics: [error('unreadable-file', { file }, source.problem, source.remedy)] }];
  const [{ parseDocument }, { prepareSearch }] = await Promise.all([
    import('../markdown/parse.ts'),
    import('../search/index.ts'),
  ]);
  const originalOf = (path: string): string =>
    roots && path.startsWith(roots[0]) ? roots[1] + path.slice(roots[0].length) : path;
  // A draft's translation is a draft too.
  const isDraftPage = (path: string): boolean =>
    [...new Set([path, originalOf(path)])].some((one) => isDraft(one, read(one).text ?? ''));
  const included = guarded(read, (path, text) => {
    const refusal = refuseUnfiltered(path, text, isDraftPage);
    // A draft may import anything.
    return refusal && !isDraftPage(file) ? refusal : undefined;
  });
  const readPartial: ReadFile = (path) => {
    const own = included(path);
    return own.text === undefined && originalOf(path) !== path ? included(originalOf(path)) : own;
  };
  const document = await parseDocument(file, source.text, {
    ...settings,
    read: readPartial,
  });
  const { outline, body, tree, diagnostics } = document;
  const isBlank = !tree && body.nodes.every((node) => typeof node === 'string' && node.trim() === '');
  if (isBlank && outline.heading === undefined && !outline.frontMatter.draft && diagnostics.length === 0) {
    const report = outline.frontMatter.title === undefined ? error : warning;
    diagnostics.push(
      report('empty-page', { file, line: 1 }, 'The page has no content.', 'Write some, or mark it "draft: true".'),
    );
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
