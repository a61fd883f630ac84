import type { MemberGroup, Role, SchemaFact } from '../../shared/schema/index.ts';
import type { CallView } from './calls.ts';
import type { RichText } from './prose.ts';

/** With no `url`, the label is shown as text. */
export interface ApiLink {
  label: string;
  url?: string;
}

export interface ApiBadge {
  name: string;
  color?: string;
  before: boolean;
  /** For Gatefold's own badges, whose `name` is a date or a release. The theme words them. */
  kind?: 'sunset' | 'added' | 'changed';
}

export type FactLabel =
  | (SchemaFact['label'] | 'const' | 'example')
  | ('style' | 'explode' | 'allowEmptyValue' | 'allowReserved' | 'contentType' | 'partHeaders' | 'notFound')
  | ('selector' | 'fallback' | 'extension');

/** A constraint or a note, with its values as typed. */
export interface Fact {
  label: FactLabel;
  /** The field or the extension that the label names. */
  subject?: string;
  values: string[];
  /** It holds for each item of a list. */
  each?: boolean;
}

export type Flag = 'deprecated' | 'readOnly' | 'writeOnly';

/** What a schema says of itself, wherever it is used. */
export interface SchemaSummary {
  type: (string | ApiLink)[];
  title?: string;
  flags: Flag[];
  badges: ApiBadge[];
  facts: Fact[];
  descriptions: RichText[];
  choices?: { value: string; description?: RichText; deprecated?: boolean }[];
  /** Where the rest are, when `choices` is only the start of a named schema's long list. */
  allChoices?: ApiLink & { count: number };
  docs?: ApiLink;
}

export type FieldRole = Role;

/** One row. Parameters, headers, properties and variants all have this shape. */
export interface FieldView {
  role: FieldRole;
  name: string;
  /** Its anchor, after the tree's prefix. */
  path: string;
  required: boolean;
  datasets: string[];
  summary: SchemaSummary;
  groups: FieldGroup[];
  /** Where the fields that are not unfolded here are. */
  more: ApiLink[];
}

export type GroupKind = MemberGroup['kind'];

export interface FieldGroup {
  kind: GroupKind;
  discriminator?: string;
  fields: FieldView[];
}

/** Trees that show the same rows share one `root`, so it can be rendered once. */
export interface FieldTree {
  prefix: string;
  root: { summary?: SchemaSummary; groups: FieldGroup[] };
}

export interface ExampleView {
  label: string;
  description?: RichText;
  /** Escaped, with `token` spans. Empty for an example that is only a URL. */
  html: string;
  external?: ApiLink;
}

/** One schema of a body, with the media types that share it. */
export interface MediaView {
  types: string[];
  /** The schema is that of each item of a stream. */
  stream: boolean;
  description?: RichText;
  tree?: FieldTree;
}

export interface BodyView {
  id: string;
  required: boolean;
  description?: RichText;
  media: MediaView[];
  /** Empty when the request sample shows the only one. */
  examples: ExampleView[];
}

export interface ResponseLink {
  name: string;
  operation: ApiLink;
  description?: RichText;
  values: { name: string; value: string }[];
}

export interface ResponseView {
  id: string;
  status: string;
  /** One line of plain text. */
  label: string;
  description?: RichText;
  facts: Fact[];
  headers?: FieldTree;
  media: MediaView[];
  links: ResponseLink[];
  examples: ExampleView[];
}

export interface ServerView {
  address: string;
  name?: string;
  description?: RichText;
  variables: { name: string; initial: string; choices: string[]; description?: RichText }[];
}

export type SchemeKind = 'bearer' | 'basic' | 'http' | 'apiKey' | 'oauth2' | 'openIdConnect' | 'mutualTLS';

export interface Credential extends ApiLink {
  kind: SchemeKind;
  scopes: string[];
}

/** Any one of `alternatives` is enough, and each needs all of its credentials. */
export interface AuthenticationView {
  optional: boolean;
  alternatives: Credential[][];
}

export type SchemeDetail =
  | ('header' | 'query' | 'cookie' | 'bearerFormat' | 'openIdConnectUrl' | 'oauth2MetadataUrl')
  | ('authorizationUrl' | 'deviceAuthorizationUrl' | 'tokenUrl' | 'refreshUrl');

