import { hash } from 'node:crypto';

/** A short fingerprint of text or bytes, safe in a file name on any file system. */
export function fingerprint(data: string | Uint8Array): string {
  return hash('sha1', data).slice(0, 20);
}

export function fingerprintOf(...values: unknown[]): string {
  return fingerprint(JSON.stringify(values));
}
