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

/** One way to get a token. It has a discovery URL or its own endpoints, and each may be relative to the server. */
export interface OAuthFlow {
  grant: 'authorizationCode' | 'clientCredentials';
  authorizationUrl?: string;
  tokenUrl?: string;
  discoveryUrl?: string;
}

/** A security scheme whose token the panel can get. */
export interface OAuthScheme {
  name: string;
  /** Those that the operation names. */
  scopes: string[];
  flows: OAuthFlow[];
}

/** The page at the site's root that a provider sends a reader back to, and the channel that it reports on. */
export const oauthCallback = { page: 'oauth-callback.html', channel: 'gatefold.oauth' } as const;

/** A documented response that the sandbox can be asked for. */
export interface ResponseChoice {
  label: string;
  /** The value of the `Prefer` header that asks for it. */
  prefer: string;
}

/** What the Try-it panel fetches for one operation. */
export interface TryItData {
  /** The spec's id. */
  spec: string;
  title?: string;
  call: Call;
  oauth: OAuthScheme[];
  responses: ResponseChoice[];
  /** The spec, cut down to what the sandbox needs to answer this operation. */
  document: OpenApiDocument;
}
