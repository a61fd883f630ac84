import {
  entriesOf,
  getKey,
  type SecurityRequirement,
  type SecurityScheme,
  type Server,
} from '../../../shared/openapi.ts';
import type { AuthenticationView, SchemeDetail, SchemeKind, SchemeView, ServerView } from '../../../theme/model.ts';
import { addressAt } from '../addresses.ts';
import { segmentOf } from '../anchors.ts';
import type { ApiSpec } from '../spec.ts';
import { describe, descriptionOf } from './description.ts';
import type { Model } from './types.ts';

export const securityId = 'section/Authentication';

function schemeId(name: string): string {
  return `${securityId}/${/^[\w.-]+$/.test(name) ? name : segmentOf(name)}`;
}

function kindOf(scheme: SecurityScheme | undefined): SchemeKind {
  if (scheme?.type !== 'http') return scheme?.type ?? 'http';
  const name = scheme.scheme?.toLowerCase();
  return name === 'bearer' || name === 'basic' ? name : 'http';
}

function detailsOf(values: Partial<Record<SchemeDetail, string>>): SchemeView['details'] {
  return Object.entries(values).flatMap(([label, value]) => (value ? [{ label: label as SchemeDetail, value }] : []));
}

function placeOf(scheme: SecurityScheme): Partial<Record<SchemeDetail, string>> {
  if (scheme.type === 'apiKey') return { [scheme.in ?? 'header']: scheme.name };
  if (scheme.type !== 'http') return {};
  const name = (scheme.scheme ?? '').replace(/^./, (first) => first.toUpperCase());
  return { header: `Authorization: ${name} <${kindOf(scheme) === 'bearer' ? 'token' : 'credentials'}>` };
}

export function schemesOf(spec: ApiSpec): Model<SchemeView>[] {
  return entriesOf(spec.document.components?.securitySchemes).map(([name, scheme]) => {
    const { bearerFormat, openIdConnectUrl, oauth2MetadataUrl } = scheme;
    const flows = entriesOf(scheme.flows).filter(([flow]) => !flow.startsWith('x-'));
    return {
      id: schemeId(name),
      name,
      kind: kindOf(scheme),
      deprecated: scheme.deprecated === true,
      description: descriptionOf(spec, scheme.description),
      details: detailsOf({ ...placeOf(scheme), bearerFormat, openIdConnectUrl, oauth2MetadataUrl }),
      flows: flows.map(([flow, { authorizationUrl, deviceAuthorizationUrl, tokenUrl, refreshUrl, scopes }]) => ({
        name: flow,
        details: detailsOf({ authorizationUrl, deviceAuthorizationUrl, tokenUrl, refreshUrl }),
        scopes: entriesOf(scopes).map(([scope, text]) => ({ name: scope, description: describe(spec, text) })),
      })),
    };
  });
}

export function authenticationOf(
  spec: ApiSpec,
  security: SecurityRequirement[],
): Model<AuthenticationView> | undefined {
  const schemes = spec.document.components?.securitySchemes ?? {};
  if (security.length === 0 && Object.keys(schemes).length === 0) return undefined;
  const needed = security.filter((requirement) => Object.keys(requirement).length > 0);
  const alternatives = needed.map((requirement) =>
    entriesOf(requirement).map(([label, scopes]) => {
      const scheme = getKey(schemes, label);
      const isShown = scheme && spec.settings.route !== undefined;
      const url = isShown ? addressAt(spec, '', schemeId(label)) : undefined;
      return { label, url, kind: kindOf(scheme), scopes };
    }),
  );
  return { optional: needed.length < security.length, alternatives };
}

export function serversOf(spec: ApiSpec, servers: Server[] = []): Model<ServerView>[] {
  return servers.map(({ url, name, description, variables }) => ({
    address: url,
    name,
    description: descriptionOf(spec, description),
    variables: entriesOf(variables).map(([key, variable]) => ({
      name: key,
      initial: variable.default,
      choices: variable.enum ?? [],
      description: descriptionOf(spec, variable.description),
    })),
  }));
}
