import type { OpenApiDocument, OperationEntry } from '../openapi.ts';
import type { Credential } from '../request/call.ts';
import { describeSecurity } from '../request/security.ts';
import type { Fault, Incoming } from './exchange.ts';

/** Any secret will do, if it is where one of the operation's alternatives wants it. */
export function authenticationFaults(document: OpenApiDocument, entry: OperationEntry, request: Incoming): Fault[] {
  const alternatives = describeSecurity(document, entry);
  const met = alternatives.some((credentials) => credentials.every((credential) => isSent(credential, request)));
  return met || alternatives.length === 0 ? [] : [{ kind: 'unauthenticated', message: 'Credentials are required.' }];
}

function isSent({ in: place, name, prefix }: Credential, request: Incoming): boolean {
  if (place === 'certificate') return true;
  if (place === 'query') return Boolean(request.query.get(name));
  if (place === 'cookie') return Boolean(request.cookies.get(name));
  const start = (place === 'header' ? prefix : `${place} `).toLowerCase();
  const value = request.headers.get(name.toLowerCase()) ?? '';
  return value.length > start.length && value.toLowerCase().startsWith(start);
}
