// Loaded when the reader asks for a token, since it brings the OAuth library.
import * as oauth from 'oauth4webapi';
import type { OAuthFlow } from '../../../model/calls.ts';
import { guards } from '../outgoing.ts';
import { isLoopback } from '../target.ts';
import { awaitCallback, redirectUri } from './callback.ts';
import { Problem } from './problem.ts';

export interface TokenRequest {
  flow: OAuthFlow;
  /** The API's URL, which the flow's relative URLs start from. */
  base: string;
  clientId: string;
  /** Empty for a public client. */
  clientSecret: string;
  secretInBody: boolean;
  scope: string;
  /** Where the reader signs in. Absent for client credentials. */
  popup?: Window;
  signal: AbortSignal;
}

export interface Token {
  value: string;
  scopes: string[];
  /** From `Date.now()`. */
  expires?: number;
}

function secureUrl(url: unknown, base: string): URL {
  const parsed = typeof url === 'string' && URL.canParse(url, base) ? new URL(url, base) : undefined;
  if (parsed?.protocol === 'https:' || (parsed?.protocol === 'http:' && isLoopback(parsed.host))) return parsed;
  throw new Problem('insecure', String(url));
}

/** A redirect that is not followed has no status that a script can read. */
function unusable({ status }: Response): Problem {
  return new Problem('invalid', `HTTP ${status || '3xx'}`);
}

function guardedFetch(url: string, init: RequestInit): Promise<Response> {
  return fetch(url, { ...init, ...guards }).catch(() => {
    throw new Problem('network', new URL(url).host);
  });
}

/** A discovery document names the issuer too. A spec's own URLs do not. */
async function endpointsOf({ flow, base, signal }: TokenRequest): Promise<Partial<oauth.AuthorizationServer>> {
  if (!flow.discoveryUrl) return { authorization_endpoint: flow.authorizationUrl, token_endpoint: flow.tokenUrl };
  const response = await guardedFetch(secureUrl(flow.discoveryUrl, `${base}/`).href, { signal });
  if (!response.ok) throw unusable(response);
  return response.json();
}

/** Only the access token is used. An ID token could not be checked without its issuer, so it is dropped unread. */
async function accessOnly(response: Response): Promise<Response> {
  const { id_token, ...body } = (await response.json().catch(() => undefined)) ?? {};
  if (typeof body.error === 'string') throw refusal(body.error, body.error_description);
  if (!response.ok) throw unusable(response);
  return Response.json(body);
}

function refusal(error: string, description?: string | null): Problem {
  return new Problem('refused', description ? `${error} (${description})` : error);
}

/** Sends the reader to the provider, with PKCE, and gives what comes back. */
async function authorize(
  { clientId, scope, signal }: TokenRequest,
  popup: Window,
  endpoint: URL,
): Promise<{ query: URLSearchParams; state: string; verifier: string }> {
  const verifier = oauth.generateRandomCodeVerifier();
  const state = oauth.generateRandomState();
  const parameters = {
    response_type: 'code',
    client_id: clientId,
    redirect_uri: redirectUri,
    scope,
    state,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  };
  for (const [name, value] of Object.entries(parameters)) if (value) endpoint.searchParams.set(name, value);
  const callback = awaitCallback(state, signal);
  popup.location.replace(endpoint);
  const query = await callback;
  const error = query.get('error');
  if (error) throw refusal(error, query.get('error_description'));
  return { query, state, verifier };
}

export async function requestToken(request: TokenRequest): Promise<Token> {
  const { base, clientSecret, scope, popup, signal } = request;
  const endpoints = await endpointsOf(request);
  const tokenUrl = secureUrl(endpoints.token_endpoint, `${base}/`);
  const server = { ...endpoints, issuer: endpoints.issuer ?? tokenUrl.origin, token_endpoint: tokenUrl.href };
  const client = { client_id: request.clientId };
  const withSecret = request.secretInBody ? oauth.ClientSecretPost : oauth.ClientSecretBasic;
  const authentication = clientSecret ? withSecret(clientSecret) : oauth.None();
  // `secureUrl` has let plain HTTP through for loopback alone.
  const options = { signal, [oauth.customFetch]: guardedFetch, [oauth.allowInsecureRequests]: true };
  let response: Response;
  if (popup) {
    const endpoint = secureUrl(endpoints.authorization_endpoint, `${base}/`);
    const { query, state, verifier } = await authorize(request, popup, endpoint);
    // With no issuer to compare it to, the one that the answer names must be on one of the provider's origins.
    const named = query.get('iss') ?? '';
    const own = URL.canParse(named) && [endpoint.origin, tokenUrl.origin].includes(new URL(named).origin);
    if (own && !endpoints.issuer) server.issuer = named;
    const code = oauth.validateAuthResponse(server, client, query, state);
    response = await oauth.authorizationCodeGrantRequest(
      server,
      client,
      authentication,
      code,
      redirectUri,
      verifier,
      options,
    );
  } else {
    response = await oauth.clientCredentialsGrantRequest(
      server,
      client,
      authentication,
      scope ? { scope } : {},
      options,
    );
  }
  const token = await oauth.processGenericTokenEndpointResponse(server, client, await accessOnly(response));
  return {
    value: token.access_token,
    // A provider names the scopes only when they are not those asked for.
    scopes: (token.scope ?? scope).split(/[\s,]+/).filter(Boolean),
    expires: token.expires_in === undefined ? undefined : Date.now() + token.expires_in * 1000,
  };
}
