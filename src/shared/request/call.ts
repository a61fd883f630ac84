import type { Pair, Serialization } from '../openapi/styles.ts';

export type { Pair, Serialization };

/** One input of a call: a parameter, or a field of a form. */
export interface Field extends Serialization {
  name: string;
  required: boolean;
  /** For its label: `integer`, `array<string>`. */
  type: string;
  input: 'text' | 'list' | 'json' | 'file' | 'files';
  choices?: string[];
  /** Plain text. */
  description?: string;
  /** What the samples send. Absent when they leave the field out. */
  value?: unknown;
  /** A value to suggest for an empty field. */
  hint?: string;
}

export interface CallParameter extends Field {
  in: 'path' | 'query' | 'header' | 'cookie' | 'querystring';
}

export interface CallBody {
  mediaType: string;
  input: 'text' | 'form' | 'multipart' | 'file';
  /** For `text`. There is one at least. */
  examples: { label: string; text: string }[];
  /** For `form` and `multipart`. A `file` body has one field. */
  fields: Field[];
}

/** Where a secret goes. A request never holds the secret itself, so no sample can. */
export interface Credential {
  /** The name of its security scheme. */
  scheme: string;
  in: 'header' | 'query' | 'cookie' | 'basic' | 'digest' | 'certificate';
  name: string;
  /** What comes before the secret in a header: `Bearer `. */
  prefix: string;
  /** The environment variables that samples read: one, or a name and a password, or a certificate and its key. */
  variables: [string] | [string, string];
}

export interface CallServer {
  /** With its `{variables}`. */
  url: string;
  description?: string;
  variables: { name: string; value: string; choices?: string[] }[];
}

/** All that is needed to call an operation, as plain JSON data. */
export interface Call {
  /** In upper case. */
  method: string;
  path: string;
  servers: [CallServer, ...CallServer[]];
  parameters: CallParameter[];
  /** One for each media type. */
  bodies: CallBody[];
  /** The alternatives, each with the credentials that it needs together. An empty one makes them optional. */
  security: Credential[][];
  accept?: string;
}

/** A file to upload. In a browser, it is the `File` itself. */
export interface Upload {
  name: string;
}

/** What a reader chose. Each list follows the order of the call's own, and undefined leaves a field out. */
export interface CallValues {
  /** Absolute, with its variables filled in. */
  server: string;
  parameters: unknown[];
  /** An index into `security`. */
  security: number;
  body?: { index: number; text: string; fields: unknown[] };
}

export type Part = { name: string; contentType?: string } & ({ text: string } | { file: Upload });

export type RequestBody =
  | { kind: 'text'; text: string; json: boolean }
  | { kind: 'form'; pairs: Pair[] }
  | { kind: 'multipart'; parts: Part[] }
  | { kind: 'file'; file: Upload };

export interface HttpRequest {
  method: string;
  /** Percent-encoded, with its query. */
  url: string;
  /** In ASCII. The `Content-Type` of a form or a multipart body is left to the client. */
  headers: Pair[];
  credentials: Credential[];
  body?: RequestBody;
}
