import type { ApiEmbedView } from './api.ts';

/** A name, with the place in a reference that describes it, if there is one. */
export interface Mention {
  name: string;
  url?: string;
}

export interface OperationMention {
  /** In upper case. */
  method: string;
  path: string;
  url?: string;
}

export interface CatalogueRow {
  anchor: string;
  name: string;
  description: string;
  variants: string[];
  /** Each with the paths of its fields that the dataset gives. */
  entities: (Mention & { fields: string[] })[];
  operations: OperationMention[];
}

/** Where one field name occurs. */
export interface DictionaryEntry {
  anchor: string;
  name: string;
  datasets: string[];
  /** Whether some entity or response has it with no dataset, so that every reader gets it. */
  free: boolean;
  /** `url` is the entity's. */
  places: { entity: string; url?: string; fields: (Mention & { type: string; datasets: string[] })[] }[];
  /** Those that return it. */
  operations: OperationMention[];
  /** Those that take it as a query parameter. */
  filters: OperationMention[];
  /** Those that take it in their body. */
  inputs: OperationMention[];
}

export interface FormField {
  type: string;
  required: boolean;
  datasets: string[];
  url?: string;
}

/** A field in the two forms of an entity. A form that lacks it has no cell. */
export interface FormRow {
  path: string;
  api?: FormField;
  feed?: FormField;
}

export interface FormsView {
  type: 'forms';
  api: Mention;
  feed: Mention;
  differences: FormRow[];
  /** The top-level fields that are the same in both, down to their last child. */
  shared: FormRow[];
  /** The feed form in full. */
  fields?: ApiEmbedView;
  schemaUrl: string;
}

export interface ErrorRow {
  anchor: string;
  status: string;
  type?: string;
  message?: string;
  when: string;
  operations: OperationMention[];
}

export interface Allowed {
  kind: 'value' | 'items' | 'length';
  /** A range such as `1–100` or `≥ 0`, or each of the values. */
  values: string[];
}

export interface LimitRow {
  name: string;
  default?: string;
  allowed: Allowed[];
  operations: OperationMention[];
}

export type DatasetEmbedView =
  | FormsView
  | { type: 'datasets'; rows: CatalogueRow[] }
  | { type: 'fields'; entries: DictionaryEntry[]; jsonUrl: string; csvUrl: string }
  | { type: 'errors'; rows: ErrorRow[] }
  | { type: 'limits'; rows: LimitRow[] };
