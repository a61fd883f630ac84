/** A translation that needs a translator. */
export interface Finding {
  state: 'missing' | 'stale' | 'orphaned';
  locale: string;
  file: string;
  line?: number;
  /** An entry's key, when the finding is about part of the file. */
  entry?: string;
  /** The text to translate, where the catalogue does not show it. */
  source?: string;
}

/** How one translated file stands against its source. */
export interface Review {
  file: string;
  findings: Finding[];
  /** What `sync` writes, or nothing when the file is as it should be. `accept` marks its translations as current. */
  synced(accept: boolean): string | undefined;
}
