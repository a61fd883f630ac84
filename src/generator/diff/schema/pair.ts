import type { OpenApiDocument, Schema } from '../../../shared/openapi.ts';
import type { Direction, MergedSchema } from '../../../shared/schema/index.ts';
import type { Finding } from '../finding.ts';

/** Two things that stand in the same place of the old spec and of the new. */
export type Both<T> = [old: T, now: T];

/** How to get from a schema to a part of it. */
export interface Step {
  /** A field's name, `[]` or `*`. None for a part that describes the same value. */
  name?: string;
  /** The named schema in which it is written, if both sides build on that. */
  owner?: string;
  /** Those that the part declares, or takes from the schema in which it is written. */
  datasets?: Both<string[] | undefined>;
}

export interface Edge extends Step {
  /** What each side says of the part. Several schemas must all be met. */
  schemas: Both<Schema[]>;
  /** Under `not` or `if`, allowing more may refuse more, so all that can be said is that this keyword changed. */
  opaque?: string;
}

export interface SchemaFinding extends Finding, Step {
  /** The datasets of the fields inside a field that came or went. */
  inner?: string[];
}

/** What differs between two schemas themselves, and the parts of them that are still to be compared. */
export interface Comparison {
  findings: SchemaFinding[];
  edges: Edge[];
}

export interface PairContext {
  documents: Both<OpenApiDocument>;
  direction: Direction;
  /** YYYY-MM-DD, against which a sunset is judged. */
  today: string;
  hasDatasets: boolean;
  /** The named schema that has each of these parts, if both sides build on it. */
  ownerOf(old: Schema | undefined, now: Schema | undefined): string | undefined;
}

/** The most specific part that has one of the keywords. */
export function holderOf({ parts }: MergedSchema, ...keys: string[]): Schema | undefined {
  return parts.findLast(({ schema }) => keys.some((key) => key in schema))?.schema;
}
