// Each secret is stored for the tab under the URL of one server, so a call to any other cannot find it.
import type { Credential } from '../../../shared/request/call.ts';
import { readStored, writeStored } from '../../client/storage.ts';
import { createChanges } from './store.ts';

/** A server's URL, or `sandbox`. */
export type Holder = string;

/** Where a secret goes in a request. Operations that agree on it share the secret. */
export type Slot = Pick<Credential, 'in' | 'name' | 'prefix'>;

/** `consent` is set when the reader lets a key go into the query. `grant` describes a token that OAuth gave. */
export type SecretPart = 'first' | 'second' | 'consent' | 'grant';

const prefix = 'gatefold.secret ';
const changes = createChanges();
/** Storage that is blocked cannot list its keys. */
const written = new Set<string>();

export const useSecrets: () => void = changes.use;

function keyOf(holder: Holder, slot: Slot, part: SecretPart): string {
  return prefix + JSON.stringify([holder, slot.in, slot.name, slot.prefix, part]);
}

export function readSecret(holder: Holder, slot: Slot, part: SecretPart): string {
  return readStored(keyOf(holder, slot, part), 'sessionStorage') ?? (holder === 'sandbox' ? 'example' : '');
}

export function writeSecret(holder: Holder, slot: Slot, part: SecretPart, value: string): void {
  const key = keyOf(holder, slot, part);
  written.add(key);
  writeStored(key, value === '' && holder !== 'sandbox' ? undefined : value, 'sessionStorage');
  changes.changed();
}

function storedKeys(): string[] {
  try {
    return [...Object.keys(sessionStorage), ...written];
  } catch {
    return [...written];
  }
}

/** Every secret of a real server. */
function storedSecrets(): { holder: Holder; slot: Slot; part: SecretPart }[] {
  return [...new Set(storedKeys())]
    .filter((key) => key.startsWith(prefix) && readStored(key, 'sessionStorage'))
    .map((key) => JSON.parse(key.slice(prefix.length)))
    .map(([holder, place, name, before, part]) => ({ holder, slot: { in: place, name, prefix: before }, part }))
    .filter(({ holder }) => holder !== 'sandbox');
}

/** The servers that have a secret: for `slot`, or for any. */
export function holdersOf(slot?: Slot): Holder[] {
  const held = storedSecrets().filter(
    (one) => one.part !== 'consent' && (!slot || keyOf('', one.slot, 'first') === keyOf('', slot, 'first')),
  );
  return [...new Set(held.map(({ holder }) => holder))].sort();
}

/** Consent to a key in the query is given for each server anew. */
export function copySecret(from: Holder, to: Holder, slot: Slot): void {
  for (const part of ['first', 'second', 'grant'] as const) writeSecret(to, slot, part, readSecret(from, slot, part));
}

export function moveSecrets(from: Holder, to: Holder): void {
  for (const { slot, part } of storedSecrets().filter(({ holder }) => holder === from)) {
    writeSecret(to, slot, part, readSecret(from, slot, part));
    writeSecret(from, slot, part, '');
  }
}

export function forgetSecrets(): void {
  for (const { holder, slot, part } of storedSecrets()) writeSecret(holder, slot, part, '');
}

/** Whether a script in a browser can send this credential. */
export function isSendable(credential: Credential): boolean {
  return credential.in === 'header' || credential.in === 'query' || credential.in === 'basic';
}
