const MB = 1024 * 1024;

/** Past these, a file is refused. Each is well above real use; docs/diagnostics.md lists them. */
export const limits = {
  /** One guide, with its partials. */
  guideBytes: 10 * MB,
  /** Any other text file: a spec, a catalogue, a sidebar. */
  fileBytes: 100 * MB,
  /** A spec that `migrate` downloads, with all its files. Together they may have `fileBytes`. */
  downloadSeconds: 60,
  downloadFiles: 5000,
  /** Quotes, lists, admonitions and tags inside each other. */
  markdownDepth: 100,
  /** Partials that import partials. */
  partialDepth: 20,
  /** Maps and lists inside each other, in YAML or JSON. */
  dataDepth: 200,
  /** Named schemas that lead to each other with no field between, as through `allOf` or `items`. */
  schemaChain: 200,
  /** Values that YAML aliases, or references that are written out, may repeat in a source of this length. */
  repeatedValues: (characters: number): number => Math.min(10_000 + 10 * characters, 2_000_000 + characters),
} as const;
