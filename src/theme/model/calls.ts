import type { OpenApiDocument } from '../../shared/openapi.ts';
import type { Call } from '../../shared/request/call.ts';

export interface SampleView {
  /** The same on every operation, so that the reader's choice carries over. */
  id: string;
  label: string;
  /** Escaped, with `token` spans. */
  html: string;
}

/** The request card of an operation. */
export interface CallView {
  /** In upper case. */
  method: string;
  path: string;
  /** Empty for a webhook or a callback with no sample of its author's. */
  samples: SampleView[];
  /** Where the operation's `TryItData` is. Absent when it cannot be tried. */
  tryItUrl?: string;
}

/** What the Try-it panel fetches for one operation. */
export interface TryItData {
  title?: string;
  call: Call;
  /** The spec, cut down to what the sandbox needs to answer this operation. */
  document: OpenApiDocument;
}
