/** A file of the built site. `path` is relative to the output folder, with forward slashes and no encoding. */
export interface OutputFile {
  path: string;
  /** Equal keys promise equal content, so a file that is already there is neither made nor written again. */
  key: string;
  content(): string | Uint8Array;
}
