import type { Difference, Level, Subject } from '../../shared/changes.ts';
import type { OperationMention } from './datasets.ts';
import type { RichText } from './prose.ts';

/** The theme words it, with `sentenceOf`. */
export interface ChangeView extends Subject, Difference {
  level: Level;
  /** Where its subject is described, if it still is. */
  url?: string;
  /** Without the one that is its subject. */
  operations: OperationMention[];
  /** With none, it concerns every reader. */
  datasets: string[];
  note?: RichText;
}

export interface ReleaseView {
  id: string;
  name: string;
  /** `value` is YYYY-MM-DD, and `label` is that date as the locale writes it. */
  date?: { value: string; label: string };
  /** No release came before it. */
  first: boolean;
  notes?: RichText;
  changes: ChangeView[];
}

export interface ChangelogView {
  type: 'changelog';
  /** The newest first. */
  releases: ReleaseView[];
  atomUrl: string;
  jsonUrl: string;
  datasetFeeds: { name: string; url: string }[];
}
