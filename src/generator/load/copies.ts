import { readFileSync } from 'node:fs';
import { lookup } from 'mrmime';
import type { Value } from '../../shared/openapi.ts';
import type { Config } from '../config/schema.ts';
import { marksInternalParts } from '../gate/contents.ts';
import { type Candidate, type FilteredSpec, judgeCopy, type Readers, type Verdict } from '../gate/copies.ts';
import { isDataName, isImageName } from '../gate/names.ts';
import { fingerprint } from '../hash.ts';
import { documentOf, isRootDocument, type ReadSpec, readSpec } from '../openapi/read/index.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { isGuideFile } from '../sources/layout.ts';
import { isDraft } from './drafts.ts';
import { type ImageSize, sizeOfImage } from './images.ts';
import { textOf } from './jobs.ts';
import type { VersionFiles } from './scan.ts';
import type { ReadSpecs } from './specs.ts';

/** A file as the gate lets it be published. Its bytes are not kept. */
export interface Copy extends ImageSize {
  hidden: boolean;
  key: string;
  bytes: number;
  content(): string | Uint8Array;
  refusal?: undefined;
}

/** Gives nothing for a path where there is no file. */
export type OpenCopy = (file: string) => Copy | Required<Pick<Verdict, 'refusal'>> | undefined;

export interface CopySources {
  folder: SiteFolder;
  config: Config;
  versions: VersionFiles[];
  statics: string[];
  read: ReadSpecs;
}

/** The text of a file that may be a spec, a part of one or a guide. Without its NULs, UTF-16 shows its marks too. */
function textIn(target: string, bytes: Buffer): string | undefined {
  const mayBeText = /^text\/|json|yaml|xml|x-sh/.test(lookup(target) ?? 'text/') && !isImageName(target);
  if (!mayBeText || bytes.length > 2 ** 28) return undefined;
  return new TextDecoder()
    .decode(bytes)
    .replace(/^\ufffd+|\0/g, '')
    .replace(/\r\n?/g, '\n');
}

function filteredSpecs({ folder, config, statics, read }: CopySources): Omit<Readers, 'isDraft'> {
  const targetOf = (file: string): string => folder.targetOf(file) ?? file;
  const specs = new Map<string, FilteredSpec>();
  for (const [file, { head, reads, parts }] of read) {
    if (!parts[0]) continue;
    const document = (): Value => documentOf(JSON.parse(textOf(parts[0]))) as unknown as Value;
    const files = reads.map(([part]) => targetOf(part));
    specs.set(targetOf(file), { file, files, hasInternalParts: head.hasInternalParts === true, document });
  }

  function readNow(file: string): FilteredSpec {
    const files = new Set<string>();
    const spec: ReadSpec = readSpec(file, {
      variables: config.variables,
      read(part) {
        files.add(part);
        return folder.read(part);
      },
    });
    const isMarked = (part: string): boolean => marksInternalParts(part, folder.read(part).text ?? '');
    return {
      file,
      files: [...files].map(targetOf),
      hasInternalParts: spec.document ? spec.hasInternalParts === true : [...files].some(isMarked),
      fault: spec.document ? undefined : spec.diagnostics.find(({ severity }) => severity === 'error')?.message,
      document: () => documentOf(spec) as unknown as Value,
    };
  }

  function specAt({ target, text = '' }: Pick<Candidate, 'target' | 'text'>): FilteredSpec | undefined {
    if (!specs.has(target) && !isGuideFile(target) && isRootDocument(text)) specs.set(target, readNow(target));
    return specs.get(target);
  }

  // A part in `static/` may sort before its root.
  for (const file of statics.filter(isDataName)) specAt({ target: targetOf(file), text: folder.read(file).text });
  return {
    specAt,
    specsWith: (target) => [...specs.values()].filter((spec) => spec.hasInternalParts && spec.files.includes(target)),
  };
}

/** Finds out what the gate needs to know of a file, and asks it. */
export function createCopier(sources: CopySources): OpenCopy {
  const { folder, config, versions } = sources;
  const readers: Readers = { ...filteredSpecs(sources), isDraft };
  const listed = [...config.publicFiles, ...Object.values(config.specs ?? {}).map(({ file }) => file)];
  const contentFolders = versions.map(({ content }) => content);

  function isSource(target: string): boolean {
    if (/^(?:versions\/[^/]+\/)?locales\//.test(target))
      return isGuideFile(target) || /\/specs\/|\/ui\.json$/.test(target);
    return isGuideFile(target) && !target.startsWith('static/') && contentFolders.some((at) => target.startsWith(at));
  }

  return (file) => {
    const found = folder.find(file);
    if (found.absolute === undefined || found.isFolder) return undefined;
    const target = folder.targetOf(file) ?? file;
    const hidden = folder.isHidden(file);
    let bytes: Buffer;
    try {
      bytes = readFileSync(found.absolute);
    } catch (cause) {
      const problem = `"${file}" cannot be read (${(cause as NodeJS.ErrnoException).code}).`;
      return { refusal: { problem, remedy: 'Check its permissions, and that it is under 2 GB.' } };
    }
    const size = sizeOfImage(target, bytes);
    const { text, refusal } = judgeCopy(
      {
        file,
        target,
        hidden,
        isImage: size !== undefined,
        listed: listed.some((path) => [file, target].some((name) => `${name}/`.startsWith(`${path}/`))),
        isSource: isSource(target),
        text: textIn(target, bytes),
      },
      readers,
    );
    if (refusal) return { refusal };
    const content = (): string | Uint8Array => text ?? readFileSync(found.absolute);
    return { hidden, key: fingerprint(text ?? bytes), bytes: Buffer.byteLength(text ?? bytes), content, ...size };
  };
}