export interface SchemeView {
  id: string;
  name: string;
  kind: SchemeKind;
  deprecated: boolean;
  description?: RichText;
  details: { label: SchemeDetail; value: string }[];
  flows: { name: string; details: SchemeView['details']; scopes: { name: string; description: RichText }[] }[];
}

/** A long description, which may have headings and hold schemas. */
export interface ArticleView {
  text: RichText;
  /** The ids that docusaurus-openapi-docs gave its headings. */
  aliases?: { id: string; alias: string }[];
  embeds: (Extract<ApiEmbedView, { type: 'schema' }> | { type: 'security'; schemes: SchemeView[] })[];
}

export type ParameterPlace = 'path' | 'query' | 'querystring' | 'header' | 'cookie';

export interface OperationView {
  type: 'operation';
  id: string;
  /** Its other fragments. */
  aliases: string[];
  /** The ids that docusaurus-openapi-docs gave these parts of its page. */
  partIds?: Partial<Record<'request' | 'responses' | 'callbacks', string>>;
  kind: 'path' | 'webhook' | 'callback';
  title: string;
  /** In upper case. */
  method: string;
  path: string;
  operationId?: string;
  deprecated: boolean;
  badges: ApiBadge[];
  articles: ArticleView[];
  docs?: ApiLink;
  facts: Fact[];
  /** Absent when the spec has no security at all. */
  authentication?: AuthenticationView;
  /** Only where they are not the spec's. */
  servers: ServerView[];
  parameters: { place: ParameterPlace; tree: FieldTree }[];
  rules: { anyOf: string[]; when?: string }[];
  body?: BodyView;
  responses: ResponseView[];
  callbacks: OperationView[];
  call: CallView;
}

export interface DefinitionView {
  type: 'definition';
  id: string;
  name: string;
  /** It is one of many on its page. */
  folded: boolean;
  tree: FieldTree;
  examples: ExampleView[];
}

/** A group that the spec does not name, and the theme does. */
export type Builtin = 'overview' | 'authentication' | 'operations' | 'other' | 'webhooks' | 'schemas';

export interface NavEntry extends ApiLink {
  builtin?: Builtin;
  /** An operation's, in upper case. */
  method?: string;
  path?: string;
  webhook?: boolean;
  deprecated?: boolean;
  current?: boolean;
  /** Stands for this many entries, which its page lists. */
  more?: number;
  entries?: NavEntry[];
}

export interface TagView {
  type: 'tag';
  id: string;
  label: string;
  builtin?: Builtin;
  article?: ArticleView;
  docs?: ApiLink;
  entries: NavEntry[];
}

export interface OverviewView {
  type: 'overview';
  id: string;
  title: string;
  version: string;
  summary?: string;
  logo?: { image: RichText; url?: string; background?: string };
  notice?: RichText;
  download?: ApiLink;
  about: (ApiLink & { role: 'contact' | 'email' | 'license' | 'terms' | 'docs' })[];
  article?: ArticleView;
  servers: ServerView[];
  /** Absent when the description places the schemes itself. */
  security?: { id?: string; alias?: string; schemes: SchemeView[] };
  rateLimit?: { limit: number; window: number; example: boolean; headers: string[] };
  /** The tags, where each has a page. */
  contents: NavEntry[];
  /** A JSON map of the fragments that now live on other pages, and a page's URL with `__page__` for its place. */
  forwarding?: { map: ApiLink; pattern: ApiLink };
}

export type SectionView = OverviewView | TagView | OperationView | DefinitionView;

/** One page of an API reference. Its first section has the H1. */
export interface ReferenceView {
  kind: 'reference';
  layout: 'single' | 'pages';
  /** The pages above this one. */
  trail: NavEntry[];
  /** A named group is one of `x-tagGroups`. Its list is its `runs` joined, most of which many pages share. */
  nav: { name?: string; runs: NavEntry[][] }[];
  sections: SectionView[];
}

/** A part of a spec, shown in a guide. `definitions` hold the fields that it links to and no reference page has. */
export type ApiEmbedView = { definitions: DefinitionView[] } & (
  | { type: 'schema'; id: string; tree: FieldTree; examples: ExampleView[] }
  | { type: 'operation'; operation: OperationView }
  | { type: 'reference'; sections: SectionView[] }
);
