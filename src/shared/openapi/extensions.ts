/** The `x-` extensions through which a spec declares the rules that its schemas cannot express. */

/** One item of `x-parameter-rules`, on an operation: at least one of `anyOf` must be sent. */
export interface ParameterRule {
  anyOf: string[];
  /** The rule applies only when this parameter is sent. */
  when?: string;
  /** The named example, in one of the operation's error responses, that answers a breach. */
  error?: string;
}

export const faultKinds = [
  'unauthenticated',
  'rate-limited',
  'not-found',
  'missing-parameter',
  'invalid-parameter',
  'unsupported-media-type',
  'malformed-body',
  'missing-field',
  'invalid-field',
] as const;

export type FaultKind = (typeof faultKinds)[number];

/** `x-fault`, on an error response or on one of its named examples: the fault that it answers. */
export interface FaultMark {
  kind: FaultKind;
  /** Only for this parameter or body field. */
  name?: string;
}

/** `x-error-fields`, at the root: JSON Pointers into an error body. */
export interface ErrorFields {
  /** The error's type, which for a faulty parameter or field is its name. */
  type?: string;
  message?: string;
}

/** `x-rate-limit`, at the root. It counts the operations that document a 429. */
export interface RateLimit {
  /** Calls allowed in one window. */
  limit: number;
  /** The window, in seconds. */
  window: number;
  /** The figures are an illustration, not the real threshold. */
  example?: boolean;
  /** Names of the response headers. `retryAfter` is in seconds. */
  headers?: { limit?: string; remaining?: string; retryAfter?: string };
}

export interface DocumentExtensions {
  'x-rate-limit'?: RateLimit;
  'x-error-fields'?: ErrorFields;
}

export interface OperationExtensions {
  'x-parameter-rules'?: ParameterRule[];
}

export interface ParameterExtensions {
  /** JSON Pointer to the place in the success body that repeats this parameter; `false` for none. */
  'x-echo'?: string | false;
  /** Valid values that the sandbox answers with "not found". */
  'x-not-found'?: (string | number)[];
}

/** Gatefold's own note on an operation, a parameter or a schema. It is in no download. */
export const releaseKey = 'x-gatefold-release';

export interface ReleaseMark {
  name: string;
  /** It came in that release, rather than changed in it. */
  added: boolean;
}
