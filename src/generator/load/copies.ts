import { readFileSync } from 'node:fs';
import { lookup } from 'mrmime';
import type { Config } from '../config/schema.ts';
import { judgeCopy, type Readers, type Verdict } from '../gate/copies.ts';
import type { Viewer } from '../gate/marks.ts';
import { isImageName, isReleaseRecord } from '../gate/names.ts';
import { fingerprint } from '../hash.ts';
import { mayHoldOnlyBlock } from '../markdown/audiences/stray.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { originalPath } from '../sources/frozen-paths.ts';
import { isGuideFile } from '../sources/layout.ts';
import { isStandalone, standaloneFolders, standaloneOriginal } from '../sources/standalone.ts';
import { filteredSpecs } from './filtered-specs.ts';
import { type ImageSize, sizeOfImage } from './images.ts';
import { marksOfPage } from './page-marks.ts';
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
  viewer: Viewer;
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

/** Finds out what the gate needs to know of a file, and asks it. */
export function createCopier({ folder, config, versions, statics, read, viewer }: CopySources): OpenCopy {
  const readers: Readers = {
    ...filteredSpecs(folder, read, statics, config.variables, viewer),
    viewer,
    marksOf: marksOfPage,
    hasOnlyBlock: mayHoldOnlyBlock,
  };
  const listed = [...config.publicFiles, ...Object.values(config.specs ?? {}).map(({ file }) => file)];
  const contentFolders = versions.map(({ content }) => content);

  function isSource(target: string): boolean {
    if (/^versions\/[^/]+\/version\.json$/.test(target)) return true;
    if (isReleaseRecord(target)) return true;
    const original = standaloneOriginal(target);
    if (standaloneFolders.some((name) => original.startsWith(`${name}/`) && isStandalone(config, name)))
      return isGuideFile(target) || /^pages\/.*\.[jt]sx?$|^blog(?:s\/[^/]+)?\/(?:authors|tags)\.\w+$/i.test(original);
    if (/^(?:versions\/[^/]+\/)?locales\//.test(target))
      return isGuideFile(target) || /\/specs\/|\/ui\.json$/.test(target);
    return (
      isGuideFile(target) &&
      !unfrozen(target).startsWith('static/') &&
      contentFolders.some((at) => target.startsWith(at))
    );
  }

  /** What the config says of a file holds for its frozen copies. */
  function unfrozen(file: string): string {
    const snapshot = versions.find(({ frozen, prefix }) => frozen && file.startsWith(prefix));
    return snapshot ? originalPath(snapshot.folders, file) : file;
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
        listed: listed.some((path) => [file, target].map(unfrozen).some((name) => `${name}/`.startsWith(`${path}/`))),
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
