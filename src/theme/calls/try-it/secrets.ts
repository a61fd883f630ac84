// Each secret is stored for the tab under the URL of one server, so a call to any other cannot find it.
import type { Credential } from '../../../shared/request/call.ts';
import { readStored, writeStored } from '../../client/storage.ts';

/** A server's URL, or `sandbox`. */
export type Holder = string;

/** `consent` is set when the reader lets a key go into the query. */
export type SecretPart = 'first' | 'second' | 'consent';

function keyOf(holder: Holder, credential: Credential, part: SecretPart): string {
  return `gatefold.secret ${JSON.stringify([holder, credential.in, credential.name, credential.prefix, part])}`;
}

export function readSecret(holder: Holder, credential: Credential, part: SecretPart): string {
  return readStored(keyOf(holder, credential, part), 'sessionStorage') ?? (holder === 'sandbox' ? 'example' : '');
}

export function writeSecret(holder: Holder, credential: Credential, part: SecretPart, value: string): void {
  writeStored(
    keyOf(holder, credential, part),
    value === '' && holder !== 'sandbox' ? undefined : value,
    'sessionStorage',
  );
}

/** Whether a script in a browser can send this credential. */
export function isSendable(credential: Credential): boolean {
  return credential.in === 'header' || credential.in === 'query' || credential.in === 'basic';
}
