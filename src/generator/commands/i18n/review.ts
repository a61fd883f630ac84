import type { Diagnostic } from '../../diagnostics.ts';
import type { Translated, Unit } from '../../i18n/units/unit.ts';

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

export type Change = [file: string, text: string];

export interface Rewrite {
  /** Marks the file's translations as current. */
  accept?: boolean;
  given?: Translated;
  /** Takes the reason why `given` cannot be applied. */
  diagnostics?: Diagnostic[];
}

/** How one translated file stands against its source. */
export interface Review {
  file: string;
  findings: Finding[];
  /** Its texts, as a translator gets them. */
  units(): Unit[];
  /** The files that bring it up to date. None when it is as it should be. */
  rewrite(how: Rewrite): Change[];
}
