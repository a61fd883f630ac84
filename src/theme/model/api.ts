/** One page of an API reference. */
export interface ReferenceView {
  kind: 'reference';
}

/** A part of a spec, shown in a guide. */
export type ApiEmbedView = { type: 'schema' } | { type: 'operation' };
