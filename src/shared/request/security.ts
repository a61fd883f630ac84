import { getKey, keysOf, type OpenApiDocument, type OperationEntry, type SecurityScheme } from '../openapi.ts';
import type { Credential } from './call.ts';

/** `ListenerKey` gives `LISTENER_KEY`. The ending keeps a scheme named `path` or `home` from reading the shell's own. */
function variableFor(scheme: string, ending: string): string {
  const words =
    scheme
      .replace(/([a-z\d])([A-Z])/g, '$1_$2')
      .toUpperCase()
      .match(/[A-Z\d]+/g) ?? [];
  const name = words
    .join('_')
    .replace(/^(?=\d|[A-Z]*$)/, 'API_')
    .replace(/^API_APIKEY$/, 'API_KEY')
    .replace(/_$/, '');
  return /_(KEY|TOKEN|SECRET|ID)(_|$)/.test(name) ? name : `${name}_${ending}`;
}

function credentialFor(scheme: string, definition: SecurityScheme): Credential {
  const header = { scheme, in: 'header', name: 'Authorization', prefix: '' } as const;
  if (definition.type === 'apiKey') {
    const place = { in: definition.in ?? 'header', name: definition.name ?? scheme };
    // Django REST framework's schemes state their prefix only in this sentence.
    const word = /required prefix "([\w-]+)"/.exec(definition.description ?? '')?.[1];
    return {
      ...header,
      ...place,
      prefix: word && place.in === 'header' ? `${word} ` : '',
      variables: [variableFor(scheme, 'KEY')],
    };
  }
  if (definition.type === 'mutualTLS') {
    return { ...header, in: 'certificate', name: '', variables: ['CLIENT_CERT_FILE', 'CLIENT_KEY_FILE'] };
  }
  const word = (definition.type === 'http' && definition.scheme) || 'bearer';
  const kind = word.toLowerCase();
  if (kind === 'basic' || kind === 'digest')
    return { ...header, in: kind, variables: ['API_USERNAME', 'API_PASSWORD'] };
  return {
    ...header,
    prefix: `${kind === 'bearer' ? 'Bearer' : word.replace(/[^\w.-]/g, '')} `,
    variables: ['API_TOKEN'],
  };
}

/** Whether a credential fills the place of this parameter. */
export function occupies(credential: Credential, place: { in: string; name: string }): boolean {
  const own = credential.in === 'basic' || credential.in === 'digest' ? 'header' : credential.in;
  if (own !== place.in) return false;
  return own === 'header' ? credential.name.toLowerCase() === place.name.toLowerCase() : credential.name === place.name;
}

/** The alternatives, with the empty one last. An `Authorization` parameter counts too, so that its value is a secret. */
export function describeSecurity(document: OpenApiDocument, entry: OperationEntry): Credential[][] {
  const alternatives = entry.security.map((requirement) => {
    const credentials: Credential[] = [];
    for (const scheme of keysOf(requirement)) {
      const definition = getKey(document.components?.securitySchemes, scheme);
      const credential = definition && credentialFor(scheme, definition);
      if (
        !credential ||
        credentials.some(
          (other) =>
            other.name.toLowerCase() === credential.name.toLowerCase() &&
            (other.in === credential.in || other.name === 'Authorization'),
        )
      )
        continue;
      const taken = credentials.some((other) => other.variables[0] === credential.variables[0]);
      if (taken) credential.variables[0] += `_${credentials.length + 1}`;
      credentials.push(credential);
    }
    return credentials;
  });
  const declared = entry.parameters.find((one) => one.in === 'header' && one.name.toLowerCase() === 'authorization');
  if (declared && !alternatives.flat().some((credential) => occupies(credential, declared))) {
    const own = credentialFor(declared.name, { type: 'apiKey', in: 'header', name: declared.name });
    own.variables = ['API_AUTHORIZATION'];
    return alternatives.length > 0 ? alternatives.map((credentials) => [...credentials, own]) : [[own]];
  }
  const needing = alternatives.filter((credentials) => credentials.length > 0);
  return needing.length > 0 && needing.length < alternatives.length ? [...needing, []] : needing;
}
