import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { imageSize } from 'image-size';
import type { Target } from '../../../theme/model.ts';
import { fingerprint } from '../../hash.ts';
import type { OutputFile } from '../../output-file.ts';
import type { SiteFolder } from '../../sources/folder.ts';

type Size = Pick<Target, 'width' | 'height'>;

export interface Asset extends OutputFile, Size {}

/** The site's files that are copied to the output. Each is read once, and its bytes are not kept. */
export interface Assets {
  /** A file in `static/` keeps its path. Any other gets a name with its content's hash. */
  add(file: string): Asset | undefined;
  all(): Asset[];
}

function sizeOf(file: string, bytes: Uint8Array): Size {
  if (!/\.(png|jpe?g|gif|webp|avif|svg|bmp)$/i.test(file)) return {};
  try {
    const { width, height, orientation = 1 } = imageSize(bytes);
    // EXIF orientations from 5 turn the picture on its side.
    return orientation >= 5 ? { width: height, height: width } : { width, height };
  } catch {
    return {};
  }
}

export function createAssets(folder: SiteFolder): Assets {
  const assets = new Map<string, Asset>();
  return {
    add(file) {
      const { absolute } = folder.find(file);
      if (absolute === undefined || assets.has(file) || !folder.isFile(file)) return assets.get(file);
      const content = (): Uint8Array => readFileSync(absolute);
      const bytes = content();
      const key = fingerprint(bytes);
      const { name, ext } = posix.parse(file);
      const hashed = `assets/files/${name.replace(/[^\p{L}\p{N}_-]+/gu, '-')}-${key.slice(0, 10)}${ext}`.toLowerCase();
      const path = file.startsWith('static/') ? file.slice('static/'.length) : hashed;
      assets.set(file, { path, key, content, source: { file }, ...sizeOf(file, bytes) });
      return assets.get(file);
    },
    all: () => [...assets.values()],
  };
}
