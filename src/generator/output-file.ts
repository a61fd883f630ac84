import { type Diagnostic, error, type Location } from './diagnostics.ts';
import { fingerprint } from './hash.ts';
import type { Home, Thread } from './tasks/pool.ts';

/** A file of the built site. `path` is relative to the output folder, with forward slashes and no encoding. */
export interface OutputFile {
  path: string;
  /** Equal keys promise equal content, so a file that is already there is neither made nor written again. */
  key: string;
  content(): string | Uint8Array;
  /** For a page: plain data from which another thread makes the same content. */
  job?(thread: Thread): object;
  /** The thread that has done part of that work already. */
  home?: Home;
  /** What it is made from, for a report of a clash or of a failure to render. */
  source?: Location;
}

export function fileOf(path: string, content: string | Uint8Array): OutputFile {
  return { path, key: fingerprint(content), content: () => content };
}

/** A site's own components run here, so a throw is reported against the page. */
export function contentOf(file: OutputFile, diagnostics: Diagnostic[]): string | Uint8Array {
  try {
    return file.content();
  } catch (cause) {
    if (!file.source) throw cause;
    const message = `Rendering failed: ${cause instanceof Error ? cause.message : cause}`;
    diagnostics.push(
      error('render-failed', file.source, message, 'Check the components in theme/ that this page uses.'),
    );
    return '';
  }
}
