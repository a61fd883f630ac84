import { posix } from 'node:path';
import { lazy } from '../../../shared/memo.ts';
import { type Diagnostic, error } from '../../diagnostics.ts';
import type { Refusal } from '../../gate/names.ts';
import { fingerprint } from '../../hash.ts';
import type { Copy } from '../../load/copies.ts';
import type { Sources } from '../../load/sources.ts';
import { fileOf, type OutputFile } from '../../output-file.ts';
import { mermaidFiles } from './diagrams.ts';

export type Asset = OutputFile & Copy;

/** The site's files that are copied to the output. Each is put to the gate once. */
export interface Assets {
  /** A file in `static/` keeps its path. Any other gets a name with its content's hash. */
  add(file: string): Asset | { refusal: Refusal } | undefined;
  /** Publishes a script or a style sheet that is made from the config, and gives its path. */
  generate(name: string, extension: string, text: string): string;
  /** Publishes the site's copy of Mermaid, if it has one, and gives the path of its first module. */
  mermaid(): string | undefined;
  all(): Asset[];
  /** The files that something has asked for, and that are not merely in `static/`. */
  linked: Set<string>;
}

function pathOf(file: string, { hidden, key }: Copy): string {
  // Many hosts serve no hidden path.
  if (file.startsWith('static/') && !hidden) return file.slice('static/'.length);
  const { name, ext } = posix.parse(file);
  return `assets/files/${name.replace(/[^\p{L}\p{N}_-]+/gu, '-')}-${key.slice(0, 10)}${ext}`.toLowerCase();
}

/** Starts with the files of `static/`. */
export function createAssets({ openCopy, statics, folder, config }: Sources, diagnostics: Diagnostic[]): Assets {
  const assets = new Map<string, Asset | Exclude<ReturnType<typeof openCopy>, Copy>>();
  const linked = new Set<string>();
  function add(file: string): ReturnType<typeof assets.get> {
    linked.add(file);
    if (!assets.has(file)) {
      const copy = openCopy(file);
      const own = !copy || copy.refusal ? copy : { ...copy, path: pathOf(file, copy), source: { file } };
      // A snapshot's copy of a file in `static/` has today's URL for as long as the two are the same.
      const original = /^versions\/[^/]+\/(static\/.*)/s.exec(file)?.[1];
      const today = original === undefined ? undefined : assets.get(original);
      assets.set(file, own && !own.refusal && today && !today.refusal && today.key === own.key ? today : own);
    }
    return assets.get(file);
  }
  for (const file of statics) {
    const refusal = add(file)?.refusal;
    if (refusal && !refusal.quiet) diagnostics.push(error('private-file', { file }, refusal.problem, refusal.remedy));
  }
  linked.clear();
  const generated = new Map<string, Asset>();
  function publish(file: OutputFile): string {
    generated.set(file.path, { ...file, hidden: false, bytes: Buffer.byteLength(file.content()) });
    return file.path;
  }
  return {
    add,
    linked,
    generate: (name, extension, text) =>
      publish(fileOf(`assets/theme/${name}-${fingerprint(text).slice(0, 10)}${extension}`, text)),
    mermaid: lazy(() => mermaidFiles(folder.root, config.mermaid).map(publish)[0]),
    all: () =>
      [...new Set(assets.values()), ...generated.values()].flatMap((asset) => (asset && !asset.refusal ? [asset] : [])),
  };
}
