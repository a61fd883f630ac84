import {
  getKey,
  keysOf,
  type OpenApiDocument,
  type OperationEntry,
  type SecurityScheme,
} from '../../../shared/openapi.ts';
import type { OAuthFlow, OAuthScheme } from '../../../theme/model/calls.ts';

function flowsOf({ type, flows, openIdConnectUrl }: SecurityScheme): OAuthFlow[] {
  if (type === 'openIdConnect')
    return openIdConnectUrl ? [{ grant: 'authorizationCode', discoveryUrl: openIdConnectUrl }] : [];
  const { authorizationCode: code, clientCredentials: client } = (type === 'oauth2' && flows) || {};
  const usable: OAuthFlow[] = [];
  if (code?.authorizationUrl && code.tokenUrl)
    usable.push({ grant: 'authorizationCode', authorizationUrl: code.authorizationUrl, tokenUrl: code.tokenUrl });
  if (client?.tokenUrl) usable.push({ grant: 'clientCredentials', tokenUrl: client.tokenUrl });
  return usable;
}

/** The operation's schemes that Try it can get a token for, each with the scopes of its first requirement. */
export function oauthSchemes(document: OpenApiDocument, { security }: OperationEntry): OAuthScheme[] {
  return [...new Set(security.flatMap((requirement) => keysOf(requirement)))].flatMap((name) => {
    const scheme = getKey(document.components?.securitySchemes, name);
    const flows = scheme ? flowsOf(scheme) : [];
    const named = security.map((requirement) => getKey(requirement, name)).find(Array.isArray) ?? [];
    const scopes = scheme?.type === 'openIdConnect' ? [...new Set(['openid', ...named])] : named;
    return flows.length > 0 ? { name, scopes, flows } : [];
  });
}
