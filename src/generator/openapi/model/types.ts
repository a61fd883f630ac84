import type { HttpRequest } from '../../../shared/request/index.ts';
import type { CallView } from '../../../theme/model/calls.ts';
import type { ExampleView, FieldGroup, FieldTree, FieldView, RichText, SchemaSummary } from '../../../theme/model.ts';
import type { Reference } from '../../markdown/document.ts';
import type { Address } from '../addresses.ts';

/**
 * A part of a reference as plain data, which knows no URL of the site. It has the members of the view `T`, but with a
 * node for each part that a page or a twin must still write out. A node names its kind in `$`.
 */
export type Model<T> = T extends RichText
  ? Description
  : T extends CallView
    ? Call
    : T extends ExampleView
      ? Example
      : T extends FieldTree
        ? { prefix: string; root: Tree }
        : T extends object
          ? { [Key in keyof T]: Key extends 'url' ? Link : Key extends 'image' ? Image : Model<T[Key]> }
          : T;

export type Node = Link | Image | Description | Tree | Example | Call | Shared;

/** A named schema, or a field of its own tree. It is on a page of the reference, or below a guide's embed. */
export interface SchemaLink {
  $: 'schema';
  pointer: string;
  /** The field's anchor within the schema's. */
  path: string;
  /** The dotted names that lead there. */
  names: string;
}

/** A URL that the spec's author wrote. */
export interface AuthoredLink extends Reference {
  $: 'authored';
  /** The spec's root file, the URL before it was rebased, and the path of each text that has it. */
  inSpec?: { file: string; typed: string; paths: string[][] };
}

export type Link = Address | SchemaLink | AuthoredLink;

export interface Image {
  $: 'image';
  source: AuthoredLink;
  alt: string;
}

/** Markdown from the spec. */
export interface Description {
  $: 'description';
  text: string;
  /** How far its headings move down, below the page's own. */
  levels: number;
  /** In order. Without them, its headings have none. */
  headingIds?: string[];
  links: AuthoredLink[];
  anchors: string[];
}

export interface Row extends Omit<Model<FieldView>, 'groups' | 'more'> {
  /** The dotted names that lead to it. Lists and variants add none. */
  names: string;
  /** Whether a named schema declares it, which lists it in search. */
  declared: boolean;
  groups: Group[];
  more: { label: string; url: SchemaLink }[];
}

export type Group = Omit<FieldGroup, 'fields'> & { fields: Row[] };

/** Bodies that show the same rows share one. */
export interface Tree {
  $: 'tree';
  summary?: Model<SchemaSummary>;
  groups: Group[];
}

export interface Example {
  $: 'example';
  label: string;
  description?: Description;
  external?: { label: string; url: AuthoredLink };
  text: string;
  language: string;
  /** Its markup, where that marks each member's dataset. */
  html?: string;
  /** It is long, and made up from fields that are listed beside it. */
  isVast: boolean;
}

export interface Call {
  $: 'call';
  method: string;
  path: string;
  /** Absent for a webhook or a callback, which the reader never sends. */
  request?: HttpRequest;
  authored: { lang: string; label?: string; source: string }[];
  /** The file that the Try-it panel fetches. */
  tryIt?: { path: string; json: string; signsIn: boolean };
}

/** Marks a part that many pages may show, such as a common error. They get one view of it. */
export interface Shared {
  $: 'shared';
}
